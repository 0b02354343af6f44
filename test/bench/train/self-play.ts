// One game of the tree search against itself, as examples to learn from.
import { BotDriver } from "../../../shared/bots/bot-driver.ts";
import { INPUTS } from "../../../shared/bots/learned/features.ts";
import { Judge } from "../../../shared/bots/learned/judge.ts";
import { MonteCarlo } from "../../../shared/bots/learned/monte-carlo.ts";
import { kindFor } from "../../../shared/bots/learned/network.ts";
import { LEVEL_STYLES } from "../../../shared/bots/model/styles.ts";
import { countOf, FastBoard, optionAt } from "../../../shared/bots/search/fast-board.ts";
import { DIRECTIONS } from "../../../shared/rules/geometry.ts";
import { nextBelow, nextFraction } from "../../../shared/rules/random.ts";
import { standardGame } from "../../support/standard.ts";
import { shares } from "./learner.ts";

/** How much of a position's target comes from the next one's, rather than from its own search. */
const LAMBDA = 0.95;
/** The chance of a random move, which shows the network the positions that a search rejects. */
const EXPLORATION = 0.005;
const MAX_TURNS = 700;

/** One tree gives every snake its move and its chance. */
function think(problem, networks, work, random) {
  const board = new FastBoard(problem, problem.snakes);
  const judge = new Judge(problem, board, networks);
  judge.run();
  const inputs = judge.features.values.slice(0, INPUTS * board.count);
  const tree = new MonteCarlo(board, judge);
  tree.grow({ work, hasTime: () => true });
  const thoughts = problem.snakes.map(({ id }, player) => {
    const tried = tree.shares(player);
    const best = tried.indexOf(Math.max(...tried));
    const options = board.options(player);
    const side =
      nextFraction(random) < EXPLORATION ? optionAt(options, nextBelow(random, countOf(options))) : best;
    return { id, side, strayed: side !== best, chance: tree.chanceAfter(player, best) + 1e-6 };
  });
  return { inputs, thoughts };
}

/** Each snake's chance is that of its own best move, so together they come to 1 only once they are scaled. */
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
    const { inputs, thoughts } = think(problem, networks, work, random);
    if (turn === MAX_TURNS || (kind === "crowd" && !isLearned)) {
      last = thoughts;
      break;
    }
    if (isLearned) turns.push({ inputs, thoughts });
    play(Object.fromEntries(thoughts.map(({ id, side }) => [id, DIRECTIONS[side]])));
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
