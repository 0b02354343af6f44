// What the server keeps of a player's workshop: programs, their versions and tests, and the lessons passed.
import type { Program } from "./program.ts";

export const KEPT_LIMITS = {
  programs: 30,
  removedPrograms: 10,
  /** For each program. */
  unnamedVersions: 20,
  namedVersions: 20,
  tests: 30,
  nameLength: 40,
  momentLength: 60_000,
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
