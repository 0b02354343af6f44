// `npm run tune:bots [SECONDS [WORK]]`: improves the hand-written duel weights by self-play (SPSA), and prints them.

import { LEVEL_STYLES } from "../../shared/bots/model/styles.ts";
import { DUEL_WEIGHTS } from "../../shared/bots/search/evaluation.ts";
import { createRandom, nextBelow } from "../../shared/rules/random.ts";
import { tally } from "../support/duels.ts";

const [SECONDS = 120, WORK = 3000] = process.argv.slice(2).map(Number);
/** Both as factors on a weight, in natural logarithms. */
const NUDGE = 0.55;
const STEP = 0.03;

const style = { ...LEVEL_STYLES.hard, work: WORK };
const random = createRandom(1);
const names = Object.keys(DUEL_WEIGHTS);
let weights = DUEL_WEIGHTS;

function moved(signs, by) {
  const next = Object.fromEntries(
    names.map((name, index) => [name, weights[name] * Math.exp(by * signs[index])]),
  );
  return { ...next, nearFood: Math.min(0.95, next.nearFood) };
}

let games = 0;
for (const end = Date.now() + SECONDS * 1000; Date.now() < end; games += 2) {
  const signs = names.map(() => nextBelow(random, 2) * 2 - 1);
  const { won, lost } = tally(
    [NUDGE, -NUDGE].map((by) => ({ style, weights: moved(signs, by) })),
    2,
    1e6 + games,
  );
  weights = moved(signs, (STEP * (won - lost)) / 2);
  if (games % 400 === 0)
    console.log(games, names.map((name) => `${name}: ${weights[name].toPrecision(2)}`).join(", "));
}
console.log(`After ${games} games:`, weights);
