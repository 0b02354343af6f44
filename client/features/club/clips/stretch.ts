// The seconds of a replay that a clip shows.
import type { Snapshot } from "../../../../shared/protocol/snapshot.ts";
import { Cursor } from "../../../../shared/replay/cursor.ts";
import type { Replay } from "../../../../shared/replay/file-format.ts";
import type { Point } from "../../../../shared/rules/geometry.ts";
import { isSeatless } from "../../../../shared/rules/state.ts";
import { withJustCrashed } from "../../../room/highlight/crashed.ts";
import { type Climax, clipAround } from "../../../room/highlight/highlight.ts";
import { findClimax } from "../../../room/highlight/read-highlight.ts";
import { Timeline, type View } from "../../../session/view.ts";

export const CLIP_SECONDS = [2, 4, 6, 8] as const;
export const USUAL_CLIP_MS = 4000;
/** Snakes slide from where they were before their last move, so this much is read before a clip's start. */
const LEAD_IN_MS = 2000;
/** A clip goes on for this long after the last tick, so that a crash plays out. */
const AFTERMATH_MS = 1000;

export interface Choice {
  /** On the replay's clock. Without it, the clip is the match's highlight. */
  fromMs?: number;
  lengthMs: number;
  /** Whom to follow. Without it, that is whoever does the most. */
  starId?: string;
}

export interface Stretch {
  fromMs: number;
  toMs: number;
  /** When the most happens. */
  peakMs: number;
  star: { id: string; name: string } | undefined;
  /** Those who crash at the peak. */
  foilIds: string[];
  viewAt(ms: number): View;
  /** Where the star's head is, while it is on the board. */
  headAt(ms: number): Point | undefined;
}

/** The ticks of a span, for as long as the board keeps its size. Given a `round`, only those of its play. */
function* readTicks(replay: Replay, from: number, to: number, round?: number): Generator<void, Snapshot[]> {
  const cursor = new Cursor(replay);
  let ticks: Snapshot[] = [];
  while (!cursor.atEnd && cursor.time < to) {
    cursor.advance();
    yield;
    const { game, time } = cursor;
    const isOtherPlay = round !== undefined && (game.round !== round || game.elapsedMs === 0);
    if (isOtherPlay || (time < from - LEAD_IN_MS && !cursor.atEnd)) continue;
    const snapshot = cursor.snapshot();
    if (ticks[0] && (ticks[0].width !== snapshot.width || ticks[0].height !== snapshot.height)) {
      if (time > from) break;
      ticks = [];
    }
    ticks.push(snapshot);
  }
  return ticks;
}

/** A highlight of any length has the same share of itself before its climax. */
function startOfHighlight(climax: Climax, lengthMs: number): number {
  const { from, to } = clipAround(climax);
  return climax.time - ((climax.time - from) / (to - from)) * lengthMs;
}

/** Yields after each tick. It returns `null` for a replay that has none. */
export function* readStretch(replay: Replay, choice: Choice): Generator<void, Stretch | null> {
  const { fromMs: chosen, lengthMs } = choice;
  const span = chosen === undefined ? undefined : { from: chosen, to: chosen + lengthMs };
  const climax = yield* findClimax(new Cursor(replay), span);
  const start = chosen ?? (climax ? startOfHighlight(climax, lengthMs) : 0);
  const ticks = yield* readTicks(replay, start, start + lengthMs, span ? undefined : climax?.round);
  const [first, last] = [ticks[0], ticks.at(-1)];
  if (!first || !last) return null;

  const timeline = new Timeline(ticks.length);
  for (const tick of ticks) timeline.add(tick);
  const fromMs = Math.min(Math.max(start, (ticks[1] ?? first).time), last.time);
  const toMs = Math.min(fromMs + lengthMs, span ? last.time + AFTERMATH_MS : start + lengthMs);
  const cast = ticks
    .flatMap(({ snakes, time }) => (time >= fromMs ? snakes : []))
    .filter(({ alive }) => alive);
  const seated = cast.filter((snake) => !isSeatless(snake));
  const star =
    [choice.starId, climax?.starId].map((id) => cast.find((snake) => snake.id === id)).find(Boolean) ??
    seated.find(({ bot }) => !bot) ??
    seated[0];
  const events = ticks.find(({ tick }) => tick === climax?.tick)?.events ?? [];

  function viewAt(ms: number): View {
    const view = timeline.at(ms) as View;
    return withJustCrashed(view, ticks[ticks.indexOf(view.snapshot) - 1]);
  }
  return {
    fromMs,
    toMs,
    // Just before a climax, its star is still alive.
    peakMs: climax ? Math.max(fromMs, climax.time - 1) : fromMs,
    star,
    foilIds: events.flatMap(({ type, id }) => (type === "death" ? id : [])),
    viewAt,
    headAt: (ms) => viewAt(ms).snakes.find(({ snake }) => snake.id === star?.id)?.points[0],
  };
}
