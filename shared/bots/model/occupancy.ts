import {
  type Cell,
  DIRECTIONS,
  type Direction,
  neighbour,
  ringCells,
  type Surface,
} from "../../rules/geometry.ts";
import { movesUntilFree } from "../../rules/movement.ts";
import { type Game, isAlive, type LiveSnake } from "../../rules/state.ts";
import { FLOOR, nextRingClosesAtMs, type Terrain } from "../../rules/terrain.ts";

/** As a number of ticks or steps: the cell never opens, or cannot be reached. */
export const NEVER = 0xffff;
/** A ring counts as wall this many ticks early, which leaves time to step off it. */
const WALL_WARNING_TICKS = 6;

const MAX_KEPT_TABLES = 16;
const tables = new Map<string, Int32Array>();

/**
 * The neighbour of each cell on each side, at `cell * 4 + side`. A side is an index into `DIRECTIONS`. Everything
 * past a solid edge is one extra cell, which never opens.
 */
export function neighbourTable(surface: Surface): Int32Array {
  const key = `${surface.width} ${surface.height} ${surface.edges}`;
  let table = tables.get(key);
  if (table) return table;
  const outside = surface.width * surface.height;
  table = new Int32Array(outside * 4).map((_, index) => {
    const next = neighbour(surface, index >> 2, DIRECTIONS[index & 3] as Direction);
    return next < 0 ? outside : next;
  });
  if (tables.size >= MAX_KEPT_TABLES) tables.clear();
  tables.set(key, table);
  return table;
}

/** The board as computer snakes see it: when each cell can next be entered. One serves a whole game. */
export class Occupancy {
  readonly neighbours: Int32Array;
  /** In how many ticks each cell opens: 0 for floor, more under a snake, `NEVER` for the rest. */
  readonly opensIn: Uint16Array;
  readonly hasFood: Uint8Array;
  readonly #ground: Uint16Array;
  snakes: LiveSnake[] = [];

  constructor(terrain: Terrain) {
    const outside = terrain.ground.length;
    this.neighbours = neighbourTable(terrain);
    this.#ground = Uint16Array.from({ length: outside + 1 }, (_, cell) =>
      terrain.ground[cell] === FLOOR ? 0 : NEVER,
    );
    this.opensIn = this.#ground.slice();
    this.hasFood = new Uint8Array(outside + 1);
  }

  next(cell: Cell, side: number): Cell {
    return this.neighbours[cell * 4 + side] as Cell;
  }

  update(game: Game): void {
    const { board, settings } = game;
    this.opensIn.set(this.#ground);
    this.hasFood.fill(0);
    for (const cell of board.food) this.hasFood[cell] = 1;

    this.snakes = game.snakes.filter(isAlive);
    for (const { body, direction, waited } of this.snakes) {
      // From the tail, so that a stacked cell keeps its latest time.
      for (let index = body.length - 1; index >= 0; index--) {
        const moves = direction === null ? NEVER : movesUntilFree(settings, body.length, index);
        this.opensIn[body.at(index)] = Math.min(NEVER, moves + Math.sign(waited));
      }
    }

    const closesSoon =
      nextRingClosesAtMs(settings, board.closedRings) - game.elapsedMs < WALL_WARNING_TICKS * game.tickMs;
    for (let ring = 0; ring < board.closedRings + Number(closesSoon); ring++) {
      for (const cell of ringCells(settings, ring)) this.opensIn[cell] = NEVER;
    }
  }
}
