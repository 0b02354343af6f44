// 95% intervals.
const Z = 1.96;

/** A share, with Wilson's interval, as parts of `scale`. */
export function shareWithInterval(count, total, scale = 100) {
  const centre = (count + Z ** 2 / 2) / (total + Z ** 2);
  const half = (Z / (total + Z ** 2)) * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4);
  const [value, low, high] = [count / total, centre - half, centre + half].map((share) =>
    (share * scale).toFixed(scale > 100 ? 2 : 1),
  );
  return `${value} (${low} to ${high})`;
}

/** The mean of some values, and how far its interval reaches on each side. */
export function meanOf(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return { mean, margin: Z * Math.sqrt(variance / values.length) };
}
