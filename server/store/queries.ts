// What a running server asks of its database.
import type { Database } from "./database.ts";
import { claim, renew, retire } from "./leases.ts";
import { listMatches, readReplayFile } from "./matches.ts";
import { prune } from "./retention.ts";
import { listedElsewhere, placeRoom, readRoom, writeRooms } from "./rooms.ts";
import { readScores } from "./scores.ts";

const QUERIES = {
  /** Frees what a killed server left, if it is certain that none is running. */
  clearDeadLeases: async (database: Database): Promise<void> =>
    database.alone ? retire(database, "all") : undefined,
  renew,
  retire,
  claim,
  placeRoom,
  writeRooms,
  readRoom,
  listedElsewhere,
  listMatches,
  readReplayFile,
  readScores,
  prune,
  close: (database: Database): Promise<void> => database.close(),
};

export type QueryName = keyof typeof QUERIES;
export type ArgumentsOf<Name extends QueryName> =
  Parameters<(typeof QUERIES)[Name]> extends [Database, ...infer Rest] ? Rest : never;
export type AnswerOf<Name extends QueryName> = Awaited<ReturnType<(typeof QUERIES)[Name]>>;

/** Runs a query, wherever the database is open. */
export type Ask = <Name extends QueryName>(name: Name, ...args: ArgumentsOf<Name>) => Promise<AnswerOf<Name>>;

export function askDirectly(database: Database): Ask {
  return (name, ...args) => (QUERIES[name] as (...all: unknown[]) => Promise<never>)(database, ...args);
}
