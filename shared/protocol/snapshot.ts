import type { Wave } from "../games/horde/state.ts";
import type { Nest } from "../games/nests/state.ts";
import { type Cell, type Direction, type Point, type Size, toPoint } from "../rules/geometry.ts";
import type { Pickup } from "../rules/setting-values.ts";
import type { Effect, GameEvent, Outcome, Pace, Part, Tally } from "../rules/state.ts";
import type { Look, Phase } from "./constants.ts";

/** How a snake is shown. The rules know nothing of it. */
export interface Badge extends Look {
  name: string;
  /** A computer snake, or an outside program. */
  bot: boolean;
  /** A computer snake steers for its absent player. */
  standIn: boolean;
}

export interface SnakeStatus extends Badge, Pace {
  team: number | null;
  part: Part | null;
  alive: boolean;
  direction: Direction | null;
  lastMove: Direction | null;
  waited: number;
  score: number;
  lives: number | null;
  health: number | null;
  wins: number;
  cutOffs: number;
  effects: readonly Effect[];
}

export interface SnakeSnapshot extends SnakeStatus {
  id: string;
  body: Point[];
}

/** The `status` fields of the games in shared/games. Each is `null` in every other game. */
export interface ModeStatus {
  wave: Wave | null;
}

/** The `layers` of the games in shared/games. Each is optional, and missing in every other game. */
export interface ModeLayers {
  nests?: Nest[];
  /** A string for each row. A cell is `.`, or its owner's index in `snakes` in base 36. */
  land?: string[];
  /** Each snake's trail, in the order of `snakes`, and oldest cell first. */
  trails?: Point[][];
}

export interface GameStatus extends Size, ModeStatus {
  tick: number;
  /** When this tick was due, in milliseconds on the server's clock. */
  time: number;
  /** Until the next tick. */
  tickMs: number;
  /** For a snake at the ordinary pace. It moves in the ticks whose `beat` is 0. */
  ticksPerMove: number;
  beat: number;
  phase: Phase;
  /** The first tick after the latest countdown. */
  startTick: number;
  round: number;
  elapsedMs: number;
  closedRings: number;
  teams: Tally[];
  outcome: Outcome | null;
}

export interface ItemSnapshot {
  cell: Point;
  kind: Pickup;
  /** The `elapsedMs` at which it runs out. */
  untilMs: number;
}

export interface Snapshot extends GameStatus, ModeLayers {
  type: "snapshot";
  snakes: SnakeSnapshot[];
  food: Point[];
  items: ItemSnapshot[];
  events: GameEvent[];
}

/** The food sorted in reading order, so that the same position always gives the same list. */
export function foodPoints(size: Size, food: Iterable<Cell>): Point[] {
  const cells = [...food];
  if (cells.length > 1) cells.sort((a, b) => a - b);
  return cells.map((cell) => toPoint(size, cell));
}

/** Whether the tick after this one is played, and not counted down. */
export const snakesMoveNext = ({ phase, tick, startTick }: Snapshot): boolean =>
  phase === "playing" || (phase === "countdown" && tick + 1 >= startTick);
