import { sql } from "kysely";
import type { Database, Db } from "./database.ts";
import { firstSchema } from "./migrations/001-first-schema.ts";
import { moderation } from "./migrations/002-moderation.ts";
import { cups } from "./migrations/003-cups.ts";
import { daily } from "./migrations/004-daily.ts";
import { progress } from "./migrations/005-progress.ts";
import { upkeep } from "./migrations/006-upkeep.ts";
import { players } from "./migrations/007-players.ts";
import { club } from "./migrations/008-club.ts";
import { workshop } from "./migrations/009-workshop.ts";

/** A migration's number is its place here, from 1. A released one never changes. */
const MIGRATIONS = [firstSchema, moderation, cups, daily, progress, upkeep, players, club, workshop];

export const SCHEMA_VERSION = MIGRATIONS.length;

export function refuseNewer(version: number): void {
  if (version <= SCHEMA_VERSION) return;
  throw new Error(
    `it is from a newer release of Snakepit (schema ${version}, and this release knows ${SCHEMA_VERSION}); upgrade Snakepit`,
  );
}

export async function hasTable(database: Database, db: Db, name: string): Promise<boolean> {
  const { rows } = await sql`select 1 as found where ${database.hasTable(name)}`.execute(db);
  return rows.length > 0;
}

/** It is 0 for an empty database. */
export async function versionOf(database: Database, db: Db): Promise<number> {
  if (!(await hasTable(database, db, "migrations"))) return 0;
  const rows = await db.selectFrom("migrations").select("version").execute();
  return Math.max(0, ...rows.map(({ version }) => version));
}

export async function migrateIn(database: Database, trx: Db, toVersion: number): Promise<void> {
  await database.lockSchema.execute(trx);
  await trx.schema
    .createTable("migrations")
    .ifNotExists()
    .addColumn("version", "integer", (column) => column.primaryKey())
    .execute();
  const applied = await versionOf(database, trx);
  refuseNewer(applied);
  for (const [index, migration] of MIGRATIONS.slice(0, toVersion).entries()) {
    if (index < applied) continue;
    await migration(trx, database);
    await trx
      .insertInto("migrations")
      .values({ version: index + 1 })
      .execute();
  }
}

/** One transaction, which Kysely's own migrator does not give SQLite: a kill must not leave half a schema. */
export async function migrate(database: Database, toVersion = SCHEMA_VERSION): Promise<void> {
  const version = await versionOf(database, database.db);
  if (version > 0 && version < toVersion) await database.backUp(version);
  await database.write((trx) => migrateIn(database, trx, toVersion));
}
