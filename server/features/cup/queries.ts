// Finished cups, each as one record.
import { sql } from "kysely";
import { z } from "zod";
import type { CupRecord, CupRow } from "../../../shared/features/cup/cup.ts";
import { required } from "../../store/damage.ts";
import { type Database, type Db, inChunks } from "../../store/database.ts";
import { evict, removeWhere, type Shelf } from "../../store/eviction.ts";
import type { StoredFeature } from "../../store/feature.ts";
import { anObject, checked, named, people } from "../../store/records.ts";
import { hidingRemoved } from "../../store/renaming.ts";
import type { PaidRecord } from "../../store/room-write.ts";
import type { Paid } from "../../store/tables.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    /** `record` is a `CupRecord`. */
    cups: Paid & { id: string; ended_at: number; record: string };
  }
}

export const KEPT_CUPS = { count: 20_000, bytes: 256 * 2 ** 20 };

const CUP_SHAPE = named.extend({
  id: z.string(),
  table: people,
  games: z.array(z.object({ results: z.array(anObject) })),
});

/** A cup that was stored without places had no shared ones. */
const withPlace = (row: CupRow, index: number): CupRow =>
  row.place ? row : { ...row, place: index + 1, placeBefore: index + 1 };

function asCup({ record }: { record: string }): CupRecord {
  const cup: CupRecord = checked(CUP_SHAPE, JSON.parse(record));
  return { ...cup, table: cup.table.map(withPlace) };
}

function addCups(trx: Db, records: readonly PaidRecord[]): Promise<void> {
  const rows = records
    .filter(({ feature }) => feature === "cup")
    .map(({ data, payer }) => {
      const { id, endedAt } = data as CupRecord;
      return { id, payer, ended_at: endedAt, record: JSON.stringify(data) };
    });
  return inChunks(rows, (chunk) =>
    trx
      .insertInto("cups")
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

async function readCup({ db }: Database, id: string): Promise<CupRecord | null> {
  const row = await db.selectFrom("cups").select(["id", "record"]).where("id", "=", id).executeTakeFirst();
  return row ? required("cups", row, asCup) : null;
}

async function pruneCups(database: Database, _now: number, unusedSince: number): Promise<void> {
  const cups: Shelf = { table: "cups", order: sql`ended_at` };
  await removeWhere(database, cups, sql`ended_at < ${unusedSince}`);
  await evict(database, cups, KEPT_CUPS.count);
  await evict(database, cups, KEPT_CUPS.bytes, sql`octet_length(record)`);
}

const QUERIES = { readCup: hidingRemoved(readCup) };

declare module "../../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedCups: StoredFeature = {
  queries: QUERIES,
  addRecords: addCups,
  prune: pruneCups,
  namesIn: { table: "cups", column: "record" },
};
