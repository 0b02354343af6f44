// `npm run train:bots -- [--games N] [--work N] [--resume] [--out FILE]`: learns the evaluation by self-play alone.
// It is seeded and counts no time, so the same flags give the same weights.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { inputsFor } from "../../../shared/bots/learned/features.ts";
import { NETWORKS } from "../../../shared/bots/learned/weights.ts";
import { createRandom } from "../../../shared/rules/random.ts";
import { Learner, randomNetwork } from "./learner.ts";
import { selfPlay } from "./self-play.ts";

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "1600" },
    work: { type: "string", default: "3000" },
    resume: { type: "boolean", default: false },
    out: { type: "string", default: "shared/bots/learned/weights.ts" },
  },
});
const [GAMES, WORK] = [Number(values.games), Number(values.work)];
/** Far from the seeds of any benchmark. */
const FIRST_SEED = 1_000_000 + WORK * 100;
/** How often each example is learned from, on average. */
const REUSE = 8;
const RATE = { first: values.resume ? 0.001 : 0.003, last: 0.0001 };
const REPORT_EVERY = 200;

const random = createRandom(FIRST_SEED);
const networks = values.resume
  ? NETWORKS
  : { duel: randomNetwork(inputsFor(1), random), crowd: randomNetwork(inputsFor(3), random) };
const learners = { duel: new Learner(networks.duel, random), crowd: new Learner(networks.crowd, random) };

function save() {
  const lines = (network) =>
    Array.from(network, (weight) => weight.toFixed(3))
      .join(" ")
      .replace(/(.{100,}?) /g, "$1\n    ");
  const fields = Object.entries(networks).map(
    ([name, network]) => `  ${name}: read(\`\n    ${lines(network)}\`),\n`,
  );
  writeFileSync(
    values.out,
    `// Written by \`npm run train:bots\`.
import type { Network, Networks } from "./network.ts";

const read = (weights: string): Network => Float64Array.from(weights.trim().split(/\\s+/), Number);

export const NETWORKS: Networks = {
${fields.join("")}};
`,
  );
}

let positions = 0;
for (let game = 1; game <= GAMES; game++) {
  const counts = { duel: 0, crowd: 0 };
  for (const { inputs, target } of selfPlay(FIRST_SEED + game, networks, WORK, random)) {
    const kind = inputs.length === inputsFor(1) ? "duel" : "crowd";
    learners[kind].add(inputs, target);
    counts[kind]++;
    positions++;
  }
  const rate = RATE.first + ((RATE.last - RATE.first) * game) / GAMES;
  for (const [kind, learner] of Object.entries(learners)) learner.train(REUSE * counts[kind], rate);
  if (game % REPORT_EVERY !== 0 && game !== GAMES) continue;
  const errors = Object.entries(learners).map(
    ([kind, { error }]) => `${kind} ${Math.sqrt(error).toFixed(3)}`,
  );
  console.log(`${game} games, ${positions} positions; error: ${errors.join(", ")}`);
  save();
}
