// A course's medals, from what computer snakes score on it. No clock is read, so every server finds the same.
import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { styleOf } from "../../shared/bots/characters.ts";
import type { Medal, Medals } from "../../shared/protocol/daily.ts";
import { addSnake, createGame, startRound } from "../../shared/rules/game.ts";
import { POINTS_PER_FRUIT } from "../../shared/rules/scoring.ts";
import type { BotLevel } from "../../shared/rules/setting-values.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { step } from "../../shared/rules/step.ts";

/** A medal is what a snake of this level has scored by then. People get the whole round, for their slower hands. */
const PACE_SETTERS = {
  bronze: { level: "easy", afterMs: 22_000 },
  silver: { level: "medium", afterMs: 48_000 },
  gold: { level: "medium", afterMs: 84_000 },
} as const satisfies Record<Medal, { level: BotLevel; afterMs: number }>;

const RUN_SEEDS = [1, 2, 3];

/** A computer snake's attempt, as a way to ask for its score at later and later times. */
function startRun(settings: Settings, level: BotLevel, seed: number): (afterMs: number) => number {
  const game = createGame(settings, settings.fruitSeed ?? seed);
  // As a person, so that it starts where people do.
  const snake = addSnake(game, { id: "pace", bot: false, team: null });
  const driver = new BotDriver(game, seed);
  const style = styleOf(level, "forager");
  startRound(game);
  return (afterMs) => {
    while (!game.outcome && game.elapsedMs < afterMs) {
      driver.steer(() => style);
      step(game);
    }
    return snake.score;
  };
}

/** Each is the median of its runs, and at least a fruit above the medal below. */
export function medalsFor(settings: Settings): Medals {
  const runs = {
    easy: RUN_SEEDS.map((seed) => startRun(settings, "easy", seed)),
    medium: RUN_SEEDS.map((seed) => startRun(settings, "medium", seed)),
  };
  const above = (lower: number, medal: Medal): number => {
    const { level, afterMs } = PACE_SETTERS[medal];
    const scores = runs[level].map((scoreAfter) => scoreAfter(afterMs)).sort((a, b) => a - b);
    return Math.max(scores[scores.length >> 1] as number, lower + POINTS_PER_FRUIT);
  };
  const bronze = above(0, "bronze");
  const silver = above(bronze, "silver");
  return { bronze, silver, gold: above(silver, "gold") };
}
