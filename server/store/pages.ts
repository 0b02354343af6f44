import { type Selectable, sql } from "kysely";
import type { Db } from "./database.ts";
import { keyValues, type LastingTable, PRIMARY_KEYS, type Tables } from "./tables.ts";

export type Row<Name extends LastingTable> = Selectable<Tables[Name]>;

/** A page is small, because one replay can be a megabyte. */
const PAGE_ROWS = 200;

/** A table in key order, without ever holding much of it: all of it, or what comes after one key. */
export async function* pagesOf<Name extends LastingTable>(
  db: Db,
  table: Name,
  after: unknown[] | null = null,
  pageRows = PAGE_ROWS,
): AsyncGenerator<Row<Name>[]> {
  const columns = sql.join(PRIMARY_KEYS[table].map((column) => sql.ref(column)));
  const all = db
    .selectFrom(table as LastingTable)
    .selectAll()
    .orderBy(columns)
    .limit(pageRows);
  for (let key = after; ; ) {
    const rows = await (key ? all.where(sql<boolean>`(${columns}) > (${sql.join(key)})`) : all).execute();
    const last = rows.at(-1);
    if (!last) return;
    yield rows as Row<Name>[];
    key = keyValues(table, last);
  }
}
