import { type Cell, type Direction, type Point, type Size, toPoint } from "../rules/geometry.ts";
import type { Settings } from "../rules/settings.ts";
import type { Game, GameEvent, Outcome, Snake, Tally } from "../rules/state.ts";
import type { Look, Phase } from "./constants.ts";

/** How a snake is shown. The rules know nothing of it. */
export interface Badge extends Look {
  name: string;
  /** A computer snake, or an outside program. */
  bot: boolean;
  /** A computer snake steers for its absent player. */
  standIn: boolean;
}

export interface SnakeStatus extends Badge {
  team: number | null;
  alive: boolean;
  direction: Direction | null;
  lastMove: Direction | null;
  waited: number;
  score: number;
  lives: number | null;
  health: number | null;
  wins: number;
}

export interface SnakeSnapshot extends SnakeStatus {
  id: string;
  body: Point[];
}

export interface GameStatus extends Size {
  tick: number;
  /** When this tick was due, in milliseconds on the server's clock. */
  time: number;
  /** Until the next tick. */
  tickMs: number;
  phase: Phase;
  /** The first tick after the latest countdown. */
  startTick: number;
  round: number;
  elapsedMs: number;
  closedRings: number;
  teams: Tally[];
  outcome: Outcome | null;
}

export interface Snapshot extends GameStatus {
  type: "snapshot";
  snakes: SnakeSnapshot[];
  food: Point[];
  events: GameEvent[];
}

/** A room after one tick, as the server holds it. Both streams are made from this. */
export interface Scene {
  tick: number;
  time: number;
  phase: Phase;
  startTick: number;
  settings: Settings;
  /** `null` in the lobby. */
  game: Game | null;
  /** By snake id. A new map replaces it when any badge changes, so that a change shows by identity. */
  badges: ReadonlyMap<string, Badge>;
}

export function gameStatus({ tick, time, phase, startTick, settings, game }: Scene): GameStatus {
  return {
    tick,
    time,
    tickMs: game?.tickMs ?? settings.tickMs,
    phase,
    startTick,
    width: settings.width,
    height: settings.height,
    round: game?.round ?? 0,
    elapsedMs: game?.elapsedMs ?? 0,
    closedRings: game?.board.closedRings ?? 0,
    teams: game?.teams.map(({ score, wins }) => ({ score, wins })) ?? [],
    outcome: game?.outcome ?? null,
  };
}

export function snakeStatus({ badges }: Scene, snake: Snake): SnakeStatus {
  const { name, colour, pattern, bot, standIn } = badges.get(snake.id) as Badge;
  const { team, direction, lastMove, waited, score, lives, health, wins } = snake;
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
    (snake.body !== null) === status.alive
  );
}

/** The food sorted in reading order, so that the same position always gives the same list. */
export function foodPoints(size: Size, food: Iterable<Cell>): Point[] {
  const cells = [...food];
  if (cells.length > 1) cells.sort((a, b) => a - b);
  return cells.map((cell) => toPoint(size, cell));
}

export function takeSnapshot(scene: Scene): Snapshot {
  const { game, settings } = scene;
  const snakes = (game?.snakes ?? []).map((snake) => ({
    id: snake.id,
    ...snakeStatus(scene, snake),
    body: snake.body?.cells().map((cell) => toPoint(settings, cell)) ?? [],
  }));
  const food = foodPoints(settings, game?.board.food ?? []);
  return { type: "snapshot", ...gameStatus(scene), snakes, food, events: [...(game?.events ?? [])] };
}
