// A running match as it is stored: its state at one tick, and its replay log, which may reach further.
import { Cursor } from "../../../shared/replay/cursor.ts";
import { FeatCounter, type SavedPerformance } from "../../../shared/replay/feats.ts";
import type { SavedGame } from "../../../shared/rules/saved-game.ts";
import type { Game } from "../../../shared/rules/state.ts";
import type { SavedAutopilot } from "./autopilot.ts";
import type { SavedRoster } from "./roster.ts";
import type { MatchSpec } from "./spec.ts";

/** A released format: a change needs a migration in store/. */
export interface SavedMatch {
  id: string;
  seed: number;
  /** The version of the rules that the match began under; 1 where it is missing. */
  rules?: number;
  tick: number;
  /** How long the log was at that tick. Where it is missing, the log ends there. */
  logLength?: number;
  game: SavedGame;
  hasPlayed: boolean;
  roundHasMoved: boolean;
  pauses?: number;
  /** Where it is missing, play went on after every pause. */
  pausesPlayedOn?: number;
  /** When, by the wall clock, the pause began that play has yet to go on from. */
  pausedAt?: number | undefined;
  /** Where they are missing, the match's start went uncounted, so it gives no awards. */
  feats?: SavedPerformance[];
  entrants?: readonly string[];
  cast: SavedRoster & SavedAutopilot;
}

export interface StoredMatch {
  state: SavedMatch;
  log: Uint8Array;
}

/** What the database has of a match. */
export interface CheckpointMark {
  matchId: string;
  stateTick: number;
  logLength: number;
}

/** What brings a stored match up to date. */
export interface Checkpoint {
  /** `null` if the stored state and the log are enough to work out the present one. */
  state: SavedMatch | null;
  /** The log from `logStart` on. */
  log: Uint8Array;
  logStart: number;
  /** What the database will have once this is stored. */
  mark: CheckpointMark;
}

interface CaughtUp {
  game: Game;
  tick: number;
  feats: FeatCounter | null;
}

/** Restores the stored state, and plays the rest of the log on it. */
export function catchUp(spec: MatchSpec, { state, log }: StoredMatch): CaughtUp {
  const { tick, game, logLength = log.length } = state;
  // Nobody joins or leaves in that part of the log, so it needs no badges and no leavers.
  const from = { tick, time: 0, offset: logLength, game, badges: new Map(), leavers: [] };
  const cursor = new Cursor({ ...spec, log }, from);
  const feats = state.feats ? new FeatCounter(cursor.game, state.feats) : null;
  while (!cursor.atEnd) {
    cursor.advance();
    feats?.count();
  }
  return { game: cursor.game, tick: cursor.tick, feats };
}
