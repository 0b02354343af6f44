// The turns before a crash that the network held up. All times are on the server's clock.
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Direction } from "../../../shared/rules/geometry.ts";
import type { KeyPress } from "../../session/session.ts";
import type { Crash } from "./recorder.ts";

/** A turn that was pressed in time for its tick, and reached the server after it. */
export interface LateTurn {
  direction: Direction;
  tick: number;
  lateMs: number;
}

/** How many moves before a crash a late turn can still be its cause. */
const BLAME_MOVES = 3;

/** How long after its tick a turn arrived, or after the crash if it missed that too; `null` if it was not held up. */
export function latenessOf(
  { death, snapshots, arrivals }: Crash,
  { direction, time, tick }: KeyPress,
): number | null {
  const fatal = snapshots.at(-1) as Snapshot;
  const aimedAt = snapshots.find((snapshot) => snapshot.tick === tick);
  const arrival = arrivals?.findLast((each) => each.tick === tick && each.direction === direction);
  if (time >= fatal.time || !aimedAt || !arrival) return null;
  // A tick that runs late still takes a turn that came after it was due.
  const wasTaken = aimedAt.snakes.some((snake) => snake.id === death.id && snake.direction === direction);
  if (wasTaken || arrival.time <= aimedAt.time) return null;
  return arrival.time - (arrival.time >= fatal.time ? fatal : aimedAt).time;
}

/** The oldest first. */
export function lateTurnsOf(crash: Crash): LateTurn[] {
  const { tick: crashTick, ticksPerMove } = crash.snapshots.at(-1) as Snapshot;
  return crash.presses.flatMap((press) => {
    const { direction, tick } = press;
    const lateMs = latenessOf(crash, press);
    return lateMs !== null && crashTick - tick <= BLAME_MOVES * ticksPerMove
      ? { direction, tick, lateMs }
      : [];
  });
}
