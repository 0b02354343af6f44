// What features are told of who played: a record's cast, and an older release's room.

import type { MatchSummary } from "../../shared/protocol/records.ts";
import type { LoggedSnake } from "../../shared/replay/cast.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { SavedRoom } from "../rooms/saved.ts";
import type { Database, Db } from "./database.ts";
import type { LastingTable, Tables } from "./tables.ts";

/** One id in one record, and whose it is. `player` is `ERASED` until the name has been taken out. */
export interface CastRow {
  record: string;
  id: string;
  player: string;
  /** Its index in the record's list of results, if that list has no ids. */
  result?: number | null;
}

declare module "./tables.ts" {
  interface Tables {
    match_casts: CastRow;
  }
}

export type CastTable = { [Name in LastingTable]: Tables[Name] extends CastRow ? Name : never }[LastingTable];

/** A kind of record that names players. Its cast's rows go when their record does. */
export interface Cast {
  table: CastTable;
  /** Takes one person's name out of one record. A damaged record is left as it is. */
  unname(trx: Db, database: Database, row: CastRow): Promise<void>;
}

export interface OlderMatch extends Omit<MatchSummary, "results"> {
  /** `null` if its replay is damaged. */
  settings: Settings | null;
  /** Each with its snake, where only one snake ended under that name. */
  results: (MatchSummary["results"][number] & { snake?: LoggedSnake })[];
}

export interface OlderRoom {
  room: SavedRoom;
  payer: string | null;
  savedAt: number;
  /** The key behind each id that the room still knew. It may have been joined or erased since. */
  players: ReadonlyMap<string, string>;
  /** Oldest first. */
  matches: OlderMatch[];
}
