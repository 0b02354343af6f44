// Models of people, for judging how well computer snakes adapt. Each steers like a computer snake, but has lapses.
import { adaptedStyle } from "../../shared/bots/adaptive.ts";
import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { styleOf } from "../../shared/bots/characters.ts";
import { LEVEL_STYLES, TEMPERAMENTS } from "../../shared/bots/model/styles.ts";
import { solve } from "../../shared/bots/solve.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { createRandom, nextFraction } from "../../shared/rules/random.ts";
import { step } from "../../shared/rules/step.ts";
import { newGame } from "./games.ts";

/** `lapses` is the chance in each tick that the player presses nothing for the next three, whatever lies ahead. */
export const MODELLED_PLAYERS = {
  beginner: { style: LEVEL_STYLES.easy, lapses: 0.25 },
  average: { style: LEVEL_STYLES.easy, lapses: 0.08 },
  good: { style: LEVEL_STYLES.medium, lapses: 0.02 },
};

/** Call the result once for each move. It says whether the player is in a lapse. */
export function lapsesOf({ lapses }, seed) {
  const random = createRandom(seed + 1);
  let left = 0;
  return () => {
    left = left > 1 ? left - 1 : 3 * Number(nextFraction(random) < lapses);
    return left > 0;
  };
}

/** One match of `frenzy`, as Play starts it. */
export function playAgainst(level, { style, lapses }, seed, overrides = {}) {
  const game = newGame("frenzy", { seed, people: 1, computers: PRESETS.frenzy.settings.bots, ...overrides });
  const [person, ...rivals] = game.snakes;
  const driver = new BotDriver(game, seed);
  const nextLapse = lapsesOf({ lapses }, seed);
  const rivalStyle = (snake) => {
    const temperament = TEMPERAMENTS[rivals.indexOf(snake) % TEMPERAMENTS.length];
    if (!temperament) return null;
    return level === "adaptive" ? adaptedStyle(game, snake, temperament) : styleOf(level, temperament);
  };
  let crashes = 0;
  while (!game.outcome) {
    game.events = [];
    const isInLapse = nextLapse();
    const problem = driver.problem(rivalStyle);
    driver.steer((snake) => rivalStyle(snake) ?? (isInLapse ? null : style), problem && solve(problem));
    step(game);
    crashes += Number(game.events.some(({ type, id }) => type === "death" && id === person.id));
  }
  const bestRival = Math.max(...rivals.map(({ score }) => score));
  return { won: game.outcome.winners.includes(person.id), score: person.score, bestRival, crashes };
}
