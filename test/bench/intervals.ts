/** The standard errors on each side of a 95% interval. */
const Z = 1.96;

/** A share, and Wilson's 95% interval for it. */
export function wilson(count: number, total: number): [share: number, low: number, high: number] {
  const centre = (count + Z ** 2 / 2) / (total + Z ** 2);
  const half = (Z / (total + Z ** 2)) * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4);
  return [count / total, centre - half, centre + half];
}

/** The same in percent, as text. */
export function shareWithInterval(count, total) {
  const [share, low, high] = wilson(count, total).map((each) => (100 * each).toFixed(1));
  return `${share} (${low} to ${high})`;
}

/** The mean of some values, and how far its 95% interval reaches on each side. */
export function meanOf(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return { mean, margin: Z * Math.sqrt(variance / values.length) };
}
