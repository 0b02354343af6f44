// `npm run train:bots -- [--rounds N] [--work N] [--resume]`: learns the evaluation by self-play, on two cores.
// It is seeded and counts no time, so the same flags give the same weights.
import { fork } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { createRandom } from "../../../shared/rules/random.ts";
import { randomWeights } from "./learner.ts";

const { values } = parseArgs({
  options: {
    rounds: { type: "string", default: "120" },
    work: { type: "string", default: "8000" },
    resume: { type: "boolean", default: false },
  },
});
const [ROUNDS, WORK] = [Number(values.rounds), Number(values.work)];
const KINDS = ["duel", "crowd"];
const FILE = new URL("../../../shared/bots/learned/weights.ts", import.meta.url);
/** Far from the seeds of any benchmark. */
const FIRST_SEED = 1_000_000 + WORK * 1000;
const RATE = { first: values.resume ? 0.001 : 0.003, last: 0.00005 };

const random = createRandom(FIRST_SEED);
const before = values.resume && (await import(FILE.href)).NETWORKS;
const weights = Object.fromEntries(
  KINDS.map((kind) => [kind, before ? before[kind].weights : randomWeights(random)]),
);

function save() {
  const lines = (kind) =>
    Array.from(weights[kind], (weight) => Math.round(1000 * weight))
      .join(" ")
      .replace(/(.{100,}?) /g, "$1\n    ");
  writeFileSync(
    FILE,
    `// Written by \`npm run train:bots\`, in thousandths.
import { Network, type Networks } from "./network.ts";

const read = (weights: string): Network =>
  new Network(Float64Array.from(weights.trim().split(/\\s+/), (weight) => Number(weight) / 1000));

export const NETWORKS: Networks = {
${KINDS.map((kind) => `  ${kind}: read(\`\n    ${lines(kind)}\`),\n`).join("")}};
`,
  );
}

const trainers = KINDS.map((kind) => ({
  kind,
  games: 0,
  child: fork(new URL("trainer.ts", import.meta.url), [kind, FIRST_SEED], { serialization: "advanced" }),
}));
for (const { child } of trainers) child.on("exit", (code) => code === 0 || process.exit(1));
for (let round = 1; round <= ROUNDS; round++) {
  const rate = RATE.first + ((RATE.last - RATE.first) * round) / ROUNDS;
  for (const { child } of trainers) child.send({ weights, work: WORK, rate });
  const reports = await Promise.all(
    trainers.map(async (trainer) => {
      const [answer] = await once(trainer.child, "message");
      weights[trainer.kind] = answer.weights;
      trainer.games += answer.games;
      return `${trainer.kind}: ${trainer.games} games, error ${answer.error.toFixed(3)}`;
    }),
  );
  console.log(`Round ${round}. ${reports.join("; ")}`);
  save();
}
for (const { child } of trainers) child.disconnect();
