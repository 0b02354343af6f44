// A class tournament as the server shows it, and what its routes take. docs/protocol.md lists the routes.
import type { Replay } from "../../../replay/file-format.ts";
import { PRESET_IDS, PRESETS, type PresetId } from "../../../rules/presets.ts";
import type { Fault, Language, Program } from "../program.ts";

export const TOURNAMENT_LIMITS = {
  fewestEntries: 2,
  entries: 32,
  nameLetters: 40,
  gamesPerBatch: 16,
  /** Of one game's log. A longer game counts, but has no replay. */
  logBytes: 12 * 1024,
  perTeacher: 100,
  /** A player's list has the latest. */
  listed: 200,
  /** Of all tournaments together. */
  bytes: 512 * 2 ** 20,
};

/** Those in which two snakes are rivals. */
export const TOURNAMENT_GAMES: PresetId[] = PRESET_IDS.filter((id) => !PRESETS[id].settings.waves);

export interface Entry {
  /** It is never used again in its tournament. */
  id: number;
  name: string;
  language: Language;
  /** When its program was last handed in, in milliseconds since 1970. */
  enteredAt: number;
  /** It was taken out after the start. Its results stand, and it forfeits the games that it has left. */
  isRemoved: boolean;
  /** Whether the asker entered it as their own. */
  isYours: boolean;
  /** For the teacher alone, and not for a big screen: the typed name that a generated one stands for. */
  label?: string;
}

/** How a game ended. "first" and "second" name the side that won it by playing. */
export const OUTCOMES = ["first", "second", "draw", "first-failed", "second-failed", "both-failed"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Tournament {
  code: string;
  /** Empty if it has none that the asker may see. */
  name: string;
  preset: PresetId;
  /** Entries have generated names. */
  isClassroom: boolean;
  /** Pupils can enter while it is "open", and replace or withdraw their programs until it is "playing". */
  phase: "open" | "closed" | "playing" | "finished";
  openedAt: number;
  /** It fixes every board and the drawing of lots. It is 0 until the start, so nobody can prepare for a board. */
  seed: number;
  entries: Entry[];
  /** By the id of each game that has been played. */
  outcomes: Record<string, Outcome>;
  /** The code under which it was held again. */
  next: string | null;
  isTeacher: boolean;
}

export type TournamentSummary = Pick<
  Tournament,
  "code" | "name" | "preset" | "phase" | "openedAt" | "isTeacher"
> & { entries: number };

export interface NewTournament {
  name: string;
  preset: PresetId;
  /** True unless it is turned off, and always on a classroom's server. */
  isClassroom?: boolean;
  /** The server's password for creating rooms, if it has one. */
  password?: string;
}

/** `name` is the pupil's. */
export type NewEntry = Program & { name: string };

/** By entry: all for the teacher, and their own for a pupil. A removed entry has none. */
export type EnteredPrograms = Record<number, Program>;

export type Pair<T> = [first: T, second: T];

/** What the teacher's browser says of a game that it has played. */
export interface GameReport {
  id: string;
  outcome: Outcome;
  faults: Pair<Fault | null>;
  /** The bytes of the replay's log. */
  log: number[] | null;
}

export interface PlayedGame {
  /** Only the teacher and a program's author are told its fault. */
  faults: Pair<Fault | null>;
  /** It has the entries' names. There is none of a removed entry's forfeit. */
  replay: (Omit<Replay, "log"> & { log: number[] }) | null;
}
