// Where snakes stand when a round begins.
import type { Board } from "./board.ts";
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  distance,
  neighbour,
  OFF_BOARD,
  type Point,
  type Size,
  toCell,
  toPoint,
  VECTORS,
} from "./geometry.ts";
import { type Random, shuffled } from "./random.ts";

export interface Place {
  cell: Cell;
  heading: Direction;
}

/** The floor that a board needs for each of its seats: a new snake, and a cell to move to. */
export const floorPerSeat = (startLength: number): number => startLength + 1;

/** The passable cells straight ahead, at most `limit` of them. */
export function runAhead(board: Board, { cell, heading }: Place, limit: number): Cell[] {
  const run: Cell[] = [];
  let next = neighbour(board.terrain, cell, heading);
  while (run.length < limit && next !== cell && board.isPassable(next)) {
    run.push(next);
    next = neighbour(board.terrain, next, heading);
  }
  return run;
}

/** The centres of `count` tiles of equal area, as square as rows allow. */
function tileCentres({ width, height }: Size, count: number): Point[] {
  const rowCount = Math.min(count, Math.max(1, Math.round(Math.sqrt((count * height) / width))));
  const tilesAbove = (row: number): number => Math.round((count * row) / rowCount);
  return Array.from({ length: rowCount }, (_, row) => {
    const inRow = tilesAbove(row + 1) - tilesAbove(row);
    const y = ((tilesAbove(row) + inRow / 2) / count) * height;
    return Array.from({ length: inRow }, (_, column): Point => [((column + 0.5) / inRow) * width, y]);
  }).flat();
}

/** Evenly spread cells. A centre between two cells rounds down in the first half and up in the second, for symmetry. */
function spreadCells(size: Size, count: number): Cell[] {
  return tileCentres(size, count).map(([x, y], index) => {
    const nudge = index < count / 2 ? -1e-6 : 1e-6;
    return toCell(size, [Math.floor(x + nudge), Math.floor(y + nudge)]);
  });
}

/** The free cell nearest to `wanted` that is not taken and has a way out. */
export function nearestStart(board: Board, wanted: Cell, taken: readonly Cell[] = []): Cell {
  const { terrain } = board;
  const suits = (cell: Cell): boolean =>
    board.isFree(cell) &&
    !taken.includes(cell) &&
    DIRECTIONS.some((heading) => board.isPassable(neighbour(terrain, cell, heading)));
  if (suits(wanted)) return wanted;
  let nearest = OFF_BOARD;
  for (let cell = 0; cell < terrain.ground.length; cell++) {
    const closer =
      nearest === OFF_BOARD || distance(terrain, cell, wanted) < distance(terrain, nearest, wanted);
    if (closer && suits(cell)) nearest = cell;
  }
  return nearest;
}

/** `count` of the map's own starts, each as far as can be from those before it. */
function mapStarts({ terrain }: Board, count: number, random: Random): Cell[] {
  const starts = shuffled(random, terrain.starts);
  let gaps = starts.map(() => Infinity);
  const chosen: Cell[] = [];
  while (chosen.length < count) {
    const next = starts[gaps.indexOf(gaps.reduce((a, b) => Math.max(a, b)))] as Cell;
    chosen.push(next);
    gaps = gaps.map((gap, index) => Math.min(gap, distance(terrain, next, starts[index] as Cell)));
  }
  return chosen;
}

/**
 * The heading with the longest clear run. Only a snake that heads clockwise round the board may point at another,
 * so that no two face each other.
 */
export function bestHeading(board: Board, cell: Cell, others: readonly Cell[]): Direction {
  const { width, height } = board.terrain;
  const [x, y] = toPoint(board.terrain, cell);
  const score = (heading: Direction): number => {
    const [dx, dy] = VECTORS[heading];
    const clockwise = (x - (width - 1) / 2) * dy - (y - (height - 1) / 2) * dx > 0;
    const run = runAhead(board, { cell, heading }, Math.max(width, height));
    if (clockwise && run.length > 0) return run.length + 0.5;
    return run.some((ahead) => others.includes(ahead)) ? 0.25 : run.length;
  };
  return DIRECTIONS.reduce((best, heading) => (score(heading) > score(best) ? heading : best));
}

/** Places with equal space around them, in a fixed order. There are fewer than `count` only if the floor runs out. */
export function fairStarts(board: Board, count: number, random: Random): Place[] {
  const { terrain } = board;
  const wanted =
    count <= terrain.starts.length ? mapStarts(board, count, random) : spreadCells(terrain, count);
  const cells: Cell[] = [];
  for (const cell of wanted) {
    const start = nearestStart(board, cell, cells);
    if (start !== OFF_BOARD) cells.push(start);
  }
  return cells.map((cell) => ({ cell, heading: bestHeading(board, cell, cells) }));
}
