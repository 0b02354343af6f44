// Where a snake appears during a round, and the patch of land that a newcomer gets.
import { type Cell, DIRECTIONS, distance, toCell, toPoint } from "../../rules/geometry.ts";
import { nextCell } from "../../rules/portals.ts";
import { nextBelow } from "../../rules/random.ts";
import type { Place } from "../../rules/starts.ts";
import { areFoes, type Game, isAlive, type LiveSnake, type Snake } from "../../rules/state.ts";
import { PATCH_RADIUS } from "./index.ts";
import { isFloor, type Turf } from "./state.ts";

/** A side with fewer cells than this has too little to come back to, and gets a new patch. */
const FEWEST_CELLS = 9;
const TRIES = 8;
/** A place gets no better for a longer run ahead than this, or for foes that are further off. */
const ENOUGH_CELLS = 10;

const matesOf = ({ snakes }: Game, snake: Snake): Snake[] =>
  snakes.filter((other) => other === snake || !areFoes(snake, other));

const needsPatch = (game: Game<Turf>, snake: Snake): boolean =>
  matesOf(game, snake).reduce((sum, { slot }) => sum + game.modeState.cellsOf(slot), 0) < FEWEST_CELLS;

/** Floor that is nobody's land or trail. */
function isUnclaimed({ board, modeState }: Game<Turf>, cell: Cell): boolean {
  return modeState.owners[cell] === 0 && modeState.trailsAt[cell] === 0 && isFloor(board, cell);
}

/** The unclaimed cells in the square round `centre`. */
function patchAt(game: Game<Turf>, centre: Cell): Cell[] {
  const { width, height, edges } = game.settings;
  const spanOf = (middle: number, size: number): number[] =>
    Array.from({ length: 2 * PATCH_RADIUS + 1 }, (_, index) => middle + index - PATCH_RADIUS)
      .map((at) => (edges === "wrap" ? (at + size) % size : at))
      .filter((at) => at >= 0 && at < size);
  const [x, y] = toPoint(game.settings, centre);
  return spanOf(y, height)
    .flatMap((row) => spanOf(x, width).map((column) => toCell(game.settings, [column, row])))
    .filter((cell) => isUnclaimed(game, cell));
}

/** Gives a patch to each snake that needs one and is on unclaimed floor. A cell that two could have goes to the nearer. */
export function settle(game: Game<Turf>): void {
  const { modeState: turf, settings } = game;
  const settlers = game.snakes.filter(
    (snake): snake is LiveSnake =>
      turf.cellsOf(snake.slot) < FEWEST_CELLS &&
      isAlive(snake) &&
      isUnclaimed(game, snake.body.head) &&
      needsPatch(game, snake),
  );
  const patches = settlers.map(({ body }) => patchAt(game, body.head));
  settlers.forEach((snake, index) => {
    const isNearest = (cell: Cell): boolean =>
      settlers.every(
        (other, at) =>
          other === snake ||
          !patches[at]?.includes(cell) ||
          distance(settings, cell, other.body.head) > distance(settings, cell, snake.body.head),
      );
    for (const cell of patches[index] ?? []) if (isNearest(cell)) turf.give(cell, snake.slot);
  });
}

/** Each cell ahead counts once if it is clear of walls, and twice if it is also the snake's own. */
function worthOfRun({ board, modeState }: Game<Turf>, { slot }: Snake, { cell, heading }: Place): number {
  let worth = 0;
  for (let ahead = cell, left = ENOUGH_CELLS; left > 0; left--) {
    ahead = nextCell(board.terrain, ahead, heading, board.closedRings);
    if (board.hazardAt(ahead)) break;
    worth += modeState.owners[ahead] === slot ? 2 : 1;
  }
  return worth;
}

/** The best place on a few random cells of these. */
function bestPlace(game: Game<Turf>, snake: Snake, cells: readonly Cell[]): Place | null {
  const { board, modeState, random } = game;
  const open = cells.filter(
    (cell) => modeState.trailsAt[cell] === 0 && (board.isFree(cell) || board.hasFood(cell)),
  );
  const foes = game.snakes.filter(isAlive).filter((other) => areFoes(snake, other));
  let best: Place | null = null;
  let bestWorth = -1;
  for (let tries = 0; tries < TRIES && open.length > 0; tries++) {
    const cell = open[nextBelow(random, open.length)] as Cell;
    let gap = ENOUGH_CELLS;
    for (const { body } of foes) gap = Math.min(gap, distance(board.terrain, body.head, cell));
    const patch = modeState.owners[cell] === 0 ? patchAt(game, cell).length : 0;
    for (const heading of DIRECTIONS) {
      const worth = gap + patch + worthOfRun(game, snake, { cell, heading });
      if (worth <= bestWorth) continue;
      best = { cell, heading };
      bestWorth = worth;
    }
  }
  return best;
}

/** On its own land or its team's, or else on unclaimed floor. On a full board it goes without a patch, until some floor is freed. */
export function placeOf(game: Game<Turf>, snake: Snake): Place | null {
  const { modeState: turf } = game;
  const holders = turf.cellsOf(snake.slot) < FEWEST_CELLS ? matesOf(game, snake) : [snake];
  const own = ([] as Cell[]).concat(...holders.map(({ slot }) => turf.landOf(slot)));
  const home = needsPatch(game, snake) ? null : bestPlace(game, snake, own);
  if (home) return home;
  const unclaimedOf = (cells: Cell[]): Cell[] => cells.filter((cell) => isUnclaimed(game, cell));
  // A sample nearly always does, and spares a look at every cell.
  const sample = Array.from({ length: 4 * TRIES }, () => nextBelow(game.random, turf.owners.length));
  const place = bestPlace(game, snake, unclaimedOf(sample));
  if (place) return place;
  const all = [...turf.owners.keys()];
  return (
    bestPlace(game, snake, unclaimedOf(all)) ?? bestPlace(game, snake, own) ?? bestPlace(game, snake, all)
  );
}
