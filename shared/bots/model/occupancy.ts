import { isSlowed } from "../../rules/effects.ts";
import { type Cell, DIRECTIONS, type Direction, ringCells } from "../../rules/geometry.ts";
import { movesUntilFree } from "../../rules/movement.ts";
import { moveMsOf } from "../../rules/pace.ts";
import { isOpen, nextCell, type PortalSurface } from "../../rules/portals.ts";
import { type Game, isAlive, type LiveSnake } from "../../rules/state.ts";
import { FLOOR, nextRingClosesAtMs, type Terrain } from "../../rules/terrain.ts";

/** As a number of ticks or steps: the cell never opens, or cannot be reached. */
export const NEVER = 0xffff;
/** A ring counts as wall this many moves early, which leaves time to step off it. */
const WALL_WARNING_MOVES = 6;
/** How much longer a slow snake takes to free its cells. */
const SLOW_FACTOR = 1.5;

const MAX_KEPT_TABLES = 16;
const tables = new Map<string, Int32Array>();

/**
 * Where a move leads from each cell on each side, at `cell * 4 + side`. A side is an index into `DIRECTIONS`. Everything
 * past a solid edge is one extra cell, which never opens.
 */
export function neighbourTable(surface: PortalSurface): Int32Array {
  const { width, height, edges, portals } = surface;
  const key = `${width} ${height} ${edges} ${portals.map(({ cell, twin }) => [cell, twin])}`;
  let table = tables.get(key);
  if (table) return table;
  const outside = width * height;
  table = new Int32Array(outside * 4).map((_, index) => {
    const next = nextCell(surface, index >> 2, DIRECTIONS[index & 3] as Direction);
    return next < 0 ? outside : next;
  });
  if (tables.size >= MAX_KEPT_TABLES) tables.clear();
  tables.set(key, table);
  return table;
}

function groundOf({ ground }: Terrain): Uint16Array {
  return Uint16Array.from({ length: ground.length + 1 }, (_, cell) => (ground[cell] === FLOOR ? 0 : NEVER));
}

/** The board as computer snakes see it: when each cell can next be entered. A new terrain needs a new one. */
export class Occupancy {
  readonly terrain: Terrain;
  /** The terrain, with only the portals that are still open. */
  surface: PortalSurface;
  neighbours: Int32Array;
  /** In how many moves each cell opens: 0 for floor, more under a snake, `NEVER` for the rest. */
  readonly opensIn: Uint16Array;
  /** Pickups count as food, so that every level goes after them. */
  readonly hasFood: Uint8Array;
  /** `opensIn` with no snakes, and with `#walledRings` rings closed. */
  #ground: Uint16Array;
  #walledRings = 0;
  snakes: LiveSnake[] = [];
  /** As in `Problem`. */
  damage: Int8Array | undefined;

  constructor(terrain: Terrain) {
    const outside = terrain.ground.length;
    this.terrain = this.surface = terrain;
    this.neighbours = neighbourTable(terrain);
    this.#ground = groundOf(terrain);
    this.opensIn = this.#ground.slice();
    this.hasFood = new Uint8Array(outside + 1);
  }

  next(cell: Cell, side: number): Cell {
    return this.neighbours[cell * 4 + side] as Cell;
  }

  /** It shows the bodies for which `isSolid` holds. */
  update(game: Game, isSolid: (snake: LiveSnake) => boolean = () => true): void {
    const { board, settings } = game;
    const closesInMs = nextRingClosesAtMs(settings, board.closedRings) - game.elapsedMs;
    const closedRings = board.closedRings + Number(closesInMs < WALL_WARNING_MOVES * moveMsOf(game));
    this.#wallIn(closedRings);
    this.opensIn.set(this.#ground);
    this.hasFood.fill(0);
    for (const cell of board.food) this.hasFood[cell] = 1;
    for (const { cell } of board.items) this.hasFood[cell] = 1;

    this.snakes = game.snakes.filter(isAlive).filter(isSolid);
    for (const snake of this.snakes) this.#addBody(game, snake);

    const portals = this.terrain.portals.filter((portal) => isOpen(settings, portal, closedRings));
    if (portals.length === this.surface.portals.length) return;
    this.surface = { ...this.terrain, portals };
    this.neighbours = neighbourTable(this.surface);
  }

  #wallIn(rings: number): void {
    // A new round opens the rings again.
    if (rings < this.#walledRings) {
      this.#ground = groundOf(this.terrain);
      this.#walledRings = 0;
    }
    for (; this.#walledRings < rings; this.#walledRings++)
      for (const cell of ringCells(this.terrain, this.#walledRings)) this.#ground[cell] = NEVER;
  }

  #addBody({ settings, elapsedMs }: Game, snake: LiveSnake): void {
    const { body, direction, waited, rest, stride } = snake;
    const factor = stride > 2 || isSlowed(snake, elapsedMs) ? SLOW_FACTOR : 1;
    for (let index = 0; index < body.length; index++) {
      const cell = body.at(index);
      const moves =
        direction === null ? NEVER : Math.floor(factor * movesUntilFree(settings, body.length, index));
      // Where segments are stacked or cross, the cell opens with the last of them.
      this.opensIn[cell] = Math.max(
        this.opensIn[cell] as number,
        Math.min(NEVER, moves + Math.sign(waited + rest)),
      );
    }
  }
}
