// The figures around the board, cut out of a snapshot. They leave out whatever changes on every tick, such as
// bodies and exact times, so that they stay equal until there is something new to show.
import type { Look } from "../../shared/protocol/constants.ts";
import type { SnakeSnapshot, Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Tally } from "../../shared/rules/state.ts";
import { nextRingClosesAtMs } from "../../shared/rules/terrain.ts";
import { WALL_WARNING_MS } from "../board/painter.ts";
import type { Session } from "../session/session.ts";
import { clockTime, ranked } from "./wording.ts";

const LAST_SECONDS_MS = 10_000;

export type StandingsRow = Look &
  Tally &
  Pick<SnakeSnapshot, "id" | "name" | "team" | "bot" | "standIn" | "alive">;

export interface MatchStandings {
  /** By team number. */
  teams: Tally[];
  /** The leader first. */
  snakes: StandingsRow[];
}

function rowOf(snake: SnakeSnapshot): StandingsRow {
  const { id, name, colour, pattern, team, bot, standIn, alive, score, wins } = snake;
  return { id, name, colour, pattern, team, bot, standIn, alive, score, wins };
}

export function standingsOf(snapshot: Snapshot | undefined): MatchStandings {
  return { teams: snapshot?.teams ?? [], snakes: snapshot ? ranked(snapshot).map(rowOf) : [] };
}

interface Timer {
  text: string;
  urgent: boolean;
}

/** Each is `null` in a game that does not have it. */
export interface Clocks {
  round: number | null;
  wallsIn: Timer | null;
  timeLeft: Timer | null;
}

function timer(leftMs: number, urgentBelowMs: number): Timer | null {
  return leftMs < Infinity ? { text: clockTime(leftMs), urgent: leftMs < urgentBelowMs } : null;
}

export function clocksOf(snapshot: Snapshot | undefined, settings: Settings): Clocks {
  const { elapsedMs = 0, round = 1, closedRings = 0 } = snapshot ?? {};
  return {
    round: settings.roundsToWin > 1 ? round : null,
    wallsIn: timer(nextRingClosesAtMs(settings, closedRings) - elapsedMs, WALL_WARNING_MS),
    timeLeft: timer((settings.roundMs ?? Infinity) - elapsedMs, LAST_SECONDS_MS),
  };
}

export interface PlayerFigures extends Look, Pick<SnakeSnapshot, "name" | "team"> {
  /** `null` for a player who has no snake in this round. */
  snake: (Pick<SnakeSnapshot, "score" | "lives" | "health"> & { segments: number }) | null;
}

/** `null` until the room has admitted the player. */
export function figuresOf({ snake, member, segments }: Session): PlayerFigures | null {
  const owner = snake ?? member;
  if (!owner) return null;
  const { name, colour, pattern, team } = owner;
  return {
    name,
    colour,
    pattern,
    team,
    snake: snake ? { score: snake.score, lives: snake.lives, health: snake.health, segments } : null,
  };
}
