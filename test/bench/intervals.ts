import { wilson, Z } from "../../shared/statistics.ts";

/** A share and its 95% interval in percent, as text. */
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
