// What a controller phone feels.
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import { cutOffsIn, diedIn } from "./story/cut-offs.ts";

/** Milliseconds on, off, on and so forth. */
export const BUZZES = { eat: [15], cutOff: [40, 50, 40], crash: [220], win: [70, 60, 70, 60, 260] };

/** The buzz for the weightiest thing that happened to this snake in this tick, if anything did. */
export function buzzFor(before: Snapshot | undefined, snapshot: Snapshot, id: string): number[] | null {
  // A tick that is sent again after a reload or a cut is old news.
  if (before?.tick !== snapshot.tick - 1) return null;
  if (diedIn(snapshot, id)) return BUZZES.crash;
  if (!before.outcome && snapshot.outcome?.winners.includes(id)) return BUZZES.win;
  if (cutOffsIn(snapshot).includes(id)) return BUZZES.cutOff;
  return snapshot.events.some((event) => event.type === "eat" && event.id === id) ? BUZZES.eat : null;
}
