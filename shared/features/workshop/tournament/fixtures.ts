// A game between two entries, and what its outcome means to each.
import { hashNumbers } from "../../../replay/hash.ts";
import type { Result } from "../referee.ts";
import type { Entry, Outcome, Pair, Tournament } from "./tournament.ts";

/** All that the schedule, the table and the bracket follow from. */
export type Draw = Pick<Tournament, "seed" | "outcomes"> & { entries: readonly Pick<Entry, "id">[] };

export interface Fixture {
  id: string;
  /** Entries' ids. */
  sides: Pair<number>;
  /** 0 in the round robin. The games of a knock-out's tie count from 1. */
  leg: number;
  /** Both of a pair's games in the round robin have the same, so neither has the luckier start. */
  seed: number;
  /** `null` until it has been played. */
  outcome: Outcome | null;
}

export function fixtureOf({ seed, outcomes }: Draw, sides: Pair<number>, leg: number): Fixture {
  const id = [...sides, leg].join("-");
  const board = hashNumbers([seed, Math.min(...sides), Math.max(...sides), leg]) >>> 1;
  return { id, sides, leg, seed: board, outcome: outcomes[id] ?? null };
}

const RESULTS: Record<Outcome, Pair<Result>> = {
  first: ["won", "lost"],
  second: ["lost", "won"],
  draw: ["drawn", "drawn"],
  "first-failed": ["lost", "won"],
  "second-failed": ["won", "lost"],
  "both-failed": ["lost", "lost"],
};

/** `null` if the game is still to come, or is not this entry's. */
export function resultFor(entry: number, { sides, outcome }: Fixture): Result | null {
  return (outcome && RESULTS[outcome][sides.indexOf(entry)]) ?? null;
}

export function hasForfeited(entry: number, { sides, outcome }: Fixture): boolean {
  const own = ["first-failed", "second-failed"][sides.indexOf(entry)];
  return own !== undefined && (outcome === own || outcome === "both-failed");
}
