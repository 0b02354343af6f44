import { mkdirSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from "kysely";
import Libsql from "libsql";
import type { Database, Use } from "./database.ts";
import { IN_MEMORY } from "./location.ts";
import { announcePresence, inspect, watchFiles } from "./sqlite-file.ts";
import type { Tables } from "./tables.ts";

const LOCK_WAIT_MS = { server: 500, command: 10_000 };
const CACHED_STATEMENTS = 100;
const WAL_BYTES = 16 * 1024 * 1024;

/** A commit is on disk before it returns, and readers such as a backup never block it. */
const SET_UP = `pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on;
  pragma journal_size_limit = ${WAL_BYTES}`;

/**
 * libsql frees a prepared statement only when it is collected. So statements are reused, or their memory would
 * pile up; and the lock is taken through `exec`, because a prepared write that met a lock would block every commit.
 */
function forKysely(connection: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  const begin: SqliteStatement = {
    reader: false,
    all: () => [],
    iterate: () => [].values(),
    run() {
      connection.exec("begin immediate");
      return { changes: 0, lastInsertRowid: 0 };
    },
  };
  return {
    get inTransaction() {
      return connection.open && connection.inTransaction;
    },
    close: () => connection.close(),
    prepare(query) {
      // libsql would abort the process.
      if (!connection.open) throw new Error("the database has been closed");
      if (query === "begin") return begin;
      const statement = statements.get(query) ?? (connection.prepare(query) as SqliteStatement);
      statements.delete(query);
      statements.set(query, statement);
      if (statements.size > CACHED_STATEMENTS) statements.delete(statements.keys().next().value as string);
      return statement;
    },
  };
}

export function openSqlite(location: string, use: Use): Database {
  // Absolute, or libsql would take some names for URLs.
  const file = location === IN_MEMORY ? null : resolve(location);
  if (file) {
    inspect(file);
    mkdirSync(dirname(file), { recursive: true });
  }
  const connection = new Libsql(file ?? IN_MEMORY, { timeout: LOCK_WAIT_MS[use] });
  connection.exec(SET_UP);
  // The first read creates the log's file.
  connection.exec("select count(*) from sqlite_master");
  const checkFiles = file ? watchFiles(realpathSync(file)) : null;
  const presence = file && use === "server" ? announcePresence(realpathSync(file)) : null;
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: forKysely(connection) }) });

  return {
    db,
    now: sql<number>`cast(unixepoch('subsec') * 1000 as integer)`,
    bytesType: "blob",
    // A writer has the whole database locked already.
    lockRows: sql``,
    lockSchema: sql`select 1`,
    alone: presence?.alone ?? false,
    async write(work) {
      checkFiles?.();
      return db.transaction().execute(work);
    },
    snapshot: (work) =>
      db.connection().execute(async (only) => {
        await sql`begin deferred`.execute(only);
        return work(only).finally(() => sql`rollback`.execute(only));
      }),
    async close() {
      // Leaves everything in the one file. If that fails, the next start reads the log instead.
      await sql`pragma wal_checkpoint(truncate)`.execute(db).catch(() => {});
      await db.destroy();
      presence?.leave();
    },
  };
}
