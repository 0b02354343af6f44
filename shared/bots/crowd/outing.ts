import type { Contender, Problem } from "../search/problem.ts";
import type { Style } from "../styles.ts";

/** One snake that is to move, and how much it may think. */
export interface Outing {
  problem: Problem;
  me: Contender;
  style: Style;
  /** Every other snake, nearest first. */
  others: readonly Contender[];
  work: number;
  hasTime(): boolean;
}

/** A count that follows the work allowed, between two bounds. */
export const within = ({ least, most }: { least: number; most: number }, wanted: number): number =>
  Math.max(least, Math.min(most, Math.round(wanted)));
