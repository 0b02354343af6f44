import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { solve } from "../../shared/bots/solve.ts";
import { step } from "../../shared/rules/step.ts";
import { newGame } from "./games.ts";

/** One round of `duel` between two `{ style, weights? }`. Returns the winner's index, or null. Each seed is played both ways round. */
function playDuel(pair, number) {
  const seed = number >> 1;
  const game = newGame("duel", { seed, people: 2 });
  const sides = number % 2 ? game.snakes.toReversed() : game.snakes;
  const driver = new BotDriver(game, seed);
  while (!game.outcome && game.elapsedMs < 600_000) {
    game.events = [];
    pair.forEach(({ style, weights }, index) => {
      const styleOf = (snake) => (snake === sides[index] ? style : null);
      const problem = driver.problem(styleOf);
      driver.steer(styleOf, problem && solve(problem, { weights }));
    });
    step(game);
  }
  const winner = sides.findIndex(({ id }) => game.outcome?.winners.includes(id));
  return winner < 0 ? null : winner;
}

export function tally(pair, games, first = 0) {
  const results = Array.from({ length: games }, (_, number) => playDuel(pair, first + number));
  const count = (result) => results.filter((each) => each === result).length;
  return { won: count(0), lost: count(1), drawn: count(null) };
}
