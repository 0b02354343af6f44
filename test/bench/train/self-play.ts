// One game of the learned search against itself, as examples to learn from.
import { BotDriver } from "../../../shared/bots/bot-driver.ts";
import { Features, INPUTS } from "../../../shared/bots/learned/features.ts";
import { kindFor } from "../../../shared/bots/learned/network.ts";
import { learnedPlan, PER_LOG_ODDS } from "../../../shared/bots/learned/plan.ts";
import { Race } from "../../../shared/bots/learned/race.ts";
import { LEVEL_STYLES } from "../../../shared/bots/model/styles.ts";
import { FastBoard } from "../../../shared/bots/search/fast-board.ts";
import { Search } from "../../../shared/bots/search/search.ts";
import { DIRECTIONS } from "../../../shared/rules/geometry.ts";
import { nextBelow, nextFraction } from "../../../shared/rules/random.ts";
import { standardGame } from "../../support/standard.ts";
import { shares } from "./learner.ts";

/** How much of a position's target comes from the next one's, rather than from its own search. */
const LAMBDA = 0.95;
/** The chance of a random move, which shows the network the positions that a search rejects. */
const EXPLORATION = 0.005;
/** Less than in play, since it would skew the worths that the network learns from. */
const FRUIT = 10;
const MAX_TURNS = 700;

function inputsOf(problem) {
  const board = new FastBoard(problem, problem.snakes);
  const race = new Race(board, problem);
  const features = new Features(board, race);
  race.run();
  return features.values.slice(0, INPUTS * features.read());
}

function think(problem, me, networks, work, random) {
  const board = new FastBoard(problem, [me, ...problem.snakes.filter((snake) => snake !== me)]);
  const search = new Search(board, {
    ...learnedPlan(problem, board, networks, { work, hasTime: () => true }),
    fruit: FRUIT,
  });
  const best = search.bestSide(true);
  const open = [0, 1, 2, 3].filter((side) => board.opensIn(board.next(0, side)) <= 1);
  const side = nextFraction(random) < EXPLORATION ? (open[nextBelow(random, open.length)] ?? best) : best;
  const chance = 1 / (1 + Math.exp(-search.worth / PER_LOG_ODDS)) + 1e-6;
  return { id: me.id, side, strayed: side !== best, chance };
}

/** Every search expects the worst, so together their chances fall short of 1 until they are scaled. */
const chancesOf = (thoughts) => shares(thoughts.map(({ chance }) => chance));

/**
 * Returns `{ inputs, targets }` for each turn that this kind of network judges. A crowd's game ends when two are left,
 * and a quarter of the duels begin as crowds. A fifth of all games have the food of the `duel` preset.
 */
export function selfPlay(kind, seed, networks, work, random) {
  const food = seed % 5 === 0 ? { leastFood: 2, foodChance: 0 } : {};
  const { game, alive, play } = standardGame(seed, kind === "crowd" || seed % 4 === 0 ? 4 : 2, food);
  const driver = new BotDriver(game, seed);
  const turns = [];
  let last = null;
  for (let turn = 0; alive().length > 1; turn++) {
    const problem = driver.problem(() => LEVEL_STYLES.expert);
    const isLearned = kindFor(problem.snakes.length) === kind;
    const thoughts = problem.snakes.map((me) => think(problem, me, networks, work, random));
    if (turn === MAX_TURNS || (kind === "crowd" && !isLearned)) {
      last = thoughts;
      break;
    }
    if (isLearned) turns.push({ inputs: inputsOf(problem), thoughts });
    play(Object.fromEntries(thoughts.map(({ id, side }) => [id, DIRECTIONS[side] ?? "up"])));
  }

  last ??= (alive().length > 0 ? alive() : (turns.at(-1)?.thoughts ?? [])).map(({ id }) => ({
    id,
    chance: 1,
  }));
  let later = new Map(chancesOf(last).map((chance, place) => [last[place].id, chance]));
  return turns.toReversed().map(({ inputs, thoughts }) => {
    const lambda = thoughts.some(({ strayed }) => strayed) ? 0 : LAMBDA;
    const targets = chancesOf(thoughts).map(
      (chance, place) => (1 - lambda) * chance + lambda * (later.get(thoughts[place].id) ?? 0),
    );
    later = new Map(thoughts.map(({ id }, place) => [id, targets[place]]));
    return { inputs, targets };
  });
}
