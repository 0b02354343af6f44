// The server's own view of a tick, and how a snapshot is taken of it.
import { addModeStatus, modeLayers } from "../games/fields.ts";
import { PART_BADGES } from "../games/index.ts";
import type { PartBadge } from "../games/mode.ts";
import { toPoint } from "../rules/geometry.ts";
import { firstTickMs, ticksPerMoveOf } from "../rules/pace.ts";
import type { Settings } from "../rules/settings.ts";
import type { Game, Snake } from "../rules/state.ts";
import type { Phase } from "./constants.ts";
import {
  type Badge,
  foodPoints,
  type GameStatus,
  type ItemSnapshot,
  type SnakeStatus,
  type Snapshot,
} from "./snapshot.ts";

/** A room after one tick, as the server holds it. Both streams are made from this. */
export interface Scene {
  tick: number;
  time: number;
  phase: Phase;
  startTick: number;
  /** In a fast-forward, the time until the next tick. */
  fastTickMs?: number;
  settings: Settings;
  /** `null` in the lobby. */
  game: Game | null;
  /** By snake id. Any change makes a new map, so `===` tells whether a badge has changed. */
  badges: ReadonlyMap<string, Badge>;
}

export function gameStatus({ tick, time, fastTickMs, phase, startTick, settings, game }: Scene): GameStatus {
  const status = {
    tick,
    time,
    tickMs: fastTickMs ?? game?.tickMs ?? firstTickMs(settings),
    ticksPerMove: game?.ticksPerMove ?? ticksPerMoveOf(settings),
    beat: game?.beat ?? 0,
    phase,
    startTick,
    width: settings.width,
    height: settings.height,
    round: game?.round ?? 0,
    elapsedMs: game?.elapsedMs ?? 0,
    closedRings: game?.board.closedRings ?? 0,
    teams: game?.teams.map(({ score, wins }) => ({ score, wins })) ?? [],
    // A match that is decided may yet go back, if its only player missed the last move.
    outcome: !game || (game.outcome?.matchWinners && phase !== "results") ? null : game.outcome,
  };
  return addModeStatus(status, game);
}

/** A seatless snake has no badge of its own, and gets that of its part. */
export function badgeOf(badges: Scene["badges"], { id, part }: Snake): Badge {
  return badges.get(id) ?? { ...(PART_BADGES.get(part) as PartBadge), bot: true, standIn: false };
}

export function snakeStatus({ badges }: Scene, snake: Snake): SnakeStatus {
  const { name, colour, pattern, bot, standIn } = badgeOf(badges, snake);
  const { team, direction, lastMove, waited, score, lives, health, wins } = snake;
  const { part, stride, rest, boosting, fuel, cutOffs, effects } = snake;
  const alive = snake.body !== null;
  return {
    name,
    colour,
    pattern,
    standIn,
    bot,
    team,
    alive,
    direction,
    lastMove,
    waited,
    score,
    lives,
    health,
    wins,
    part,
    stride,
    rest,
    boosting,
    fuel,
    cutOffs,
    effects,
  };
}

/** Whether `snakeStatus` would give this status, the badge aside. */
export function hasStatus(snake: Snake, status: SnakeStatus): boolean {
  return (
    snake.direction === status.direction &&
    snake.lastMove === status.lastMove &&
    snake.score === status.score &&
    snake.health === status.health &&
    snake.waited === status.waited &&
    snake.lives === status.lives &&
    snake.wins === status.wins &&
    snake.team === status.team &&
    snake.stride === status.stride &&
    snake.rest === status.rest &&
    snake.boosting === status.boosting &&
    snake.fuel === status.fuel &&
    snake.cutOffs === status.cutOffs &&
    snake.effects === status.effects &&
    snake.part === status.part &&
    (snake.body !== null) === status.alive
  );
}

export function itemsOf({ game, settings }: Scene): ItemSnapshot[] {
  return game?.board.items.map((item) => ({ ...item, cell: toPoint(settings, item.cell) })) ?? [];
}

export function takeSnapshot(scene: Scene): Snapshot {
  const { game, settings } = scene;
  const snakes = (game?.snakes ?? []).map((snake) => ({
    id: snake.id,
    ...snakeStatus(scene, snake),
    body: snake.body?.cells().map((cell) => toPoint(settings, cell)) ?? [],
  }));
  const food = foodPoints(settings, game?.board.food ?? []);
  return {
    type: "snapshot",
    ...gameStatus(scene),
    snakes,
    food,
    items: itemsOf(scene),
    ...modeLayers(scene),
    events: [...(game?.events ?? [])],
  };
}
