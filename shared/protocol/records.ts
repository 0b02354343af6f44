// What the routes for finished matches and scores answer.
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

export interface MatchSummary {
  id: string;
  preset: PresetId;
  /** Milliseconds since 1970. */
  endedAt: number;
  /** False if it was stopped, or everyone left. */
  finished: boolean;
  /** Winners first, then by score. */
  results: Result[];
}

/** One player's best on one board. */
export interface Score {
  name: string;
  score: number;
  /** `null` once the match has been deleted for its age. The matches at the top of each board are kept. */
  matchId: string | null;
  company: Company;
  /** From 1, among scores of the same company. */
  rank: number;
  /** Milliseconds since 1970. */
  at: number;
}

export interface ScoreBoard {
  scores: Score[];
  /** The asker's best for each company, if they showed a secret. */
  own: Score[];
}
