import { mkdirSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from "kysely";
import Libsql from "libsql";
import { LRUCache } from "lru-cache";
import type { Database, Db, Use } from "./database.ts";
import { IN_MEMORY } from "./location.ts";
import { notify } from "./notices.ts";
import { backUp } from "./sqlite-backup.ts";
import {
  announcePresence,
  checkInBackground,
  hasLog,
  inspect,
  openToRead,
  watchFiles,
} from "./sqlite-file.ts";
import { readingTextAsBytes } from "./sqlite-text.ts";
import type { Tables } from "./tables.ts";

const LOCK_WAIT_MS = { server: 500, command: 10_000, source: 10_000 };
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
  const statements = new LRUCache<string, SqliteStatement>({
    max: CACHED_STATEMENTS,
    memoMethod: (query) => connection.prepare(query) as SqliteStatement,
  });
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
      return query === "begin" ? begin : statements.memo(query);
    },
  };
}

/** Moves all that is in the write-ahead log into the file. It cannot while another program reads an earlier moment. */
async function emptyLog(db: Db): Promise<boolean> {
  const result = await sql<{ log: number; checkpointed: number }>`pragma wal_checkpoint(truncate)`
    .execute(db)
    .catch(() => null);
  return result?.rows.every(({ log, checkpointed }) => log === checkpointed) ?? false;
}

export function openSqlite(location: string, use: Use): Database {
  // Absolute, or libsql would take some names for URLs.
  const file = location === IN_MEMORY ? null : resolve(location);
  const isReadOnly = file && use === "source";
  // Asked first, because inspecting makes a log of its own, which stays until that connection is collected.
  const isLogged = isReadOnly ? hasLog(file) : false;
  if (file) {
    inspect(file);
    mkdirSync(dirname(file), { recursive: true });
  }
  const connection = isReadOnly
    ? openToRead(file, isLogged)
    : new Libsql(file ?? IN_MEMORY, { timeout: LOCK_WAIT_MS[use] });
  if (!isReadOnly) connection.exec(SET_UP);
  // The first read creates the log's file.
  connection.exec("select count(*) from sqlite_master");
  const checkFiles = file ? watchFiles(realpathSync(file)) : null;
  const presence = file && use === "server" ? announcePresence(realpathSync(file)) : null;
  const db = new Kysely<Tables>({
    dialect: new SqliteDialect({ database: forKysely(connection) }),
    plugins: [readingTextAsBytes(connection)],
  });
  const stopCheck = file && use === "server" ? checkInBackground(file) : null;

  return {
    db,
    now: sql<number>`cast(unixepoch('subsec') * 1000 as integer)`,
    bytesType: "blob",
    // A writer has the whole database locked already.
    lockRows: sql``,
    lockSchema: sql`select 1`,
    lockPlayers: () => sql`select 1`,
    hasTable: (name) => sql`exists (select 1 from sqlite_master where type = 'table' and name = ${name})`,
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
    async backUp(version) {
      if (file) backUp(connection, file, version);
    },
    async close() {
      await stopCheck?.();
      if (file && !isReadOnly && !(await emptyLog(db)) && use === "server")
        notify(
          "warn",
          { file },
          "the latest writes are still in the -wal file, so keep it with the database",
        );
      await db.destroy();
      presence?.leave();
    },
  };
}
