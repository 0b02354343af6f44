// What the daily challenge's routes answer. Maps, twists and medals go by id, and the page has the words for them.

import type { ScoreBoard } from "../../protocol/records.ts";
import type { Settings } from "../../rules/settings.ts";

export const DAILY_MAPS = [
  "pillars",
  "rooms",
  "wormholes",
  "lanes",
  "diamond",
  "rocks",
  "islands",
  "crossroads",
  "hourglass",
  "keep",
] as const;
export type DailyMap = (typeof DAILY_MAPS)[number];

export const TWISTS = [
  "wrap",
  "feast",
  "one-life",
  "fast",
  "long",
  "lone-fruit",
  "by-length",
  "hunger",
  "speed-up",
] as const;
export type Twist = (typeof TWISTS)[number];

/** From the least to the best. */
export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

/** A number for each medal, such as the score that earns it. */
export type Medals = Record<Medal, number>;

export const medalFor = (score: number, medals: Medals): Medal | null =>
  MEDALS.findLast((medal) => score >= medals[medal]) ?? null;

export interface Course {
  /** `YYYY-MM-DD`, by UTC. */
  day: string;
  map: DailyMap;
  twist: Twist;
  settings: Settings;
}

export interface DailyChallenge {
  kind: "daily";
  /** `YYYY-MM-DD`, by UTC. */
  day: string;
  /** Whether the day was over when the room was made. Such a room stays on that day, and nothing in it ranks. */
  late: boolean;
}

export interface DailyInfo extends Course {
  medals: Medals;
  /** The server's own day, which is later than `day` for an earlier course. */
  today: string;
}

/** One player's best run of a day. Its id stays the same when they better it. */
export interface Ghost {
  id: string;
  name: string;
  score: number;
}

export interface DailyBoard extends ScoreBoard {
  /** The days in a row, up to today or yesterday, on which the asker has a score: by UTC or in their own time zone. */
  streak: number;
  /** The asker's best, the run just above it or else the board's last, and the one that was asked for by id. */
  ghosts: Record<"own" | "above" | "linked", Ghost | null>;
}
