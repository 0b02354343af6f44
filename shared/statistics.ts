// How much a run of games says about the games to come.

/** The standard errors on each side of a 95% interval. */
export const Z = 1.96;

/** A share, and Wilson's 95% interval for it. */
export function wilson(count: number, total: number): [share: number, low: number, high: number] {
  const centre = (count + Z ** 2 / 2) / (total + Z ** 2);
  const half = (Z / (total + Z ** 2)) * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4);
  return [count / total, centre - half, centre + half];
}

export type Lead = "ahead" | "behind" | "too-close";

/** The sign test: a lead counts if tosses of a coin would be as uneven less than one time in twenty. */
export function leadOf(wins: number, losses: number): Lead {
  const tosses = wins + losses;
  let tail = 0;
  let chance = 0.5 ** tosses;
  for (let heads = 0; heads <= Math.min(wins, losses); heads++) {
    tail += chance;
    chance *= (tosses - heads) / (heads + 1);
  }
  if (2 * tail >= 0.05) return "too-close";
  return wins > losses ? "ahead" : "behind";
}
