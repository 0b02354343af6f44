// What a loop surrounds. Only a side's land and the trail make a fence: walls and portals neither fence nor leak.
import { type Cell, DIRECTIONS, type Direction, neighbour, OFF_BOARD } from "../../rules/geometry.ts";
import { RANGES } from "../../rules/setting-values.ts";
import type { Game } from "../../rules/state.ts";
import { FLOOR } from "../../rules/terrain.ts";
import type { Slots, Turf } from "./state.ts";

const MOST_CELLS = RANGES.width[1] * RANGES.height[1];

// Shared by every game, so that a claim costs what it visits and not a whole board. Each search leaves a higher mark
// than the last, so nothing is ever cleared.
const marks = new Float64Array(MOST_CELLS);
let lastMark = 0;
/** Where a search found each cell, as if wrapping edges led on to further copies of the board. */
const unrolled = new Int32Array(MOST_CELLS);
const UNROLLED_STEP: Record<Direction, number> = { up: -(2 ** 16), right: 1, down: 2 ** 16, left: -1 };

/**
 * The cells that are joined to `seed` without crossing the fence, or none if they reach the open. That is a solid
 * edge, or a way right round a wrapping board. A trail's cells have `trailMark`, and later marks are earlier searches.
 */
function regionAt({ board, modeState }: Game<Turf>, side: Slots, seed: Cell, trailMark: number): Cell[] {
  const mark = ++lastMark;
  const region: Cell[] = [];
  // Depth first, which runs straight for the edge.
  const stack = [seed];
  marks[seed] = mark;
  unrolled[seed] = 0;
  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    region.push(cell);
    for (const direction of DIRECTIONS) {
      const next = neighbour(board.terrain, cell, direction);
      if (next === OFF_BOARD) return [];
      const found = marks[next] as number;
      if (found === trailMark || modeState.isHeldBy(next, side)) continue;
      const place = ((unrolled[cell] as number) + UNROLLED_STEP[direction]) | 0;
      if (found < trailMark) {
        marks[next] = mark;
        unrolled[next] = place;
        stack.push(next);
        // An earlier search can have left cells beside this region only by stopping in the open.
      } else if (found !== mark || unrolled[next] !== place) return [];
    }
  }
  return region;
}

/** The floor that a side would gain by this trail: the trail itself, and every closed region beside it. */
export function enclosedBy(game: Game<Turf>, side: Slots, trail: readonly Cell[]): Cell[] {
  const { board, modeState } = game;
  const trailMark = ++lastMark;
  for (const cell of trail) marks[cell] = trailMark;
  const gained: Cell[] = [];
  const gain = (cell: Cell): void => {
    if (board.terrain.ground[cell] === FLOOR && !board.hazardAt(cell)) gained.push(cell);
  };
  for (const cell of trail) {
    if (!modeState.isHeldBy(cell, side)) gain(cell);
    for (const direction of DIRECTIONS) {
      const seed = neighbour(board.terrain, cell, direction);
      if (seed !== OFF_BOARD && (marks[seed] as number) < trailMark && !modeState.isHeldBy(seed, side))
        regionAt(game, side, seed, trailMark).forEach(gain);
    }
  }
  return gained;
}
