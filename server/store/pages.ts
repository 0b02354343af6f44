import { type Selectable, sql } from "kysely";
import type { Db } from "./database.ts";
import { PRIMARY_KEYS, type Tables } from "./tables.ts";

export type LastingTable = keyof typeof PRIMARY_KEYS;

/** A page is small, because one replay can be a megabyte. */
const PAGE_ROWS = 200;

/** A whole table in key order, without ever holding much of it. */
export async function* pagesOf<Name extends LastingTable>(
  db: Db,
  table: Name,
): AsyncGenerator<Selectable<Tables[Name]>[]> {
  const key = PRIMARY_KEYS[table] as readonly string[];
  const columns = sql.join(key.map(sql.ref));
  let after = sql``;
  for (;;) {
    const query = sql<
      Selectable<Tables[Name]>
    >`select * from ${sql.table(table)} ${after} order by ${columns} limit ${PAGE_ROWS}`;
    const { rows } = await query.execute(db);
    const last = rows.at(-1) as Record<string, unknown> | undefined;
    if (!last) return;
    yield rows;
    after = sql`where (${columns}) > (${sql.join(key.map((column) => last[column]))})`;
  }
}
