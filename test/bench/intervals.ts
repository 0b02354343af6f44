/** The standard errors on each side of a 95% interval. */
export const Z = 1.96;

/** A share, and Wilson's 95% interval for it. */
export function wilson(count: number, total: number): [share: number, low: number, high: number] {
  const centre = (count + Z ** 2 / 2) / (total + Z ** 2);
  const half = (Z / (total + Z ** 2)) * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4);
  return [count / total, centre - half, centre + half];
}
