import type { Database, Db } from "./database.ts";
import { hasTable, migrateIn, versionOf } from "./migrate.ts";
import { pagesOf } from "./pages.ts";
import { type LastingTable, PRIMARY_KEYS } from "./tables.ts";

const TABLES = Object.keys(PRIMARY_KEYS) as LastingTable[];
const PASSING_TABLES = ["migrations", "nodes", "orders", "answers", "player_changes"];

/** The copy has no servers yet, so nobody owns its rooms. */
function forCopy(row: object): object {
  const columns = Object.entries(row).map(([name, value]) => [
    name,
    name === "owner" ? null : value instanceof ArrayBuffer ? new Uint8Array(value) : value,
  ]);
  return Object.fromEntries(columns);
}

async function tablesIn(database: Database, db: Db): Promise<LastingTable[]> {
  const tables: LastingTable[] = [];
  for (const table of TABLES) if (await hasTable(database, db, table)) tables.push(table);
  return tables;
}

async function copyTable(from: Db, to: Db, table: LastingTable): Promise<number> {
  let count = 0;
  for await (const rows of pagesOf(from, table)) {
    await to
      .insertInto(table)
      .values(rows.map(forCopy) as never)
      .execute();
    count += rows.length;
  }
  return count;
}

/**
 * Copies one moment of a database, which may be in use, into an empty one: all or nothing. Returns rows by table.
 * The copy has its source's schema, so the release that made the source opens it, unless the target had a later one.
 */
export function copyDatabase(source: Database, target: Database): Promise<Record<string, number>> {
  return target.write(async (to) => {
    for (const table of await tablesIn(target, to)) {
      // A server that has only been started holds nothing but its key, and the source's takes that one's place.
      if (table === "owner_key") await to.deleteFrom(table).execute();
      if (await to.selectFrom(table).selectAll().limit(1).executeTakeFirst())
        throw new Error(`The target already holds ${table}. Copy into an empty database.`);
    }
    return source.snapshot(async (from) => {
      const [sourceSchema, targetSchema] = [await versionOf(source, from), await versionOf(target, to)];
      // Older rows must go through the later migrations, so the empty tables are made again.
      if (targetSchema > sourceSchema) {
        for (const table of [...TABLES, ...PASSING_TABLES].reverse())
          await to.schema.dropTable(table).ifExists().execute();
      }
      await migrateIn(target, to, sourceSchema);
      const copied: Record<string, number> = {};
      for (const table of await tablesIn(source, from)) copied[table] = await copyTable(from, to, table);
      await migrateIn(target, to, targetSchema);
      return copied;
    });
  });
}
