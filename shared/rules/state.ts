import type { Board } from "./board.ts";
import type { Body } from "./body.ts";
import type { Cell, Point } from "./geometry.ts";
import type { Random } from "./random.ts";
import type { Settings } from "./settings.ts";
import type { Steering } from "./turns.ts";

export const CAUSES = ["hunger", "wall", "obstacle", "self", "body", "head-on"] as const;
export type Cause = (typeof CAUSES)[number];

export const ROUND_ENDINGS = ["time", "all-out", "last-alive", "board-full"] as const;
export type RoundEnding = (typeof ROUND_ENDINGS)[number];

/** All that the rules know about whoever steers a snake. */
export interface Entrant {
  readonly id: string;
  readonly bot: boolean;
  readonly team: number | null;
}

/** Whether two different snakes play against each other. Without teams, all do. */
export function areFoes(a: Pick<Entrant, "team">, b: Pick<Entrant, "team">): boolean {
  return a.team === null || a.team !== b.team;
}

export interface Snake extends Entrant, Steering {
  /** Marks this snake's cells on the board; from 1. */
  readonly slot: number;
  /** `null` while dead or waiting for a place. Each life has a body of its own. */
  body: Body | null;
  health: number | null;
  score: number;
  /** Lives left, counting the present one; `null` for unlimited. */
  lives: number | null;
  /** Rounds won in this match. */
  wins: number;
  /** Grace ticks used since the last move. */
  waited: number;
  /** The round time from which a dead snake may come back. */
  respawnAtMs: number;
}

export type LiveSnake = Snake & { body: Body };

export function isAlive(snake: Snake): snake is LiveSnake {
  return snake.body !== null;
}

export interface Tally {
  score: number;
  wins: number;
}

export interface DeathEvent {
  type: "death";
  id: string;
  /** Where the head was last on the board. */
  cell: Point;
  cause: Cause;
  /** The rival that it ran into. */
  by: string | null;
}

export type GameEvent = DeathEvent | { type: "eat" | "spawn" | "extra-life"; id: string; cell: Point };

export interface Outcome {
  reason: RoundEnding;
  /** The snakes that won the round; none after a draw. */
  winners: string[];
  /** The snakes that won the match; `null` while more rounds follow. */
  matchWinners: string[] | null;
}

export interface Game {
  readonly settings: Settings;
  readonly random: Random;
  /** Sorted by id, so that join order cannot matter. */
  snakes: Snake[];
  /** Each team's score and wins, which stay when its members leave. */
  readonly teams: Tally[];
  board: Board;
  /** From 1; 0 before the first round. */
  round: number;
  /** The present length of a tick, after speed-ups. */
  tickMs: number;
  elapsedMs: number;
  /** Whether a person has had a snake in this match. It decides when a round ends, even after they leave. */
  hadPeople: boolean;
  /** Whether this round has had two or more sides. */
  hadRivals: boolean;
  drawsInARow: number;
  outcome: Outcome | null;
  /** What happened since the owner last emptied this list. */
  events: GameEvent[];
}

/** The part of a snake that moving reads and changes. The predictor keeps no more than this. */
export type Mover = Steering & Pick<LiveSnake, "body" | "waited">;

/** What one living snake does in one tick. Each stage of the tick fills in its part. */
export interface Move<Of extends Mover = LiveSnake> {
  readonly snake: Of;
  /** The head's cell before the tick. */
  readonly from: Cell;
  /** The cell that the head is bound for, which may be `OFF_BOARD`. Equal to `from` if it stands still. */
  readonly to: Cell;
  /** The snake spends a grace tick where it is, instead of crashing at `to`. */
  waits: boolean;
  death: { cause: Cause; by: Snake | null } | null;
}
