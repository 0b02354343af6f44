// Lateness and drift from arrival times, so they include the loopback and the generator's own delay.
import { SETTINGS } from "../scenario.js";
import { median, quantile } from "../statistics.ts";
import type { RoomLog } from "./room-log.ts";

const earliest = (offsetsMs: number[]): number => Math.min(...offsetsMs);

/**
 * Where the server says when ticks were due, the most punctual tick of all relates its clock to ours, so
 * a room that is always late shows. Elsewhere each room is held to its own most punctual tick.
 */
function latenessesMs(logs: RoomLog[]): number[] {
  const clockGapMs = earliest(
    logs.map(({ offsetsMs, dueOffsetMs }) => earliest(offsetsMs) - (dueOffsetMs ?? 0)),
  );
  return logs.flatMap(({ offsetsMs, dueOffsetMs }) => {
    const onTimeMs = dueOffsetMs === null ? earliest(offsetsMs) : dueOffsetMs + clockGapMs;
    return offsetsMs.map((offsetMs) => offsetMs - onTimeMs);
  });
}

/** From the most punctual tick of the first half to that of the second, which passing delays leave alone. */
function driftMsPerSecond({ offsetsMs }: RoomLog): number {
  const half = offsetsMs.length >> 1;
  const driftMs = earliest(offsetsMs.slice(half)) - earliest(offsetsMs.slice(0, half));
  return driftMs / ((half * SETTINGS.tickMs) / 1000);
}

export function punctualityOf(logs: RoomLog[]) {
  // Too few ticks to judge by must not pass for punctual.
  if (logs.some(({ offsetsMs }) => offsetsMs.length < 2))
    return { latenessP50Ms: NaN, latenessP99Ms: NaN, driftMsPerSecond: NaN };
  const latenesses = latenessesMs(logs);
  return {
    latenessP50Ms: median(latenesses),
    latenessP99Ms: quantile(latenesses, 0.99),
    driftMsPerSecond: median(logs.map(driftMsPerSecond)),
  };
}
