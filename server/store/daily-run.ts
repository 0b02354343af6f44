import { hash } from "node:crypto";
import { Refusal } from "../../shared/refusal.ts";
import { Cursor } from "../../shared/replay/cursor.ts";
import { rankedDayOf } from "../rooms/match/spec.ts";
import type { EndedMatch } from "./room-write.ts";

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
