// A room's lasting record, as its routes answer. It has people only: no computer snakes, programs or erased players.
// An id is that of the room's standings, and a time is in milliseconds since 1970.

import type { Look } from "../../protocol/constants.ts";
import type { PresetId } from "../../rules/presets.ts";

/** A longer gap between two matches ends an evening. */
export const EVENING_GAP_MS = 6 * 60 * 60_000;

/** Someone of whom only a name was kept has no look. */
export interface Person extends Partial<Look> {
  id: string;
  name: string;
}

/** Finished matches, against anyone. A win is one that the results showed, so a team or a co-op game has several. */
export interface Played {
  played: number;
  won: number;
}

export interface ClubPerson extends Person, Played {
  /** Cups won, shared ones included. */
  cups: number;
  /** House rules count for the preset that they started from. */
  games: Partial<Record<PresetId, Played>>;
  /** Wins in a row up to now, in matches against other people. */
  run: number;
  bestRun: number;
  lastPlayedAt: number;
  /** Matches that only the standings of an older release remembered. They are in no other figure. */
  earlier?: Played;
}

/** Two people who have played against each other. */
export interface HeadToHead {
  ids: [string, string];
  /** How often each had the better place. */
  ahead: [number, number];
  /** How often they shared one. */
  level: number;
}

/** A line in the table of a season or an evening, which is ordered by points, then cups, then wins. */
export interface TableRow extends Person, Played {
  /** From 1. Those who are level in all three share one. */
  place: number;
  /** One for each person that they finished ahead of, in each match. */
  points: number;
  cups: number;
}

/** The highest score under a game's own rules, the longest snake, the most cut-offs in a match, and the longest run. */
export type RecordKind = "score" | "length" | "cutOffs" | "run";

export interface ClubRecord {
  kind: RecordKind;
  /** The game in which it was set. Each has a `score` record of its own. */
  preset: PresetId;
  value: number;
  holder: Person;
  /** The figure that it beat, or `null` if it is the first. */
  previous: number | null;
  at: number;
  matchId: string;
  hasReplay: boolean;
}

interface MatchRow extends Person {
  /** From 1, counting computer snakes too. */
  place: number;
  score: number;
  won: boolean;
  team: number | null;
}

export interface ClubMatch {
  id: string;
  at: number;
  preset: PresetId;
  /** Whether the rules differed from the preset's own. */
  houseRules: boolean;
  hasReplay: boolean;
  /** Best first. */
  results: MatchRow[];
}

interface ClubCup {
  /** Its page is at `/cup/ID`, while `hasPage`. */
  id: string;
  hasPage: boolean;
  at: number;
  winners: Person[];
}

export interface Evening {
  /** From 1. */
  number: number;
  /** When its first and its last match ended. */
  startedAt: number;
  endedAt: number;
  matches: number;
  /** The number of matches of each game. */
  games: Partial<Record<PresetId, number>>;
  table: TableRow[];
  /** Oldest first. */
  cups: ClubCup[];
  /** The records that were set, each at its best of that evening, and with the figure from before it. */
  records: ClubRecord[];
}

export interface Season {
  /** From 1. */
  number: number;
  /** When its first match ended; `null` before that. */
  startedAt: number | null;
  matches: number;
  table: TableRow[];
}

/** Its table has only the first few rows. */
export interface PastSeason extends Season {
  endedAt: number;
  /** Those in first place. There are none if nobody had a point, a cup or a win, or if they have been erased. */
  winners: Person[];
}

/** The present season's points after each of its latest evenings, oldest first. */
export interface Race {
  evenings: { number: number; at: number }[];
  /** The top of the table, best first. Each has one figure for each evening. */
  lines: (Person & { points: number[] })[];
}

/** The answer to `GET /api/rooms/CODE/club/evenings?before=NUMBER`. */
export interface EveningsPage {
  /** Newest first. There are more unless the last is number 1. */
  evenings: Evening[];
}

/** The answer to `GET /api/rooms/CODE/club/evenings/NUMBER/matches?before=MATCH_ID`. */
export interface MatchesPage {
  /** Newest first. */
  matches: ClubMatch[];
  hasMore: boolean;
}

/** The answer to `GET /api/rooms/CODE/club`. It counts a room's `lastMatch` from when that is `saved`. */
export interface Club extends EveningsPage {
  /** The room's name. */
  name: string;
  /** Counts of all time. */
  counts: { matches: number; cups: number; evenings: number };
  /** By cups, and then by wins. */
  people: ClubPerson[];
  headToHead: HeadToHead[];
  records: ClubRecord[];
  lastMatch: ClubMatch | null;
  season: Season;
  /** Newest first. */
  pastSeasons: PastSeason[];
  race: Race;
  /** The number of the evening that is still going on, by the server's clock, or `null`. */
  tonight: number | null;
}

type Placed = Pick<MatchRow, "place" | "team">;

/** Team-mates are not rivals, and nor is anyone in a co-op game. */
export const areRivals = (a: Pick<Placed, "team">, b: Pick<Placed, "team">): boolean =>
  a.team === null || a.team !== b.team;

export const isAhead = (a: Placed, b: Placed): boolean => areRivals(a, b) && a.place < b.place;
