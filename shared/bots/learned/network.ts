/** The hidden units of a network. It has one layer of them, which are rectified, and one output. */
export const HIDDEN = 16;

/** For each hidden unit in turn: a weight for each input, a bias, and its weight in the output. Then the output's bias. */
export type Network = Float64Array;

/** One for a duel, and one for two or three rivals. */
export type Networks = Record<"duel" | "crowd", Network>;

export const strideOf = (network: Network): number => (network.length - 1) / HIDDEN;

const rectify = (sum: number): number => (sum + Math.abs(sum)) / 2;

/** The log of the odds that player 0 wins. Inputs past the first `used` count as 0. */
export function logOdds(network: Network, inputs: ArrayLike<number>, used: number): number {
  const stride = strideOf(network) | 0;
  let output = network[HIDDEN * stride] as number;
  // Four units at a time, so that each input is read once for them all.
  for (let a = 0; a < HIDDEN * stride; a += 4 * stride) {
    const b = a + stride;
    const c = b + stride;
    const d = c + stride;
    let sumA = network[b - 2] as number;
    let sumB = network[c - 2] as number;
    let sumC = network[d - 2] as number;
    let sumD = network[d + stride - 2] as number;
    for (let input = 0; input < used; input++) {
      const value = inputs[input] as number;
      sumA += (network[a + input] as number) * value;
      sumB += (network[b + input] as number) * value;
      sumC += (network[c + input] as number) * value;
      sumD += (network[d + input] as number) * value;
    }
    output +=
      rectify(sumA) * (network[b - 1] as number) +
      rectify(sumB) * (network[c - 1] as number) +
      rectify(sumC) * (network[d - 1] as number) +
      rectify(sumD) * (network[d + stride - 1] as number);
  }
  return output;
}
