// What became of each key before a crash. All times are on the server's clock.
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Direction } from "../../../shared/rules/geometry.ts";
import type { KeyPress } from "../../session/session.ts";
import type { Crash } from "./recorder.ts";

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

/** A turn that was pressed in time for its tick, and reached the server after it. */
export interface LateTurn {
  direction: Direction;
  tick: number;
  lateMs: number;
}

/** How many moves before a crash a late turn can still be its cause. */
const BLAME_MOVES = 3;

/** The turns just before a crash that the network held up, the oldest first. */
export function lateTurnsOf(crash: Crash): LateTurn[] {
  const { tick: crashTick, ticksPerMove } = crash.snapshots.at(-1) as Snapshot;
  return crash.presses.flatMap((press) => {
    const { direction, tick } = press;
    const timing = timingOf(crash, press);
    const isLate = timing.type === "arrived-late" || timing.type === "arrived-after-crash";
    return isLate && tick !== null && crashTick - tick <= BLAME_MOVES * ticksPerMove
      ? { direction, tick, lateMs: timing.byMs }
      : [];
  });
}
