// One game of the learned search against itself, as examples to learn from.
import { BotDriver } from "../../../shared/bots/bot-driver.ts";
import { Features, inputsFor } from "../../../shared/bots/learned/features.ts";
import { learnedPlan, PER_LOG_ODDS } from "../../../shared/bots/learned/plan.ts";
import { Race } from "../../../shared/bots/learned/race.ts";
import { LEVEL_STYLES } from "../../../shared/bots/model/styles.ts";
import { FastBoard } from "../../../shared/bots/search/fast-board.ts";
import { Search } from "../../../shared/bots/search/search.ts";
import { DIRECTIONS } from "../../../shared/rules/geometry.ts";
import { nextBelow, nextFraction } from "../../../shared/rules/random.ts";
import { standardGame } from "../../support/standard.ts";
import { sigmoid } from "./learner.ts";

/** How much of a position's target comes from the next one's, rather than from its own search. */
const LAMBDA = 0.97;
/** The chance of a random move, which shows the network the positions that a search rejects. */
const EXPLORATION = 0.008;
/** Less than in play, since it would skew the worths that the network learns from. */
const FRUIT = 10;
const MAX_TURNS = 700;

function think(problem, me, networks, work, random) {
  const board = new FastBoard(problem, [me, ...problem.snakes.filter((snake) => snake !== me)]);
  const race = new Race(board, problem);
  const features = new Features(board, race);
  race.run();
  const inputs = features.values.slice(0, inputsFor(features.read()));
  const search = new Search(board, {
    ...learnedPlan(problem, board, networks, { work, hasTime: () => true }),
    fruit: FRUIT,
  });
  const best = search.bestSide(true);
  const open = [0, 1, 2, 3].filter((side) => board.opensIn(board.next(0, side)) <= 1);
  const side = nextFraction(random) < EXPLORATION ? (open[nextBelow(random, open.length)] ?? best) : best;
  return {
    id: me.id,
    inputs,
    side,
    strayed: side !== best,
    chance: sigmoid(search.worth / PER_LOG_ODDS) + 1e-6,
  };
}

/** Returns `{ inputs, target }` for each snake in each turn. A fifth of the games have the food of the `duel` preset. */
export function selfPlay(seed, networks, work, random) {
  const food = seed % 5 === 0 ? { leastFood: 2, foodChance: 0 } : {};
  const { game, alive, play } = standardGame(seed, seed % 3 === 0 ? 2 : 4, food);
  const driver = new BotDriver(game, seed);
  const turns = [];
  while (alive().length > 1 && turns.length < MAX_TURNS) {
    const problem = driver.problem(() => LEVEL_STYLES.expert);
    const thoughts = problem.snakes.map((me) => think(problem, me, networks, work, random));
    turns.push(thoughts);
    play(Object.fromEntries(thoughts.map(({ id, side }) => [id, DIRECTIONS[side] ?? "up"])));
  }

  const last = alive().length > 0 ? alive() : turns.at(-1);
  let targets = Object.fromEntries(last.map(({ id }) => [id, 1 / last.length]));
  return turns.toReversed().flatMap((thoughts) => {
    // Every search expects the worst, so together their chances fall short of 1.
    const total = thoughts.reduce((sum, { chance }) => sum + chance, 0);
    const lambda = thoughts.some(({ strayed }) => strayed) ? 0 : LAMBDA;
    const blend = ({ id, chance }) => (1 - lambda) * (chance / total) + lambda * (targets[id] ?? 0);
    targets = Object.fromEntries(thoughts.map((thought) => [thought.id, blend(thought)]));
    return thoughts.map(({ id, inputs }) => ({ inputs, target: targets[id] }));
  });
}
