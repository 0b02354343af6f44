// Ways to play a daily course without a room, and what every course must be.
import { addDays } from "../../server/lib/time.ts";
import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../shared/bots/model/styles.ts";
import { addSnake, createGame, startRound } from "../../shared/rules/game.ts";
import { createRandom, nextFraction } from "../../shared/rules/random.ts";
import { restoreGame, saveGame } from "../../shared/rules/saved-game.ts";
import { step } from "../../shared/rules/step.ts";

export const YEAR = Array.from({ length: 365 }, (_, index) => addDays("2027-01-01", index));

/** One attempt by a modelled player. Returns its score, and each fruit's cell in the order of their coming. */
export function attempt(settings, { style, lapses }, seed) {
  const game = createGame(settings, seed);
  const snake = addSnake(game, { id: "p1", bot: false, team: null });
  const driver = new BotDriver(game, seed);
  const random = createRandom(seed + 1);
  startRound(game);
  const fruit = [...game.board.food];
  for (let lapseLeft = 0; !game.outcome; ) {
    const before = [...game.board.food];
    lapseLeft = lapseLeft > 1 ? lapseLeft - 1 : 3 * Number(nextFraction(random) < lapses);
    driver.steer(() => (lapseLeft > 0 ? null : style));
    step(game);
    fruit.push(...game.board.food.filter((cell) => !before.includes(cell)));
  }
  return { score: snake.score, fruit };
}

/** The fruit of two attempts, as far as both came. */
export function commonFruit(one, other) {
  const count = Math.min(one.fruit.length, other.fruit.length);
  return [one.fruit.slice(0, count), other.fruit.slice(0, count)];
}

/** The turn that a computer snake would make for a room's only player. */
export function turnFor({ match: { game } }) {
  const copy = restoreGame(game.matchSettings, saveGame(game));
  new BotDriver(copy, 1).steer(() => LEVEL_STYLES.medium);
  return copy.snakes[0].turns[0];
}
