// What a snake in a crowd plays for. An expert's aims depend on the game's rules; other levels' seldom do.
import type { Problem } from "../model/problem.ts";
import type { Style } from "../model/styles.ts";

export interface Aims {
  /** Whether it ignores food, and leaves the whole choice to the search for free space. */
  onlySpace: boolean;
  /** Multiplies the cost of every danger. */
  danger: number;
  /** The worth of each segment of a rival that it shuts in, in steps toward food. */
  bounty: number;
  /** The worth of each ring between its head and the edge, in the same unit. */
  inland: number;
  /** What being near a fruit is worth, as a share of eating it. */
  nearbyFruit: number;
  /** A heap of fruit draws a crowd, which can shut a long snake in. At this length, nearby fruit counts half. */
  waryLength: number;
  /** Multiplies the worth of the free cells that it can reach first. */
  ground: number;
}

const USUAL: Aims = {
  onlySpace: false,
  danger: 1,
  bounty: 0,
  inland: 0,
  nearbyFruit: 0.2,
  waryLength: 45,
  ground: 1,
};

/** With endless lives a crash costs only a moment, so it is better to be greedy than safe. */
const FOR_POINTS: Aims = {
  ...USUAL,
  danger: 0.1,
  bounty: 6,
  nearbyFruit: 0.35,
  waryLength: Infinity,
  ground: 0.5,
};
/** The value of `inland` in a game whose walls close in. */
const INLAND = 0.3;

export function aimsOf({ rules, hasFood }: Problem, { isMaster }: Style): Aims {
  const { trails, winBy, lives, hunger, headOn, remains, wallsCloseAfterMs } = rules;
  const lengthIsNoHelp = winBy === "last-alive" && hunger === null && headOn === "both-die";
  if (isMaster && lengthIsNoHelp)
    return { ...USUAL, onlySpace: true, inland: wallsCloseAfterMs === null ? 0 : INLAND };
  if (trails && !hasFood.includes(1)) return { ...USUAL, onlySpace: true };
  if (isMaster && winBy === "score" && lives === null)
    return remains ? FOR_POINTS : { ...FOR_POINTS, bounty: 0 };
  return USUAL;
}
