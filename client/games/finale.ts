// The last seconds of a round, in a game that makes something of them.
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import { finaleMs, inFinale } from "../../shared/rules/outcome.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { t } from "../words/t.ts";
import { modeTextOf } from "./text.ts";

/** For this long, a finale is announced over the board. */
const FRESH_MS = 2500;

export interface Finale {
  /** Such as "Last 20 seconds!". */
  title: string;
  /** What has changed in the game. */
  rule: string;
  isFresh: boolean;
}

/** `null` unless a finale is under way. */
export function finaleLeftMs(snapshot: Snapshot | null | undefined, settings: Settings): number | null {
  if (!snapshot || snapshot.outcome || !modeTextOf(settings)?.finale) return null;
  const { elapsedMs } = snapshot;
  return inFinale(settings, elapsedMs) ? Math.max(0, (settings.roundMs as number) - elapsedMs) : null;
}

export const finaleBegins = (before: Snapshot | null, snapshot: Snapshot, settings: Settings): boolean =>
  finaleLeftMs(snapshot, settings) !== null && finaleLeftMs(before, settings) === null;

export const describeLastSeconds = (ms: number): string =>
  t("{count, plural, one {Last second!} other {Last # seconds!}}", { count: Math.ceil(ms / 1000) });

export function finaleOf(snapshot: Snapshot | undefined, settings: Settings): Finale | null {
  const leftMs = finaleLeftMs(snapshot, settings);
  const rule = modeTextOf(settings)?.finale;
  if (leftMs === null || !rule) return null;
  const wholeMs = finaleMs(settings);
  return { title: describeLastSeconds(wholeMs), rule: rule(), isFresh: wholeMs - leftMs < FRESH_MS };
}
