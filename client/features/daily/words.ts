// The words for the daily challenge's ids.
import type { DailyMap, Medal, Twist } from "../../../shared/features/daily/daily.ts";
import { msg } from "../../../shared/words.ts";
import { languageTag, t } from "../../words/t.ts";

export const MAP_NAMES: Record<DailyMap, string> = {
  pillars: msg("Pillars"),
  rooms: msg("Four rooms"),
  wormholes: msg("Wormholes"),
  lanes: msg("Lanes"),
  diamond: msg("Diamond"),
  rocks: msg("Rock garden"),
  islands: msg("Two islands"),
  crossroads: msg("Crossroads"),
  hourglass: msg("Hourglass"),
  keep: msg("The keep"),
};

export const TWIST_LINES: Record<Twist, string> = {
  wrap: msg("The edges wrap round."),
  feast: msg("Eight fruit at a time."),
  "one-life": msg("You have only one life."),
  fast: msg("Your snake is extra fast."),
  long: msg("You start very long."),
  "lone-fruit": msg("One fruit at a time."),
  "by-length": msg("Longer snakes score more."),
  hunger: msg("Keep eating, or starve."),
  "speed-up": msg("Each fruit speeds you up."),
};

interface MedalWords {
  name: string;
  won: string;
  unearned: string;
  missedBy(points: number): string;
}

export const MEDAL_WORDS: Record<Medal, MedalWords> = {
  bronze: {
    name: msg("Bronze"),
    won: msg("Bronze medal!"),
    unearned: msg("Bronze, not earned yet"),
    missedBy: (points) =>
      t("{points, plural, one {# more point} other {# more points}} for bronze.", { points }),
  },
  silver: {
    name: msg("Silver"),
    won: msg("Silver medal!"),
    unearned: msg("Silver, not earned yet"),
    missedBy: (points) =>
      t("{points, plural, one {# more point} other {# more points}} for silver.", { points }),
  },
  gold: {
    name: msg("Gold"),
    won: msg("Gold medal!"),
    unearned: msg("Gold, not earned yet"),
    missedBy: (points) =>
      t("{points, plural, one {# more point} other {# more points}} for gold.", { points }),
  },
};

export const describeStreak = (days: number): string =>
  t("{days, plural, one {# day in a row} other {# days in a row}}", { days });

export const LATE_LINE = msg("This day is over, so new scores do not rank.");

export const dateOf = (day: string): string =>
  new Date(day).toLocaleDateString(languageTag(), { dateStyle: "long", timeZone: "UTC" });
