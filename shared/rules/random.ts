/** A seeded generator (mulberry32). Its whole state is one number, so a game can be saved and resumed. */
export interface Random {
  state: number;
}

export function createRandom(seed: number): Random {
  return { state: seed >>> 0 };
}

/** From 0 up to, but never, 1. */
export function nextFraction(random: Random): number {
  random.state = (random.state + 0x6d2b79f5) >>> 0;
  let mixed = Math.imul(random.state ^ (random.state >>> 15), random.state | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}

export function nextBelow(random: Random, bound: number): number {
  return Math.floor(nextFraction(random) * bound);
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(nextBelow(random, left.length), 1));
}
