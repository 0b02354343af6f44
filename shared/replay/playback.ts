import type { Result } from "../protocol/records.ts";
import type { Snapshot } from "../protocol/snapshot.ts";
import type { DeathEvent } from "../rules/state.ts";
import { type Bookmark, Cursor } from "./cursor.ts";
import type { Replay } from "./file-format.ts";

const FIRST_BOOKMARK_GAP = 64;
/** At this many, every other one is dropped and the gap doubles. */
const MAX_BOOKMARKS = 256;
/** Later deaths still play; they are only not listed. */
const MAX_LISTED_DEATHS = 1000;

export interface Death {
  tick: number;
  name: string;
  event: DeathEvent;
}

/** Asked after each tick, so that a caller with a clock can spread long work over many turns. */
export type HasTime = () => boolean;
const always: HasTime = () => true;

/** Winners first, then by score. */
function resultsOf({ snakes, outcome }: Snapshot): Result[] {
  return snakes
    .map(({ id, name, score, bot }) => ({
      name,
      score,
      bot,
      won: outcome?.matchWinners?.includes(id) ?? false,
    }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
}

/** Any moment of a replay. One cursor surveys it once, leaving bookmarks, and another shows what is asked for. */
export class Playback {
  readonly replay: Replay;
  readonly deaths: Death[] = [];
  readonly #scout: Cursor;
  #shown: Cursor;
  #bookmarks: Bookmark[];
  #bookmarkGap = FIRST_BOOKMARK_GAP;
  #surveyed = { lastTick: 0, durationMs: 0 };

  constructor(replay: Replay) {
    this.replay = replay;
    this.#scout = new Cursor(replay);
    this.#shown = new Cursor(replay);
    this.#bookmarks = [this.#scout.bookmark()];
  }

  /** Of what has been surveyed. Ticks count from 1. */
  get lastTick(): number {
    return this.#surveyed.lastTick;
  }

  get durationMs(): number {
    return this.#surveyed.durationMs;
  }

  get hashesChecked(): number {
    return this.#scout.hashesChecked;
  }

  get wasCut(): boolean {
    return this.#scout.wasCut;
  }

  /** Plays on and checks each hash. Returns whether it reached the end; throws a refusal where the log is wrong. */
  survey(hasTime = always): boolean {
    const scout = this.#scout;
    while (!scout.atEnd) {
      scout.advance();
      this.#surveyed = { lastTick: scout.tick, durationMs: scout.time };
      this.#listDeaths();
      if (scout.tick % this.#bookmarkGap === 0) this.#addBookmark();
      if (!hasTime()) break;
    }
    return scout.atEnd;
  }

  /** Moves towards a surveyed tick. Returns whether it got there. */
  seek(tick: number, hasTime = always): boolean {
    const goal = Math.min(Math.max(1, tick), this.lastTick);
    // A bookmark holds no events, so the tick itself is always played.
    const bookmark = this.#bookmarks.findLast((each) => each.tick < goal);
    if (this.#shown.tick > goal || this.#shown.tick < (bookmark?.tick ?? 0)) {
      this.#shown = new Cursor(this.replay, bookmark);
    }
    while (this.#shown.tick < goal) {
      this.#shown.advance();
      if (!hasTime()) break;
    }
    return this.#shown.tick === goal;
  }

  snapshotAt(tick: number): Snapshot {
    this.seek(tick);
    return this.#shown.snapshot();
  }

  /** As they stood where the log ends. */
  results(): Result[] {
    this.survey();
    return resultsOf(this.#scout.snapshot());
  }

  #listDeaths(): void {
    const scout = this.#scout;
    for (const event of scout.game.events) {
      if (event.type !== "death" || this.deaths.length >= MAX_LISTED_DEATHS) continue;
      this.deaths.push({ tick: scout.tick, name: scout.nameOf(event.id), event });
    }
  }

  #addBookmark(): void {
    this.#bookmarks.push(this.#scout.bookmark());
    if (this.#bookmarks.length <= MAX_BOOKMARKS) return;
    this.#bookmarkGap *= 2;
    this.#bookmarks = this.#bookmarks.filter(({ tick }) => tick % this.#bookmarkGap === 0);
  }
}
