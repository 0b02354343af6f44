import type { Database, Db } from "./database.ts";
import type { EndedMatch, PaidRecord, Verdict } from "./room-write.ts";
import type { LastingTable, Tables } from "./tables.ts";
import type { Cast, OlderRoom } from "./who-played.ts";

/** A table whose rows each show a name, and link to a match. */
type ScoreTable = {
  [Name in LastingTable]: Tables[Name] extends { name: string; match_id: string | null } ? Name : never;
}[LastingTable];

/** A feature's part in the database's thread. `app/stored-features.ts` lists them. */
export interface StoredFeature {
  /** Add their types to `Queries` too, so that they can be asked for by name. */
  queries: Record<string, (store: Store, ...args: never[]) => Promise<unknown>>;
  /** Called once for each match, in the transaction that stores it. */
  addMatches?(trx: Db, matches: readonly EndedMatch[]): Promise<void>;
  /** Called with what directors have recorded, in their rooms' transaction. A record may come twice. */
  addRecords?(trx: Db, records: readonly PaidRecord[]): Promise<void>;
  /** Called for each room from before schema 8, perhaps more than once, and before its matches are cleared away. */
  adoptRoom?(store: Store, older: OlderRoom): Promise<void>;
  /** What to tell the players of a match that has just been stored. */
  judge?(database: Database, match: EndedMatch): Promise<Verdict>;
  /** Gives `to` all that `from` has, keeping the better of any two. No match is stored meanwhile. */
  joinPlayers?(trx: Db, from: string, to: string): Promise<void>;
  /** Removes all that it keeps of a player, but for a ban. */
  erasePlayer?(trx: Db, player: string): Promise<void>;
  /** All that it keeps of a player, as fields to show them. */
  describePlayer?(db: Db, player: string): Promise<Record<string, unknown>>;
  /** Its tables with an indexed column `player`. A player who has a row in one is not forgotten. */
  playersIn?: readonly LastingTable[];
  /** A table with a row for each room that has been played in, which outlasts the room's matches. */
  playedRoomsIn?: LastingTable;
  /** Clears old rows away. Rooms go if they have not been used since `unusedSince`. */
  prune?(database: Database, now: number, unusedSince: number): Promise<void>;
  /** The ids of matches that must not be cleared away, of all that may take `allBytes`. */
  keptMatches?(database: Database, allBytes: number): Promise<(string | null)[]>;
  /** Called in the transaction that begins a name's removal. */
  nameRemoved?(trx: Db, name: string): Promise<void>;
  /** Who is who in its records, from which an erased player's name is taken out. */
  cast?: Cast;
  /** Its score board, from which names and scores can be removed. */
  board?: ScoreTable;
  /** A column of JSON from which names can be removed. */
  namesIn?: { table: LastingTable; column: string };
}

/** What a query is given: the database, and the features that keep rows in it. */
export interface Store extends Database {
  readonly features: readonly StoredFeature[];
}

export const boardTables = ({ features }: Store): ScoreTable[] =>
  features.flatMap(({ board }) => board ?? []);
