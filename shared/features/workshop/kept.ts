// What the server keeps of a player's workshop: programs, their versions and tests, and the lessons passed.
import { Refusal } from "../../refusal.ts";
import { msg } from "../../words.ts";
import { MAX_SOURCE_LENGTH, type Program } from "./program.ts";

export const KEPT_LIMITS = {
  programs: 30,
  removedPrograms: 10,
  /** For each program. */
  unnamedVersions: 20,
  namedVersions: 20,
  tests: 30,
  nameLength: 40,
  momentLength: 60_000,
  /** The last time that a `Date` can hold. */
  latestTime: 8.64e15,
  /** The writers that a history remembers. */
  writers: 20,
  bytesPerPlayer: 4 * 1024 * 1024,
  /** Joined players keep the work of both, up to this much. */
  bytesAfterJoining: 16 * 1024 * 1024,
  /** Of all players together. */
  bytes: 1024 * 1024 * 1024,
};

interface Item {
  id: string;
  /** When it was made, or for a program last changed, in milliseconds since 1970. */
  at: number;
}

export interface KeptProgram extends Item, Program {
  kind: "program";
  name: string;
  /** It was deleted, and can still be brought back. */
  isRemoved: boolean;
}

export interface Version extends Item, Program {
  kind: "version";
  /** Its program's id. */
  program: string;
  /** Counts from 1 in each program. */
  number: number;
  /** Empty unless the player has named it. Only unnamed versions are thinned out. */
  name: string;
}

export interface KeptTest extends Item {
  kind: "test";
  program: string;
  name: string;
  /** The position to play from, as text that only the page reads. */
  moment: string;
}

/** Its id is the lesson's. */
interface PassedLesson extends Item {
  kind: "lesson";
}

export type Kept = KeptProgram | Version | KeptTest | PassedLesson;

export function checkSourceLength(source: string): void {
  const most = MAX_SOURCE_LENGTH;
  if (source.length > most)
    throw new Refusal("bad-request", msg("A program can have at most {most} characters."), { most });
}

/** Who has changed an item, the latest last. A writer is one visit to the page, and counts its own changes. */
type History = [writer: string, count: number][];

/** An item as it is after a change, or `null` if the change deletes it. */
export interface Change {
  id: string;
  item: Kept | null;
  history: History;
}

/** Whether `later` is the same change as `earlier`, or was made with it in view. */
export function follows(later: Change, earlier: Change): boolean {
  const [lastWriter, lastCount = 0] = earlier.history.at(-1) ?? [];
  return later.history.some(([writer, count]) => writer === lastWriter && count >= lastCount);
}

/** Whether a change can take another's place. It cannot if it is older, or if that would lose a program's text. */
export function replaces(change: Change, held: Change): boolean {
  if (follows(held, change)) return false;
  if (follows(change, held)) return true;
  if (held.item?.kind !== "program") return change.item !== null;
  return change.item?.kind === "program" && change.item.source === held.item.source;
}

/** What `GET /api/me/workshop` answers. */
export interface KeptWork {
  /** The player's id, then those of the players who have joined them. */
  players: [string, ...string[]];
  changes: Change[];
}

/** What `POST /api/me/workshop` answers. `held` is what the server keeps instead, if the change could not replace it. */
export interface Receipt {
  held: Change | null;
}
