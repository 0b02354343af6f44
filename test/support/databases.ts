import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, describe, inject, onTestFinished } from "vitest";
import { openDatabase } from "../../server/store/open.ts";
import { createDatabase, query } from "./postgres.ts";
import { canRun } from "./programs.ts";
import { isQuick } from "./quick.ts";
import { scratchFolder } from "./scratch.ts";

export const describeWithPostgres = describe.runIf(canRun("PostgreSQL") && !isQuick);

export const newSqliteFile = () => join(scratchFolder(onTestFinished), "snakepit.db");

/** A file of this test's own, with a database as a release left it. */
export function copyOfSchema(version) {
  const file = newSqliteFile();
  copyFileSync(`test/fixtures/schema-${version}.db`, file);
  return file;
}

/** Call in a `describe`. Its databases are on the run's one server, and are dropped afterwards. */
export function usePostgres() {
  const made = [];
  afterAll(async () => {
    for (const url of made)
      await query(inject("postgresUrl"), `drop database ${new URL(url).pathname.slice(1)} with (force)`);
  });
  async function newDatabase() {
    const url = await createDatabase(inject("postgresUrl"));
    made.push(url);
    return url;
  }
  return { newDatabase };
}

/** Defines the same tests for both databases. `newLocation` gives an empty one. */
export function onBothDatabases(define) {
  describe("on SQLite", () => define(async () => newSqliteFile()));
  describeWithPostgres("on PostgreSQL", () => define(usePostgres().newDatabase));
}

/** Open until the test ends. Given `now`, that is the database's clock. */
export async function openForTest(location, now = null) {
  const database = await openDatabase(location, "server");
  onTestFinished(() => database.close());
  if (now) Object.defineProperty(database, "now", { get: () => sql`cast(${Math.round(now())} as bigint)` });
  return database;
}
