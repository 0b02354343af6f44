// What a program is given at each move. It is made from a snapshot, so it is the same in the workshop and in a room.
import { modeOf } from "../../games/index.ts";
import { type Scene, takeSnapshot } from "../../protocol/scene.ts";
import type { SnakeSnapshot, Snapshot } from "../../protocol/snapshot.ts";
import {
  type Cell,
  DIRECTIONS,
  OFF_BOARD,
  OPPOSITE,
  type Point,
  toCell,
  toPoint,
  VECTORS,
} from "../../rules/geometry.ts";
import { blocks, movesUntilFree } from "../../rules/movement.ts";
import { moveMsOf } from "../../rules/pace.ts";
import { isOpen, nextCell, type PortalSurface } from "../../rules/portals.ts";
import type { Settings } from "../../rules/settings.ts";
import type { Game, LiveSnake } from "../../rules/state.ts";
import { hazardAt, nextRingClosesAtMs, PORTAL, type Terrain } from "../../rules/terrain.ts";

/** The fields of `game` in `move(game)`. */
export interface GameView extends Omit<Snapshot, "type" | "time" | "phase" | "startTick" | "events"> {
  you: SnakeSnapshot;
  /** Walls and obstacles on the board. */
  walls: Point[];
  wraps: boolean;
}

/** `game`, and what its helpers look up. It is plain JSON. */
export interface Position {
  game: GameView;
  /** For each cell in reading order, "1" if the snake could enter it with its next move. */
  free: string;
  /** Where the moves lead that cross an edge or a portal, by "x,y,direction". */
  jumps: Record<string, Point>;
  surface: PortalSurface;
}

/** A ring of wall is no longer free this many moves before it closes, which leaves time to step off it. */
const WALL_WARNING_MOVES = 3;

const knownJumps = new WeakMap<PortalSurface, Position["jumps"]>();

function findJumps(surface: PortalSurface): Position["jumps"] {
  const jumps: Position["jumps"] = {};
  for (let cell = 0; cell < surface.width * surface.height; cell++)
    for (const direction of DIRECTIONS) {
      const next = nextCell(surface, cell, direction);
      const [across, down] = VECTORS[direction];
      if (next !== OFF_BOARD && next !== cell + across + down * surface.width)
        jumps[`${toPoint(surface, cell)},${direction}`] = toPoint(surface, next);
    }
  knownJumps.set(surface, jumps);
  return jumps;
}

/** The cells of the bodies that will still be in this snake's way after its next move. */
function takenCells(snapshot: Snapshot, you: SnakeSnapshot, settings: Settings): Cell[] {
  return snapshot.snakes
    .filter((snake) => snake.alive && blocks(modeOf(settings), snake, you))
    .flatMap(({ body, direction, rest, waited }) => {
      const moves = direction !== null && rest === you.rest && waited === 0 ? 1 : 0;
      return body.filter((_, index) => movesUntilFree(settings, body.length, index) > moves);
    })
    .map((point) => toCell(snapshot, point));
}

export function positionIn(
  snapshot: Snapshot,
  you: SnakeSnapshot,
  settings: Settings,
  terrain: Terrain,
): Position {
  const { type, time, phase, startTick, events, ...seen } = snapshot;
  const { closedRings, elapsedMs } = snapshot;
  const closesInMs = nextRingClosesAtMs(settings, closedRings) - elapsedMs;
  const shunnedRings = closedRings + Number(closesInMs <= WALL_WARNING_MOVES * moveMsOf(snapshot));
  const { width, height, edges } = terrain;
  const portals = terrain.portals.filter((portal) => isOpen(terrain, portal, shunnedRings));
  const surface = { width, height, edges, portals };
  const taken = new Set(takenCells(snapshot, you, settings));
  // A snake cannot turn back, even where nothing lies behind it.
  if (you.lastMove)
    taken.add(nextCell(surface, toCell(surface, you.body[0] as Point), OPPOSITE[you.lastMove]));

  let free = "";
  const walls: Point[] = [];
  terrain.ground.forEach((ground, cell) => {
    free += taken.has(cell) || hazardAt(terrain, shunnedRings, cell) ? "0" : "1";
    if (ground !== PORTAL && hazardAt(terrain, closedRings, cell)) walls.push(toPoint(terrain, cell));
  });
  const jumpsOn = portals.length === terrain.portals.length ? terrain : surface;
  return {
    game: { ...seen, you, walls, wraps: edges === "wrap" },
    free,
    jumps: knownJumps.get(jumpsOn) ?? findJumps(jumpsOn),
    surface,
  };
}

export function positionOf(game: Game, snake: LiveSnake, tick: number, badges: Scene["badges"]): Position {
  const { settings, board } = game;
  const snapshot = takeSnapshot({ tick, time: 0, phase: "playing", startTick: 0, settings, game, badges });
  const you = snapshot.snakes.find(({ id }) => id === snake.id) as SnakeSnapshot;
  return positionIn(snapshot, you, settings, board.terrain);
}
