// What must be known of a SQLite file before it is written to.
import { type ChildProcess, execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, realpathSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import Libsql from "libsql";
import { builtFile } from "../lib/system.ts";
import { FILES_GONE } from "./location.ts";
import { refuseNewer } from "./migrate.ts";
import { notify } from "./notices.ts";

const WAIT_MS = 2000;
/** Reading this much does not hold up a start. */
const SMALL_BYTES = 8 * 2 ** 20;
const CHECK_AFTER_MS = 1000;
const DAMAGE = /^SQLITE_(CORRUPT|NOTADB)/;
const CHECKER = builtFile("store/sqlite-check");

export const hasLog = (file: string): boolean =>
  ["-wal", "-journal"].some((suffix) => existsSync(realpathSync(file) + suffix));

/**
 * A connection that leaves the file and its folder as they are. An ordinary one would move an existing log into the
 * file, and a read-only one would leave a new, empty log behind.
 */
export function openToRead(file: string, isLogged = hasLog(file)): Libsql.Database {
  return new Libsql(isLogged ? `${pathToFileURL(file)}?mode=ro` : file, { timeout: WAIT_MS });
}

const isSmall = (file: string): boolean => statSync(file).size <= SMALL_BYTES;

function damaged(cause: string): Error {
  return new Error(
    `it is damaged (${cause.replace(/\s+/g, " ")}); restore a backup, or move it aside to start afresh`,
  );
}

/** Throws if the file is not fit for use. Only a small one has every page read, unless that is asked for. */
export function inspect(file: string, everyPage = false): void {
  if (!existsSync(file)) return;
  if (statSync(file).isDirectory()) throw new Error("it is a folder; name a file in it");
  const connection = openToRead(file);
  const column = <T>(query: string): T[] => connection.prepare(query).pluck().all() as T[];
  try {
    const [verdict = "ok"] = everyPage || isSmall(file) ? column<string>("pragma quick_check(1)") : [];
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
 * Reads every page of a large file while the server runs, and returns what stops that. It takes a process, because a
 * thread could not be interrupted, and would hold up the server's end.
 */
export function checkInBackground(file: string): () => Promise<void> {
  if (isSmall(file)) return async () => {};
  let child: ChildProcess | undefined;
  const timer = setTimeout(() => {
    child = execFile(process.execPath, [CHECKER, file], { windowsHide: true }, (error, cause) => {
      if (cause)
        notify("error", { file, cause }, "the database failed its check; games go on with what can be read");
      else if (!error) notify("info", { file }, "the database passed its check");
    });
  }, CHECK_AFTER_MS).unref();
  return async () => {
    clearTimeout(timer);
    if (child?.kill()) await once(child, "exit");
  };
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
