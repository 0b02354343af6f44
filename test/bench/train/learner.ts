// Fits a network to its latest examples, by Adam on the cross-entropy of each snake's chance of winning.
import { INPUTS } from "../../../shared/bots/learned/features.ts";
import { HIDDEN, OUTPUT_AT, ROWS, WEIGHTS } from "../../../shared/bots/learned/network.ts";
import { nextBelow, nextFraction } from "../../../shared/rules/random.ts";

const KEPT_EXAMPLES = 500_000;
const BATCH = 256;
const DECAY = { mean: 0.9, square: 0.999, weight: 0.02 };

export const randomWeights = (random) =>
  Float64Array.from(
    { length: WEIGHTS },
    (_, at) => (at < OUTPUT_AT ? 0.1 : 0.4) * (nextFraction(random) - 0.5),
  );

export function shares(amounts) {
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  return amounts.map((amount) => amount / total);
}

export class Learner {
  #examples = [];
  #added = 0;
  #steps = 0;
  #mean = new Float64Array(WEIGHTS);
  #square = new Float64Array(WEIGHTS);
  #gradient = new Float64Array(WEIGHTS);
  #rowGradient = new Float64Array(ROWS.length * HIDDEN);

  constructor(network, random) {
    this.network = network;
    this.random = random;
  }

  add(example) {
    this.#examples[this.#added++ % KEPT_EXAMPLES] = example;
  }

  /** By how much the network overrates each snake's chance. */
  errors({ inputs, targets }) {
    const chances = shares(targets.map((_, place) => Math.exp(this.network.strength(inputs, place))));
    return chances.map((chance, place) => chance - targets[place]);
  }

  train(examples, rate) {
    for (let done = 0; done < examples && this.#added > 0; done += BATCH) {
      this.#gradient.fill(0);
      this.#rowGradient.fill(0);
      for (let count = 0; count < BATCH; count++) {
        const example = this.#examples[nextBelow(this.random, this.#examples.length)];
        for (const [place, error] of this.errors(example).entries())
          this.#blame(example.inputs, place, error);
      }
      this.#spreadToSteps();
      this.#step(rate);
    }
  }

  #blame(inputs, place, error) {
    const { rows, sums, weights } = this.network;
    const rowGradient = this.#rowGradient;
    this.network.strength(inputs, place);
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (sums[unit] <= 0) continue;
      const share = error * weights[OUTPUT_AT + unit];
      this.#gradient[OUTPUT_AT + unit] += error * sums[unit];
      for (let input = 0; input < INPUTS; input++) rowGradient[rows[input] + unit] += share;
    }
  }

  #spreadToSteps() {
    let at = 0;
    for (const { lower, share } of ROWS)
      for (let to = lower; to < lower + HIDDEN; to++, at++) {
        this.#gradient[to] += (1 - share) * this.#rowGradient[at];
        this.#gradient[to + HIDDEN] += share * this.#rowGradient[at];
      }
  }

  #step(rate) {
    const { weights } = this.network;
    const [gradient, mean, square] = [this.#gradient, this.#mean, this.#square];
    const size = (rate * Math.sqrt(1 - DECAY.square ** ++this.#steps)) / (1 - DECAY.mean ** this.#steps);
    for (let at = 0; at < WEIGHTS; at++) {
      mean[at] += (1 - DECAY.mean) * (gradient[at] - mean[at]);
      square[at] += (1 - DECAY.square) * (gradient[at] ** 2 - square[at]);
      weights[at] -= (size * mean[at]) / (Math.sqrt(square[at]) + 1e-8) + rate * DECAY.weight * weights[at];
    }
    this.network.tabulate();
  }
}
