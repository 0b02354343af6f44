// What is common to the tables of things that a player makes, such as maps.
import { type RawBuilder, sql } from "kysely";
import { DAY_MS } from "../lib/time.ts";
import type { Database, Db } from "../store/database.ts";
import { evict, removeWhere } from "../store/eviction.ts";
import type { StoredFeature } from "../store/feature.ts";
import type { LastingTable, Paid, Tables } from "../store/tables.ts";
import { recordDevice, writeForPlayers } from "./records.ts";

/** `size` is roughly the bytes that deleting the row would free. */
export type Belonging = Paid & {
  player: string;
  id: string;
  size: number;
  saved_at: number;
  used_at: number;
};

type BelongingTable = { [Name in LastingTable]: Tables[Name] extends Belonging ? Name : never }[LastingTable];

/** What a row's keys and indexes add to its size. */
export const ROW_BYTES = 400;

/** Call this with each reading, so that things stay for as long as their player comes back. */
export async function markUsed(
  { db, write }: Database,
  table: BelongingTable,
  player: string,
  now: number,
): Promise<void> {
  const isStale = sql<boolean>`player = ${player} and used_at < ${now - DAY_MS}`;
  if (await db.selectFrom(table).select("id").where(isStale).executeTakeFirst())
    await write((trx) => trx.updateTable(table).set({ used_at: now }).where(isStale).execute());
}

/** A transaction for a device's player. Their devices take turns, so that what one has read stays true. */
export function writeAsPlayer<T>(
  database: Database,
  { device, payer }: { device: string; payer?: string },
  now: number,
  work: (trx: Db, player: string) => Promise<T>,
): Promise<T> {
  return writeForPlayers(database, async (trx) => {
    const player = await recordDevice(trx, device, now, payer);
    await trx.updateTable("players").set({ used_at: now }).where("player", "=", player).execute();
    return work(trx, player);
  });
}

/** Erases a player's rows, and clears away those that are unused or beyond the limit on all, in this `order`. */
export function upkeepOf(
  table: BelongingTable,
  order: RawBuilder<unknown>,
  limits: { bytes: number },
): Required<Pick<StoredFeature, "playersIn" | "erasePlayer" | "prune">> {
  return {
    playersIn: [table],
    async erasePlayer(trx, player) {
      await trx.deleteFrom(table).where("player", "=", player).execute();
    },
    async prune(database, _now, unusedSince) {
      await removeWhere(database, { table, order }, sql`used_at < ${unusedSince}`);
      await evict(database, { table, order }, limits.bytes, sql`size`);
    },
  };
}
