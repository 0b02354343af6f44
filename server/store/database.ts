import type { Kysely, RawBuilder, SqlBool } from "kysely";
import type { Tables } from "./tables.ts";

export type Db = Kysely<Tables>;

/** An open database, and the few ways in which SQLite and PostgreSQL differ. */
export interface Database {
  readonly db: Db;
  /** Milliseconds since 1970 by the database's clock, the one that all nodes share. */
  readonly now: RawBuilder<number>;
  readonly bytesType: "blob" | "bytea";
  /** Ends a `select` whose rows must not change before its transaction ends. */
  readonly lockRows: RawBuilder<unknown>;
  /** Makes other nodes' migrations wait for this transaction. */
  readonly lockSchema: RawBuilder<unknown>;
  /** Held until the transaction ends: shared to store rows under players' keys, and exclusive to change whose they are. */
  lockPlayers(mode: "shared" | "exclusive"): RawBuilder<unknown>;
  /** Whether there is a table of this name. */
  hasTable(name: string): RawBuilder<SqlBool>;
  /** Whether it is certain that no other server has this database open. Any lease in it is then a dead server's. */
  readonly alone: boolean;
  /** Every write goes through here. */
  write<T>(work: (trx: Db) => Promise<T>): Promise<T>;
  /** Reads that all see one moment. */
  snapshot<T>(work: (trx: Db) => Promise<T>): Promise<T>;
  /** Before a migration from this schema, keeps a copy for the release that made it, if the database is a file. */
  backUp(version: number): Promise<void>;
  close(): Promise<void>;
}

/** A server gives up on a slow statement and tries again; a command waits. The source of a copy is only read. */
export type Use = "server" | "command" | "source";

/** Keeps a statement under both databases' limits on parameters. */
const ROWS_PER_STATEMENT = 2000;

export async function inChunks<Row>(
  rows: readonly Row[],
  run: (chunk: Row[]) => Promise<unknown>,
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT)
    await run(rows.slice(start, start + ROWS_PER_STATEMENT));
}
