import { isMinorIn } from "../games/index.ts";
import type { PlacedResult } from "../protocol/records.ts";
import type { Snapshot } from "../protocol/snapshot.ts";
import type { DeathEvent } from "../rules/state.ts";
import { type Bookmark, Cursor } from "./cursor.ts";
import type { Replay } from "./file-format.ts";

const FIRST_BOOKMARK_GAP = 64;
/** Past this many bookmarks, every other one is dropped and the gap between them doubles. */
const MAX_BOOKMARKS = 256;
/** Later deaths still play; they are only not listed. */
const MAX_LISTED_DEATHS = 1000;

export interface Death {
  tick: number;
  name: string;
  event: DeathEvent;
}

/** Asked after each tick, so that a caller can spread long work over many frames. */
export type HasTime = () => boolean;
const always: HasTime = () => true;

/**
 * Shows any tick of a replay. `survey` plays it through once, checking it and leaving bookmarks. `seek` then plays
 * on from the nearest bookmark.
 */
export class Playback {
  readonly replay: Replay;
  /** Those of minor snakes are left out. */
  readonly deaths: Death[] = [];
  readonly #surveyor: Cursor;
  #shown: Cursor;
  #bookmarks: Bookmark[];
  #bookmarkGap = FIRST_BOOKMARK_GAP;
  #surveyed = { lastTick: 0, durationMs: 0 };

  constructor(replay: Replay) {
    this.replay = replay;
    this.#surveyor = new Cursor(replay);
    this.#shown = new Cursor(replay);
    this.#bookmarks = [this.#surveyor.bookmark()];
  }

  /** The last tick surveyed so far. Ticks count from 1. */
  get lastTick(): number {
    return this.#surveyed.lastTick;
  }

  get durationMs(): number {
    return this.#surveyed.durationMs;
  }

  get hashesChecked(): number {
    return this.#surveyor.hashesChecked;
  }

  get wasCut(): boolean {
    return this.#surveyor.wasCut;
  }

  /** Plays on and checks each hash. Returns whether it reached the end; throws a refusal where the log is wrong. */
  survey(hasTime = always): boolean {
    const surveyor = this.#surveyor;
    while (!surveyor.atEnd) {
      surveyor.advance();
      this.#surveyed = { lastTick: surveyor.tick, durationMs: surveyor.time };
      this.#listDeaths();
      if (surveyor.tick % this.#bookmarkGap === 0) this.#addBookmark();
      if (!hasTime()) break;
    }
    return surveyor.atEnd;
  }

  /** Moves towards a surveyed tick. Returns whether it got there. */
  seek(tick: number, hasTime = always): boolean {
    const goal = Math.min(Math.max(1, tick), this.lastTick);
    // Start before the goal, because a bookmark does not hold the events of its own tick.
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

  /** It holds that tick only until the next seek. */
  cursorAt(tick: number): Cursor {
    this.seek(tick);
    return this.#shown;
  }

  snapshotAt(tick: number): Snapshot {
    return this.cursorAt(tick).snapshot();
  }

  /** The results as they stood where the log ends, with those who had left. */
  results(): PlacedResult[] {
    this.survey();
    return this.#surveyor.results();
  }

  #listDeaths(): void {
    const surveyor = this.#surveyor;
    for (const event of surveyor.game.events) {
      if (event.type !== "death" || this.deaths.length >= MAX_LISTED_DEATHS) continue;
      if (isMinorIn(surveyor.game, event.id)) continue;
      this.deaths.push({ tick: surveyor.tick, name: surveyor.nameOf(event.id), event });
    }
  }

  #addBookmark(): void {
    this.#bookmarks.push(this.#surveyor.bookmark());
    if (this.#bookmarks.length <= MAX_BOOKMARKS) return;
    this.#bookmarkGap *= 2;
    this.#bookmarks = this.#bookmarks.filter(({ tick }) => tick % this.#bookmarkGap === 0);
  }
}
