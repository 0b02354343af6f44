// What is made from a finished daily run: its fingerprint and its ghost.

import { hash } from "node:crypto";
import { ByteWriter } from "../../../shared/protocol/deltas/bytes.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { Cursor } from "../../../shared/replay/cursor.ts";
import { writeReplay } from "../../../shared/replay/file-format.ts";
import { type Entry, entryCodec, readLog } from "../../../shared/replay/log.ts";
import type { EndedMatch } from "../../store/room-write.ts";
import { rankedDayOf } from "./course.ts";

/** Two people may reach the first few fruit by one path, but hardly this many. */
const TELLING_FRUIT = 10;

/**
 * What two ranked daily runs share if they are the same run: the day, and the path that the snake took. Of a run with
 * many fruit, the path after the last one is left out, or a copy could differ by stopping a moment sooner.
 */
export function fingerprintOf(match: EndedMatch): string | null {
  const day = rankedDayOf(match);
  if (!day || match.records.length === 0) return null;
  try {
    return hash("sha256", `${day} ${pathOf(match)}`, "base64url");
  } catch (error) {
    // A log that does not play is like no other, and its score was earned all the same.
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function pathOf(match: EndedMatch): number[] {
  const cursor = new Cursor(match);
  const path: number[] = [];
  const eatenAt: number[] = [];
  for (let score = 0; !cursor.atEnd; ) {
    cursor.advance();
    const [snake] = cursor.game.snakes;
    if (snake?.body && snake.body.head !== path.at(-1)) path.push(snake.body.head);
    if (snake && snake.score > score) eatenAt.push(path.length);
    score = snake?.score ?? score;
  }
  return eatenAt.length >= TELLING_FRUIT ? path.slice(0, eatenAt.at(-1)) : path;
}

/** A log that plays the same, without names or the wait for a first key. So its size follows the time played. */
function ghostLog(log: Uint8Array): Uint8Array {
  const writer = new ByteWriter();
  let last: Entry | undefined;
  for (const entry of readLog(log)) {
    const isIdle = entry.type === "aim" && last?.type !== "turn";
    if (isIdle || entry.type === "badge" || entry.type === "hash") continue;
    entryCodec.write(writer, entry);
    last = entry;
  }
  return writer.bytes();
}

export const ghostFileOf = (match: EndedMatch): Uint8Array =>
  writeReplay({ ...match, log: ghostLog(match.log) });
