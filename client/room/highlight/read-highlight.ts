// A finished match's highlight, worked out from its replay. The page loads this when it first needs it.
import "../../platform/no-eval.ts";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { Cursor } from "../../../shared/replay/cursor.ts";
import { FeatCounter } from "../../../shared/replay/feats.ts";
import type { Replay } from "../../../shared/replay/file-format.ts";
import { readReplay } from "../../../shared/replay/read-file.ts";
import { type Climax, ClimaxFinder, clipAround, type Highlight, highlightOf } from "./highlight.ts";

function* readClip(replay: Replay, climax: Climax): Generator<void, Snapshot[]> {
  const { from, to } = clipAround(climax);
  const cursor = new Cursor(replay);
  const clip: Snapshot[] = [];
  while (!cursor.atEnd && cursor.time < to) {
    cursor.advance();
    const { round, elapsedMs } = cursor.game;
    if (round === climax.round && elapsedMs > 0 && cursor.time >= from) clip.push(cursor.snapshot());
    yield;
  }
  return clip;
}

/** Plays a new cursor to the end of a span, by default the match's, and returns the span's climax. */
export function* findClimax(
  cursor: Cursor,
  { from, to } = { from: 0, to: Infinity },
): Generator<void, Climax | null> {
  const counter = new FeatCounter(cursor.game);
  const finder = new ClimaxFinder();
  while (!cursor.atEnd && cursor.time < to) {
    cursor.advance();
    counter.count();
    if (cursor.time >= from && cursor.time <= to) finder.observe(cursor.game, counter.escaped, cursor);
    yield;
  }
  return finder.climax;
}

/** Yields after each tick, so that the caller can spread a long match over many frames. */
export function* readHighlight(file: Uint8Array): Generator<void, Highlight | null> {
  const replay = readReplay(file);
  const cursor = new Cursor(replay);
  const climax = yield* findClimax(cursor);
  return climax && highlightOf(yield* readClip(replay, climax), climax, cursor.game.outcome);
}
