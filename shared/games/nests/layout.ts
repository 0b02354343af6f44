// Where the nests lie. It follows from the terrain and the number of teams alone, so a saved game need not hold it.
import {
  type Cell,
  contains,
  DIRECTIONS,
  type Direction,
  distance,
  OFF_BOARD,
  type Point,
  toCell,
  toPoint,
} from "../../rules/geometry.ts";
import { nextCell } from "../../rules/portals.ts";
import { FLOOR, type Terrain } from "../../rules/terrain.ts";
import { inYard, type Nest } from "./state.ts";

/** Each list is by team. */
export interface Layout {
  readonly nests: Nest[];
  /** How many moves each cell is from the nest; -1 if it cannot be reached. */
  readonly steps: Int32Array[];
  /** The floor outside the nest that is nearer to it than to any other, or as near. */
  readonly ground: Cell[][];
  /** The floor of the yard, outside the nest. */
  readonly yards: Cell[][];
}

/** In cells from a nest's middle: the nest, the clear floor that it needs, and its yard. */
interface Shape {
  nest: number;
  clear: number;
  yard: number;
}

/** Every nest takes the first of these that the board has space for. */
const SHAPES: (Shape & { fromSide: number })[] = [
  { nest: 2, clear: 3, yard: 4, fromSide: 44 },
  { nest: 1, clear: 2, yard: 3, fromSide: 0 },
  { nest: 0, clear: 1, yard: 2, fromSide: 0 },
  { nest: 0, clear: 0, yard: 1, fromSide: 0 },
];

/** A nest shrinks rather than lie further than this share of the board's width plus height from its spot. */
const MOST_DRIFT = 0.12;

/** For each cell in turn, the floor that each of the four moves leads to, or `OFF_BOARD`. */
function exitsOf(terrain: Terrain): Int32Array {
  const exits = new Int32Array(4 * terrain.ground.length).fill(OFF_BOARD);
  for (let way = 0; way < exits.length; way++) {
    const next = nextCell(terrain, way >> 2, DIRECTIONS[way & 3] as Direction);
    if (terrain.ground[way >> 2] === FLOOR && terrain.ground[next] === FLOOR) exits[way] = next;
  }
  return exits;
}

/** Spreads from these cells over those that are -1 in `steps`, counting the moves. Returns all that it reached. */
function spread(exits: Int32Array, steps: Int32Array, sources: readonly Cell[]): Cell[] {
  const queue = [...sources];
  for (const cell of sources) steps[cell] = 0;
  for (const cell of queue) {
    for (let way = 4 * cell; way < 4 * cell + 4; way++) {
      const next = exits[way] as Cell;
      if (next === OFF_BOARD || steps[next] !== -1) continue;
      steps[next] = (steps[cell] as number) + 1;
      queue.push(next);
    }
  }
  return queue;
}

/** The largest stretch of connected floor, less its dead ends, from which no snake could come back. */
function throughFloor(exits: Int32Array): Cell[] {
  // -1 marks a cell that is still in the running.
  const marks = new Int32Array(exits.length / 4).fill(-1);
  const suspects = [...marks.keys()];
  for (const cell of suspects) {
    let [count, last] = [0, OFF_BOARD];
    for (let way = 4 * cell; way < 4 * cell + 4; way++) {
      if (marks[exits[way] as Cell] !== -1) continue;
      count++;
      last = exits[way] as Cell;
    }
    if (count > 1 || marks[cell] !== -1) continue;
    marks[cell] = 0;
    if (count === 1) suspects.push(last);
  }
  let largest: Cell[] = [];
  for (let cell = marks.indexOf(-1); cell >= 0; cell = marks.indexOf(-1, cell)) {
    const region = spread(exits, marks, [cell]);
    if (region.length > largest.length) largest = region;
  }
  return largest;
}

/** Where the nests would lie on an empty board: each as far from its rivals as the next. */
function spotsFor({ width, height, edges }: Terrain, teams: number): Point[] {
  const [long, short] = [Math.max(width, height) - 1, Math.min(width, height) - 1];
  const inset = (side: number): number => Math.floor(side * (edges === "wrap" ? 0.25 : 0.18));
  const [left, top] = [inset(long), inset(short)];
  const [right, bottom] = [long - left, short - top];
  const half = Math.floor(short / 2);
  // Three lie on a diagonal if the edges wrap. Otherwise they make a triangle, placed to give each a third of the board.
  const reach = bottom - half;
  const tip = Math.min(right, Math.round((2 * long) / 3 + reach ** 2 / short));
  const diagonal = [1, 3, 5].map(
    (sixths): Point => [Math.floor(((long + 1) * sixths) / 6), Math.floor(((short + 1) * sixths) / 6)],
  );
  const spots: Record<number, Point[]> = {
    2: [
      [left, half],
      [right, short - half],
    ],
    3:
      edges === "wrap"
        ? diagonal
        : [
            [tip - reach, top],
            [tip, half],
            [tip - reach, bottom],
          ],
    4: [
      [left, top],
      [right, bottom],
      [right, top],
      [left, bottom],
    ],
  };
  return (spots[teams] ?? []).map(([along, across]) => (width >= height ? [along, across] : [across, along]));
}

function squareAround([x, y]: Point, radius: number): Point[] {
  const side = 2 * radius + 1;
  return Array.from({ length: side * side }, (_, at) => [
    x - radius + (at % side),
    y - radius + Math.floor(at / side),
  ]);
}

/** The middle of each nest, as near to its spot as this shape fits with no yard on another; `null` if one does not. */
function middlesFor(terrain: Terrain, floor: Uint8Array, spots: Point[], shape: Shape): Point[] | null {
  const mostDrift = shape.clear === 0 ? Infinity : Math.ceil(MOST_DRIFT * (terrain.width + terrain.height));
  const middles: Point[] = [];
  const fits = ([x, y]: Point): boolean =>
    middles.every((other) => Math.max(Math.abs(other[0] - x), Math.abs(other[1] - y)) > 2 * shape.yard) &&
    squareAround([x, y], shape.clear).every(
      (point) => contains(terrain, point) && floor[toCell(terrain, point)],
    );
  for (const [team, spot] of spots.entries()) {
    const wanted = toCell(terrain, spot);
    let [middle, least] = [OFF_BOARD, mostDrift + 1];
    for (let index = 0; index < floor.length; index++) {
      // Opposite nests break ties in opposite ways, so that they mirror each other on a map that does.
      const cell = team % 2 === 0 ? index : floor.length - 1 - index;
      const drift = floor[cell] ? distance(terrain, cell, wanted) : Infinity;
      if (drift < least && fits(toPoint(terrain, cell))) [middle, least] = [cell, drift];
    }
    if (middle === OFF_BOARD) return null;
    middles.push(toPoint(terrain, middle));
  }
  return middles;
}

/** Nests of one size that can all be reached from each other, or none if the board has no space for them. */
function placeNests(terrain: Terrain, exits: Int32Array, teams: number): Nest[] {
  const { width, height } = terrain;
  const spots = spotsFor(terrain, teams);
  const floor = new Uint8Array(width * height);
  for (const cell of throughFloor(exits)) floor[cell] = 1;
  for (const shape of SHAPES.filter(({ fromSide }) => Math.min(width, height) >= fromSide)) {
    const reach = shape.yard;
    const nests = middlesFor(terrain, floor, spots, shape)?.map(
      ([x, y], team): Nest => ({
        team,
        cells: squareAround([x, y], shape.nest),
        yard: [
          Math.max(0, x - reach),
          Math.max(0, y - reach),
          Math.min(width - 1, x + reach),
          Math.min(height - 1, y + reach),
        ],
      }),
    );
    if (nests) return nests;
  }
  return [];
}

/** Whether a cell is part of this team's `ground`. */
export function isGroundOf(steps: Layout["steps"], team: number, cell: Cell): boolean {
  const own = steps[team]?.[cell] as number;
  for (const other of steps) if ((other[cell] as number) < own) return false;
  return own > 0;
}

export function layOut(terrain: Terrain, teams: number): Layout {
  const exits = exitsOf(terrain);
  const nests = placeNests(terrain, exits, teams);
  const steps = nests.map(({ cells }) => {
    const fromNest = new Int32Array(terrain.ground.length).fill(-1);
    spread(
      exits,
      fromNest,
      cells.map((point) => toCell(terrain, point)),
    );
    return fromNest;
  });
  const cells = [...terrain.ground.keys()];
  const ground = nests.map(({ team }) => cells.filter((cell) => isGroundOf(steps, team, cell)));
  const yards = nests.map((nest) =>
    (ground[nest.team] as Cell[]).filter((cell) => inYard(nest, toPoint(terrain, cell))),
  );
  return { nests, steps, ground, yards };
}
