// The words for the daily challenge's ids.
import type { DailyMap, Medal, Twist } from "../../../shared/protocol/daily.ts";

export const MAP_NAMES: Record<DailyMap, string> = {
  pillars: "Pillars",
  rooms: "Four rooms",
  wormholes: "Wormholes",
  lanes: "Lanes",
  diamond: "Diamond",
  rocks: "Rock garden",
  islands: "Two islands",
  crossroads: "Crossroads",
  hourglass: "Hourglass",
  keep: "The keep",
};

export const TWIST_LINES: Record<Twist, string> = {
  wrap: "The edges wrap round.",
  feast: "Eight fruit at a time.",
  "one-life": "You have only one life.",
  fast: "Your snake is extra fast.",
  long: "You start very long.",
  "lone-fruit": "One fruit at a time.",
  "by-length": "Longer snakes score more.",
  hunger: "Keep eating, or starve.",
  "speed-up": "Each fruit speeds you up.",
};

export const MEDAL_WORDS: Record<Medal, { name: string; won: string; missedBy(points: number): string }> = {
  bronze: { name: "Bronze", won: "Bronze medal!", missedBy: (points) => `${points} more points for bronze.` },
  silver: { name: "Silver", won: "Silver medal!", missedBy: (points) => `${points} more points for silver.` },
  gold: { name: "Gold", won: "Gold medal!", missedBy: (points) => `${points} more points for gold.` },
};

export const describeStreak = (days: number): string =>
  days === 1 ? "1 day in a row" : `${days} days in a row`;

export const LATE_LINE = "This day is over, so new scores do not rank.";

export const dateOf = (day: string): string =>
  new Date(day).toLocaleDateString([], { dateStyle: "long", timeZone: "UTC" });
