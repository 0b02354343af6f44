// A network gives each snake a strength, and each one's chance of winning is the softmax of the strengths.
import { INPUTS, STEPS } from "./features.ts";

/** The hidden units. There is one layer of them, and they are rectified. */
export const HIDDEN = 24;

/** The weights are `HIDDEN` for each step of each input, and then from here each unit's weight in the strength. */
export const OUTPUT_AT = STEPS.flat().length * HIDDEN;
export const WEIGHTS = OUTPUT_AT + HIDDEN;

const LEAST = Int32Array.from(STEPS, (steps) => steps[0] as number);
const MOST = Int32Array.from(STEPS, (steps) => steps.at(-1) as number);
/** For each input, the table's row for a value of 0. */
const ZERO_ROWS = new Int32Array(INPUTS);

/** A row for each value of each input. It lies between two steps: where the lower's weights begin, and the upper's share. */
export const ROWS: { lower: number; share: number }[] = [];
STEPS.forEach((steps, input) => {
  const stepsBefore = STEPS.slice(0, input).flat().length;
  ZERO_ROWS[input] = ROWS.length - (LEAST[input] as number);
  for (let value = LEAST[input] as number; value <= (MOST[input] as number); value++) {
    const upper = steps.findIndex((step, index) => index > 0 && step >= value);
    const [from, to] = steps.slice(upper - 1) as [number, number];
    ROWS.push({ lower: (stepsBefore + upper - 1) * HIDDEN, share: (value - from) / (to - from) });
  }
});

const rectify = (sum: number): number => (sum + Math.abs(sum)) / 2;

export class Network {
  readonly weights: Float64Array;
  /** For the last snake that was judged: where each input's row begins in the table, and each unit's sum. */
  readonly rows = new Int32Array(INPUTS);
  readonly sums = new Float64Array(HIDDEN);
  /** What each row adds to each unit. Looking that up is as quick as a plain weight would be. */
  readonly #table = new Float64Array(ROWS.length * HIDDEN);

  constructor(weights: Float64Array) {
    this.weights = weights;
    this.tabulate();
  }

  /** Call this after changing `weights`. */
  tabulate(): void {
    const { weights } = this;
    let at = 0;
    for (const { lower, share } of ROWS)
      for (let from = lower; from < lower + HIDDEN; from++)
        this.#table[at++] =
          (1 - share) * (weights[from] as number) + share * (weights[from + HIDDEN] as number);
  }

  /** The strength of the snake at this place among `inputs`. */
  strength(inputs: Int16Array, place: number): number {
    const { rows, sums, weights } = this;
    const table = this.#table;
    for (let input = 0; input < INPUTS; input++) {
      const value = inputs[place * INPUTS + input] as number;
      const clamped = Math.max(LEAST[input] as number, Math.min(MOST[input] as number, value));
      rows[input] = ((ZERO_ROWS[input] as number) + clamped) * HIDDEN;
    }
    // Four units at a time, so that their sums stay in registers.
    for (let unit = 0; unit < HIDDEN; unit += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let input = 0; input < INPUTS; input++) {
        const at = (rows[input] as number) + unit;
        a += table[at] as number;
        b += table[at + 1] as number;
        c += table[at + 2] as number;
        d += table[at + 3] as number;
      }
      sums[unit] = a;
      sums[unit + 1] = b;
      sums[unit + 2] = c;
      sums[unit + 3] = d;
    }
    let strength = 0;
    for (let unit = 0; unit < HIDDEN; unit++)
      strength += rectify(sums[unit] as number) * (weights[OUTPUT_AT + unit] as number);
    return strength;
  }
}

/** One for two snakes, and one for three or four. */
export type Networks = Record<"duel" | "crowd", Network>;

export const kindFor = (snakes: number): keyof Networks => (snakes === 2 ? "duel" : "crowd");
