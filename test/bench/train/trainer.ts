// A process that trains one kind of network. For each message, it plays a round of games and answers with its weights.
import { Network } from "../../../shared/bots/learned/network.ts";
import { createRandom } from "../../../shared/rules/random.ts";
import { Learner } from "./learner.ts";
import { selfPlay } from "./self-play.ts";

/** A round lasts until this many moves have been learned from. */
const MOVES = 40_000;
/** How often each example is learned from, on average. */
const REUSE = 6;

const kind = process.argv[2];
let seed = Number(process.argv[3]);
const random = createRandom(seed);
let learner = null;

process.on("message", ({ weights, work, rate }) => {
  const networks = { duel: new Network(weights.duel), crowd: new Network(weights.crowd) };
  learner ??= new Learner(networks[kind], random);
  networks[kind] = learner.network;
  let [games, moves, squaredError] = [0, 0, 0];
  for (; moves < MOVES; games++) {
    const examples = selfPlay(kind, seed++, networks, work, random);
    for (const example of examples) {
      moves += example.targets.length;
      for (const error of learner.errors(example)) squaredError += error ** 2;
      learner.add(example);
    }
    learner.train(REUSE * examples.length, rate);
  }
  process.send({ weights: learner.network.weights, games, error: Math.sqrt(squaredError / moves) });
});
