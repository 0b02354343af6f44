import type { Look } from "./constants.ts";

/** A set game for one player, which its room plays again and again. `day` is `YYYY-MM-DD`, by UTC. */
export type Challenge = { kind: "daily"; day: string } | { kind: "stage"; stage: string; rivalLook: Look };
