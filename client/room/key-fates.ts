// What became of each key before a crash. All times are on the server's clock.
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { KeyPress } from "../session/session.ts";
import type { Crash } from "./last-moments.ts";

export type Fate =
  /** It repeated or reversed the snake's direction, or too many turns were waiting. */
  | { type: "no-turn" }
  | { type: "pressed-late" }
  /** In time, but behind other turns that took the snake up to the crash. */
  | { type: "queued" }
  | { type: "unconfirmed" }
  | { type: "in-time" | "arrived-late" | "arrived-after-crash"; byMs: number };

export function fateOf({ death, snapshots, arrivals }: Crash, { direction, time, tick }: KeyPress): Fate {
  const fatal = snapshots.at(-1) as Snapshot;
  if (time >= fatal.time) return { type: "pressed-late" };
  if (tick === null) return { type: "no-turn" };
  const aimedAt = snapshots.find((snapshot) => snapshot.tick === tick);
  if (!aimedAt) return { type: "queued" };
  const arrival = arrivals?.findLast((each) => each.tick === tick && each.direction === direction);
  if (!arrival) return { type: "unconfirmed" };

  // A tick that runs late still takes a turn that came after it was due.
  const taken = aimedAt.snakes.some((snake) => snake.id === death.id && snake.direction === direction);
  const lateMs = arrival.time - aimedAt.time;
  if (taken || lateMs <= 0) return { type: "in-time", byMs: Math.max(0, -lateMs) };
  if (arrival.time >= fatal.time) return { type: "arrived-after-crash", byMs: arrival.time - fatal.time };
  return { type: "arrived-late", byMs: lateMs };
}

/** To follow "reached the server". */
export function describeFate(fate: Fate): string {
  const ms = "byMs" in fate ? `${Math.round(fate.byMs)} ms` : "";
  const words: Record<Fate["type"], string> = {
    "no-turn": "not a turn",
    "pressed-late": "too late",
    queued: "behind a turn",
    unconfirmed: "not yet",
    "in-time": `${ms} early`,
    "arrived-late": `${ms} late`,
    "arrived-after-crash": `${ms} too late`,
  };
  return words[fate.type];
}
