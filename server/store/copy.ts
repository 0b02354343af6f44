import type { Database } from "./database.ts";
import { type LastingTable, pagesOf } from "./pages.ts";
import { PRIMARY_KEYS } from "./tables.ts";

const TABLES = Object.keys(PRIMARY_KEYS) as LastingTable[];

/** The copy has no servers yet, so nobody owns its rooms. */
function forCopy(row: object): object {
  const columns = Object.entries(row).map(([name, value]) => [
    name,
    name === "owner" ? null : value instanceof ArrayBuffer ? new Uint8Array(value) : value,
  ]);
  return Object.fromEntries(columns);
}

/** Copies one moment of a database, which may be in use, into an empty one: all or nothing. Returns rows by table. */
export function copyDatabase(source: Database, target: Database): Promise<Record<string, number>> {
  return target.write(async (to) => {
    for (const table of TABLES) {
      if (await to.selectFrom(table).selectAll().limit(1).executeTakeFirst())
        throw new Error(`The target already holds ${table}. Copy into an empty database.`);
    }
    return source.snapshot(async (from) => {
      const copied: Record<string, number> = {};
      for (const table of TABLES) {
        let count = 0;
        for await (const rows of pagesOf(from, table)) {
          await to
            .insertInto(table)
            .values(rows.map(forCopy) as never)
            .execute();
          count += rows.length;
        }
        copied[table] = count;
      }
      return copied;
    });
  });
}
