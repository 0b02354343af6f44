// What a loop surrounds. Only a side's land and the trail make a fence: walls and portals neither fence nor leak.
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  neighbour,
  OFF_BOARD,
  toPoint,
} from "../../rules/geometry.ts";
import { RANGES } from "../../rules/setting-values.ts";
import type { Game } from "../../rules/state.ts";
import { type Box, isFloor, type Slots, type Turf } from "./state.ts";

export const MOST_CELLS = RANGES.width[1] * RANGES.height[1];

// Shared by every game, so that a claim costs what it visits and not a whole board. Each search leaves a higher mark
// than the last, so nothing is ever cleared.
const marks = new Float64Array(MOST_CELLS);
let lastMark = 0;
/** Where a search found each cell, as if wrapping edges led on to further copies of the board. */
const unrolled = new Int32Array(MOST_CELLS);
/** In the order of `DIRECTIONS`. */
const UNROLLED_STEPS = [-(2 ** 16), 1, 2 ** 16, -1];

interface Fence {
  side: Slots;
  /** The mark on the trail's cells. Any higher one is from a search for this claim. */
  trailMark: number;
  /** Round the side's land and the trail. */
  box: Box;
}

/**
 * The cells that are joined to `seed` without crossing the fence, or none if they reach the open. That is a solid
 * edge, or a way right round a wrapping board, and any cell beyond the box leads to one of those.
 */
function regionAt({ board, modeState }: Game<Turf>, { side, trailMark, box }: Fence, seed: Cell): Cell[] {
  const { width } = board.terrain;
  const mark = ++lastMark;
  const region: Cell[] = [];
  // Depth first, which runs straight for the edge.
  const stack = [seed];
  marks[seed] = mark;
  unrolled[seed] = 0;
  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    if (!box.has(cell % width, Math.floor(cell / width))) return [];
    region.push(cell);
    for (let way = 0; way < DIRECTIONS.length; way++) {
      const next = neighbour(board.terrain, cell, DIRECTIONS[way] as Direction);
      if (next === OFF_BOARD) return [];
      const found = marks[next] as number;
      if (found === trailMark || modeState.isHeldBy(next, side)) continue;
      const place = ((unrolled[cell] as number) + (UNROLLED_STEPS[way] as number)) | 0;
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
  const fence = { side, trailMark, box: modeState.boxOf(side) };
  for (const cell of trail) {
    marks[cell] = trailMark;
    fence.box.include(...toPoint(board.terrain, cell));
  }
  const gained: Cell[] = [];
  for (const cell of trail) {
    if (!modeState.isHeldBy(cell, side)) gained.push(cell);
    for (const direction of DIRECTIONS) {
      const seed = neighbour(board.terrain, cell, direction);
      if (seed !== OFF_BOARD && (marks[seed] as number) < trailMark && !modeState.isHeldBy(seed, side))
        for (const inside of regionAt(game, fence, seed)) gained.push(inside);
    }
  }
  return gained.filter((cell) => isFloor(board, cell));
}
