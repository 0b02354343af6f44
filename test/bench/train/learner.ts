// Fits a network to its latest examples, by Adam on the log loss.
import { HIDDEN, logOdds, strideOf } from "../../../shared/bots/learned/network.ts";
import { nextBelow, nextFraction } from "../../../shared/rules/random.ts";

const KEPT_EXAMPLES = 400_000;
const BATCH = 128;
const DECAY = { mean: 0.9, square: 0.999, weight: 0.01 };

export const sigmoid = (odds) => 1 / (1 + Math.exp(-odds));

export function randomNetwork(inputs, random) {
  return Float64Array.from({ length: HIDDEN * (inputs + 2) + 1 }, () => 0.3 * (nextFraction(random) - 0.5));
}

export class Learner {
  /** A running mean of the squared error on examples that it has not seen yet. */
  error = 0;
  #examples = [];
  #added = 0;
  #steps = 0;

  constructor(network, random) {
    this.network = network;
    this.random = random;
    this.mean = new Float64Array(network.length);
    this.square = new Float64Array(network.length);
    this.gradient = new Float64Array(network.length);
  }

  add(inputs, target) {
    this.#examples[this.#added++ % KEPT_EXAMPLES] = { inputs, target };
    this.error +=
      0.0002 * ((sigmoid(logOdds(this.network, inputs, inputs.length)) - target) ** 2 - this.error);
  }

  train(examples, rate) {
    for (let done = 0; done < examples && this.#added > 0; done += BATCH) {
      this.gradient.fill(0);
      for (let count = 0; count < BATCH; count++)
        this.#addGradient(this.#examples[nextBelow(this.random, this.#examples.length)]);
      this.#step(rate);
    }
  }

  #addGradient({ inputs, target }) {
    const { network, gradient } = this;
    const stride = strideOf(network) | 0;
    const error = sigmoid(logOdds(network, inputs, inputs.length)) - target;
    gradient[HIDDEN * stride] += error;
    for (let start = 0; start < HIDDEN * stride; start += stride) {
      let sum = network[start + stride - 2];
      for (let input = 0; input < inputs.length; input++) sum += network[start + input] * inputs[input];
      if (sum <= 0) continue;
      const share = error * network[start + stride - 1];
      gradient[start + stride - 1] += error * sum;
      gradient[start + stride - 2] += share;
      for (let input = 0; input < inputs.length; input++) gradient[start + input] += share * inputs[input];
    }
  }

  #step(rate) {
    const { network, gradient, mean, square } = this;
    const size = (rate * Math.sqrt(1 - DECAY.square ** ++this.#steps)) / (1 - DECAY.mean ** this.#steps);
    for (let at = 0; at < network.length; at++) {
      mean[at] += (1 - DECAY.mean) * (gradient[at] - mean[at]);
      square[at] += (1 - DECAY.square) * (gradient[at] ** 2 - square[at]);
      network[at] -= (size * mean[at]) / (Math.sqrt(square[at]) + 1e-8) + rate * DECAY.weight * network[at];
    }
  }
}
