// What became of each key before a crash. All times are on the server's clock.
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Direction } from "../../../shared/rules/geometry.ts";
import type { KeyPress } from "../../session/session.ts";
import type { Crash } from "./recorder.ts";

const KEYS_LISTED = 4;

type KeyTiming =
  /** No turn was sent: the key repeated or reversed the snake's direction, or too many turns were waiting. */
  | { type: "no-turn" }
  | { type: "pressed-late" }
  /** Pressed in time, but earlier turns used up the moves that were left before the crash. */
  | { type: "queued" }
  | { type: "unconfirmed" }
  | { type: "in-time" | "arrived-late" | "arrived-after-crash"; byMs: number };

export function timingOf(
  { death, snapshots, arrivals }: Crash,
  { direction, time, tick }: KeyPress,
): KeyTiming {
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

export interface TimedKey {
  direction: Direction;
  /** Negative for a key that was pressed after the crash. */
  beforeCrashMs: number;
  timing: KeyTiming;
}

/** The last few keys around a crash, the oldest first. */
export function lastKeysOf(crash: Crash): TimedKey[] {
  const crashedAt = (crash.snapshots.at(-1) as Snapshot).time;
  return crash.presses.slice(-KEYS_LISTED).map((press) => ({
    direction: press.direction,
    beforeCrashMs: crashedAt - press.time,
    timing: timingOf(crash, press),
  }));
}

/** The words for the "Reached server" column. */
export function describeTiming(timing: KeyTiming): string {
  const ms = "byMs" in timing ? `${Math.round(timing.byMs)} ms` : "";
  const words: Record<KeyTiming["type"], string> = {
    "no-turn": "not a turn",
    "pressed-late": "too late",
    queued: "behind a turn",
    unconfirmed: "not yet",
    "in-time": `${ms} early`,
    "arrived-late": `${ms} late`,
    "arrived-after-crash": `${ms} too late`,
  };
  return words[timing.type];
}
