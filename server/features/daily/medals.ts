// A course's medals, from what computer snakes score on it. No clock is read, so every server finds the same.
import { BotDriver } from "../../../shared/bots/bot-driver.ts";
import { styleOf } from "../../../shared/bots/characters.ts";
import type { Medal, Medals } from "../../../shared/features/daily/daily.ts";
import { addSnake, createGame, startRound } from "../../../shared/rules/game.ts";
import { POINTS_PER_FRUIT } from "../../../shared/rules/scoring.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { step } from "../../../shared/rules/step.ts";

/** A medal is the best score that a computer snake has by then. People get the whole round, for their slower hands. */
const AFTER_MS: Record<Medal, number> = { bronze: 9000, silver: 45_000, gold: 84_000 };

/** One run for each. A snake that never daydreams scores most, but can circle a fruit in a corner for good. */
const DAYDREAMING = [0, 0.04, 0.1];

/** A computer snake's attempt, as a way to ask for its score at later and later times. */
function startRun(settings: Settings, daydreaming: number): (afterMs: number) => number {
  const seed = settings.fruitSeed ?? 0;
  const game = createGame(settings, seed);
  // As a person, so that it starts where people do.
  const snake = addSnake(game, { id: "pace", bot: false, team: null });
  const driver = new BotDriver(game, seed);
  // It sees the whole board, as people do. Otherwise a far fruit behind a wall can hold it up for good.
  const style = { ...styleOf("medium", "forager"), daydreaming, sight: settings.width * settings.height };
  startRound(game);
  return (afterMs) => {
    while (!game.outcome && game.elapsedMs < afterMs) {
      driver.steer(() => style);
      step(game);
    }
    return snake.score;
  };
}

/** Each is at least a fruit above the one below. */
export function medalsFor(settings: Settings): Medals {
  const runs = DAYDREAMING.map((chance) => startRun(settings, chance));
  const above = (lower: number, medal: Medal): number =>
    Math.max(lower + POINTS_PER_FRUIT, ...runs.map((scoreAfter) => scoreAfter(AFTER_MS[medal])));
  const bronze = above(0, "bronze");
  const silver = above(bronze, "silver");
  return { bronze, silver, gold: above(silver, "gold") };
}
