// What a program is given at each move.
import { Occupancy } from "../../bots/model/occupancy.ts";
import { type Scene, takeSnapshot } from "../../protocol/scene.ts";
import type { SnakeSnapshot, Snapshot } from "../../protocol/snapshot.ts";
import { DIRECTIONS, OFF_BOARD, OPPOSITE, type Point, toPoint, VECTORS } from "../../rules/geometry.ts";
import { blocks } from "../../rules/movement.ts";
import { nextCell, type PortalSurface } from "../../rules/portals.ts";
import type { Game, LiveSnake } from "../../rules/state.ts";
import { PORTAL } from "../../rules/terrain.ts";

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

export function positionOf(game: Game, snake: LiveSnake, tick: number, badges: Scene["badges"]): Position {
  const { settings, board } = game;
  const { type, time, phase, startTick, events, ...seen } = takeSnapshot({
    tick,
    time: 0,
    phase: "playing",
    startTick: 0,
    settings,
    game,
    badges,
  });
  const occupancy = new Occupancy(board.terrain);
  occupancy.update(game, (owner) => blocks(game.mode, owner, snake));
  const { surface, opensIn } = occupancy;
  // A snake cannot turn back, even where nothing lies behind it.
  const behind = snake.lastMove && nextCell(surface, snake.body.head, OPPOSITE[snake.lastMove]);

  let free = "";
  const walls: Point[] = [];
  board.terrain.ground.forEach((ground, cell) => {
    free += (opensIn[cell] as number) <= 1 && cell !== behind ? "1" : "0";
    if (ground !== PORTAL && board.hazardAt(cell)) walls.push(toPoint(settings, cell));
  });
  const { width, height, edges, portals } = surface;
  const you = seen.snakes.find(({ id }) => id === snake.id) as SnakeSnapshot;
  return {
    game: { ...seen, you, walls, wraps: edges === "wrap" },
    free,
    jumps: knownJumps.get(surface) ?? findJumps(surface),
    surface: { width, height, edges, portals },
  };
}
