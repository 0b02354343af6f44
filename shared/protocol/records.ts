// What the routes for finished matches and scores answer.
import type { Placing } from "../rules/places.ts";
import type { PresetId } from "../rules/presets.ts";

export const PERIODS = ["today", "week", "all"] as const;
export type Period = (typeof PERIODS)[number];

/** Whether anyone else had a seat in the match. Each has a ranking of its own. */
export const COMPANIES = ["alone", "together"] as const;
export type Company = (typeof COMPANIES)[number];

/** The HTTP header that carries a player's secret, which must stay out of URLs. */
export const SECRET_HEADER = "snakepit-secret";

export interface Result {
  name: string;
  score: number;
  bot: boolean;
  won: boolean;
}

/** One row of a match's result. The server works it out once, and every screen shows that. */
export interface PlacedResult extends Result, Placing {
  id: string;
  /** Whether they left before the end. They then have no team. */
  left: boolean;
  team: number | null;
  /** Rounds won. */
  wins: number;
  cutOffs: number;
}

/** What an award can be for in any game, the most interesting first. */
export const FEATS = [
  "comeback",
  "cutOffs",
  "length",
  "fruit",
  "escapes",
  "lifeSeconds",
  "leadSeconds",
  "crashes",
  "turns",
] as const;
export type Feat = (typeof FEATS)[number];

export const isModeFeat = (feat: string): boolean => feat !== "tookPart" && !FEATS.includes(feat as Feat);

export interface Award {
  /** A `Feat`, one of the game's own, or `tookPart` for a person whose match was too short for any. */
  feat: string;
  value: number;
  /** `best` beats every other snake, `tied` shares the top, and `own` is only the snake's own figure. */
  claim: "best" | "tied" | "own";
}

/** What is known of a snake from watching the whole match. */
export interface Honours {
  award: Award | null;
  /** The greatest length that it reached. */
  length: number | null;
}

/** Why a score is on no board. */
export type Unranked =
  /** It is a computer snake's or a program's. */
  | "not-a-person"
  /** The game has no score board, or its settings are not its preset's own. */
  | "no-board"
  | "stand-in"
  /** The host gave the player a helping hand. */
  | "helped"
  | "pauses"
  | "no-score"
  /** Another player sent the same daily run first. It is known once the match is saved. */
  | "repeat";

/** A score, and its rank on an all-time board. */
export interface Place {
  score: number;
  rank: number;
  /** Whether this match set it, rather than only equalling it. Rooms that an older release stored do not say. */
  isNew?: boolean;
}

/** A room that an older release stored gives only some of these fields. */
export interface RankedResult extends Result, Partial<Omit<PlacedResult, keyof Result> & Honours> {
  id: string;
  /** `null` if the score counts for the match's board. */
  unranked: Unranked | null;
  /** The player's best on that board, this match included. It is set once the match is saved. */
  best: Place | null;
}

export interface LastMatch {
  id: string;
  /** Whether its replay and scores can be read yet. */
  saved: boolean;
  /** The score board that it counted for, if any. */
  board: { preset: PresetId; tickMs: number; company: Company } | null;
  /** One row for each who played, winners first and then by score. */
  results: RankedResult[];
}

export interface MatchSummary {
  id: string;
  preset: PresetId;
  /** Milliseconds since 1970. */
  endedAt: number;
  /** False if it was stopped, or everyone left. */
  finished: boolean;
  /** Winners first, then by score. Matches that an older release stored have no `place` or `left`. */
  results: (Result & Partial<Pick<PlacedResult, "place" | "left">>)[];
}

/** One player's best on one board. */
export interface Score {
  name: string;
  score: number;
  /** `null` once the match has been deleted for its age. The matches at the top of each board are kept. */
  matchId: string | null;
  company: Company;
  /** From 1, among scores of the same company. Equal scores share one. */
  rank: number;
  /** Milliseconds since 1970. */
  at: number;
}

export interface ScoreBoard {
  scores: Score[];
  /** The asker's best for each company, if they showed a secret. */
  own: Score[];
}
