import type { Look } from "./constants.ts";

export interface DailyChallenge {
  kind: "daily";
  /** `YYYY-MM-DD`, by UTC. */
  day: string;
  /** Whether the day was over when the room was made. Such a room stays on that day, and nothing in it ranks. */
  late: boolean;
}

/** A set game for one player, which its room plays again and again. */
export type Challenge = DailyChallenge | { kind: "stage"; stage: string; rivalLook: Look };
