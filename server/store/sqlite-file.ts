// What must be known of a SQLite file before it is written to.
import { existsSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import Libsql from "libsql";
import { FILES_GONE } from "./location.ts";
import { refuseNewer } from "./migrate.ts";

const WAIT_MS = 2000;
const DAMAGE = /^SQLITE_(CORRUPT|NOTADB)/;

function damaged(cause: string): Error {
  return new Error(
    `it is damaged (${cause.replace(/\s+/g, " ")}); restore a backup, or move it aside to start afresh`,
  );
}

/** Read-only, because even closing an ordinary connection can write to the file. */
export function inspect(file: string): void {
  if (!existsSync(file)) return;
  if (statSync(file).isDirectory()) throw new Error("it is a folder; name a file in it");
  const connection = new Libsql(`${pathToFileURL(file)}?mode=ro`, { timeout: WAIT_MS });
  const column = <T>(query: string): T[] => connection.prepare(query).pluck().all() as T[];
  try {
    const [verdict = "ok"] = column<string>("pragma quick_check(1)");
    if (verdict !== "ok") throw damaged(verdict);
    const tables = column<string>("select name from sqlite_master where type = 'table'");
    if (tables.length === 0) return;
    if (!tables.includes("migrations") || !tables.includes("rooms"))
      throw new Error("it is another program's database; choose another file");
    refuseNewer(Math.max(...column<number>("select version from migrations")));
  } catch (error) {
    throw error instanceof Libsql.SqliteError && DAMAGE.test(error.code) ? damaged(error.message) : error;
  } finally {
    connection.close();
  }
}

/**
 * SQLite goes on writing to an open file that has been deleted, and all of that is lost when it closes. This returns
 * a check, which throws unless the database and its log are still the files that they are now.
 */
export function watchFiles(file: string): () => void {
  const identify = (): string =>
    [file, `${file}-wal`].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino).join();
  const opened = identify();
  return () => {
    if (identify() !== opened) throw new Error(FILES_GONE);
  };
}

/**
 * Every server holds a shared lock on a file beside the database, which the system drops when it dies. So a
 * server that can lock it alone need not wait for the last one's leases to run out.
 */
export function announcePresence(file: string): { alone: boolean; leave(): void } {
  const lock = new Libsql(`${file}-lock`);
  let alone = true;
  try {
    lock.exec("begin exclusive; rollback");
  } catch {
    alone = false;
  }
  lock.exec(`pragma busy_timeout = ${WAIT_MS}; begin; select count(*) from sqlite_master`);
  return { alone, leave: () => lock.close() };
}
