// Removes rows in small transactions, so that checkpoints get their turn in between.
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { type RawBuilder, sql } from "kysely";
import { nextCut, shareOf } from "../workload/fair-share.ts";
import type { Database } from "./database.ts";
import { type LastingTable, PRIMARY_KEYS } from "./tables.ts";

const FOUND_ROWS = 10_000;
const REMOVED_ROWS = 100;

type Sql = RawBuilder<unknown>;
type Row = Record<string, unknown>;

/** A table whose rows each have a payer. */
export interface Shelf {
  table: LastingTable;
  /** Tables whose rows begin with the same key, and go with it. */
  parts?: readonly LastingTable[];
  /** An `order by` that puts first the rows that matter least. */
  order: Sql;
  /** Which rows may go at all. */
  removable?: Sql;
  /** The keys of rows that must stay, where there are too many for a condition. */
  spared?: ReadonlySet<unknown>;
}

const ONE = sql`1`;
const ANY = sql`true`;

/** Removes these rows in the shelf's order, until they weigh `amount` or none is left. Returns their weight. */
export async function removeWhere(
  { db, write }: Database,
  { table, parts = [], order, removable = ANY, spared = new Set() }: Shelf,
  condition: Sql,
  amount = Infinity,
  weight: Sql = ONE,
): Promise<number> {
  const key = PRIMARY_KEYS[table];
  const columns = sql.join(key.map(sql.ref));
  const from = sql`from ${sql.table(table)} where ${removable}`;
  const limit = Math.min(Math.ceil(amount), FOUND_ROWS) + spared.size;
  const find = sql<Row>`select ${columns}, ${weight} as weight
    ${from} and ${condition} order by ${order} limit ${limit}`;
  const isRow = (row: Row): Sql =>
    sql.join(
      key.map((column) => sql`${sql.ref(column)} = ${row[column]}`),
      sql` and `,
    );

  let removed = 0;
  for (;;) {
    const { rows } = await find.execute(db);
    const doomed: Row[] = [];
    for (const row of rows) {
      if (removed >= amount || spared.has(row[key[0]])) continue;
      doomed.push(row);
      // A damaged row weighs nothing.
      removed += Number(row.weight) || 0;
    }
    let deleted = 0;
    for (let start = 0; start < doomed.length; start += REMOVED_ROWS) {
      const some = sql.join(doomed.slice(start, start + REMOVED_ROWS).map(isRow), sql` or `);
      deleted += await write(async (trx) => {
        const { rows: gone } = await sql<Row>`delete ${from} and (${some}) returning ${columns}`.execute(trx);
        for (const part of gone.length > 0 ? parts : [])
          await sql`delete from ${sql.table(part)} where ${sql.join(gone.map(isRow), sql` or `)}`.execute(
            trx,
          );
        return gone.length;
      });
      await yieldToOthers();
    }
    if (removed >= amount || rows.length < limit || deleted === 0) return removed;
  }
}

/** Removes rows until all together weigh at most `most`. The heaviest payer's go first. */
export async function evict(
  database: Database,
  shelf: Shelf,
  most: number,
  weight: Sql = ONE,
): Promise<void> {
  const select = async (query: Sql): Promise<Row[]> => (await query.execute(database.db)).rows as Row[];
  const sum = sql`sum(${weight}) as total from ${sql.table(shelf.table)}`;
  const [all] = await select(sql`select ${sum}`);
  let excess = Number(all?.total) - most;
  if (excess <= 0) return;

  const heavy = await select(
    sql`select payer, ${sum} where payer is not null group by payer having sum(${weight}) > ${shareOf(most)}`,
  );
  const held = new Map(heavy.map(({ payer, total }) => [payer as string, Number(total)]));
  while (excess > 0) {
    const { payer, amount } = nextCut(held, excess, most);
    const whose = payer === null ? ANY : sql`payer = ${payer}`;
    const removed = await removeWhere(database, shelf, whose, amount, weight);
    if (payer === null) return;
    excess -= removed;
    held.set(payer, removed < amount ? 0 : (held.get(payer) as number) - removed);
  }
}
