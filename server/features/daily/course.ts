// A day's course, from its date alone. Stored scores and shared links rely on it, so a released day never changes.
import {
  type Course,
  DAILY_MAPS,
  type DailyMap,
  TWISTS,
  type Twist,
} from "../../../shared/features/daily/daily.ts";
import { PRESETS, type PresetId } from "../../../shared/rules/presets.ts";
import { createRandom, nextBelow } from "../../../shared/rules/random.ts";
import { resolveSettings } from "../../../shared/rules/resolve-settings.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { DAY_MS } from "../../lib/time.ts";
import type { MatchSpec } from "../../rooms/match/spec.ts";
import { drawMap } from "./course-maps.ts";

export const DAILY_LIMITS = {
  /** How long a course can be played, and its ghosts are kept. */
  days: 365,
  /** How long after midnight an attempt at the day before may go on. */
  overtimeMs: 5 * 60_000,
  /** Days whose medals wait to be worked out. */
  waitingMedals: 8,
  /** Far more than a round of play logs. A run whose log has been padded keeps its score, and has no ghost. */
  ghostBytes: 16 * 1024,
  /** Ghosts, and also the links that joining players has redirected. */
  ghosts: 100_000,
  /** Over all days. Medals and streaks are counted from these. */
  scores: 2_000_000,
};

/** The day whose board a match counts for, if any. */
export const rankedDayOf = ({ challenge }: Pick<MatchSpec, "challenge">): string | null =>
  challenge?.kind === "daily" && !challenge.late ? challenge.day : null;

/** The game that an attempt is listed as. */
export const DAILY_PRESET: PresetId = "classic";

/** The clock starts with the first key, so an attempt needs no countdown. */
const USUAL_RULES: Partial<Settings> = {
  maxPlayers: 1,
  roundMs: 90_000,
  waitForKey: true,
  autoStart: true,
  tickMs: 135,
  startLength: 4,
  foodCount: 3,
  lives: 3,
  // Only the first life can wait for a key. A later one starts elsewhere and moving, so its player needs time to find it.
  respawnMs: 2000,
  spawnShieldMs: 4000,
  graceTicks: 1,
};

/** None has boosts, pickups or closing walls, since each of them would make the fruit depend on the play. */
const TWIST_RULES: Record<Twist, Partial<Settings>> = {
  wrap: { edges: "wrap" },
  feast: { foodCount: 8 },
  "one-life": { lives: 1, spawnShieldMs: 0, graceTicks: 3 },
  fast: { tickMs: 100, graceTicks: 2 },
  long: { startLength: 24 },
  "lone-fruit": { foodCount: 1 },
  "by-length": { scoring: "by-length" },
  hunger: { hunger: 45 },
  "speed-up": { speedUp: "by-length", startLength: 12, graceTicks: 2 },
};

/** Ten maps and nine twists go round side by side, so both change daily and a pair returns after 90 days. */
export function courseOf(day: string): Course {
  const number = Date.parse(day) / DAY_MS;
  const map = DAILY_MAPS[number % DAILY_MAPS.length] as DailyMap;
  const twist = TWISTS[number % TWISTS.length] as Twist;
  const random = createRandom(number);
  const settings = resolveSettings(PRESETS[DAILY_PRESET].settings, {
    ...USUAL_RULES,
    ...TWIST_RULES[twist],
    map: drawMap(map, random),
    fruitSeed: nextBelow(random, 2 ** 32),
  });
  return { day, map, twist, settings };
}
