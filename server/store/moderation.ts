// Bans, reports, and the orders by which the admin reaches every node.
import { sql } from "kysely";
import type { Report } from "../../shared/features/moderation/admin.ts";
import { DAY_MS } from "../lib/days.ts";
import { allIntact, required } from "./damage.ts";
import type { Database } from "./database.ts";
import { evict } from "./eviction.ts";
import { STORE_LIMITS } from "./limits.ts";
import { asBan, asReport } from "./records.ts";
import type { Tables } from "./tables.ts";

const reportsKeptFrom = (now: number): number => now - STORE_LIMITS.keepReportDays * DAY_MS;

export async function readBans({ db }: Database, now: number): Promise<Tables["bans"][]> {
  const inForce = db.selectFrom("bans").selectAll().where("expires_at", ">", now);
  return allIntact("bans", await inForce.orderBy("expires_at").execute(), asBan);
}

export async function addBan(database: Database, ban: Tables["bans"]): Promise<void> {
  await database.write((trx) => trx.insertInto("bans").values(ban).execute());
}

export async function addReport(database: Database, row: Tables["reports"]): Promise<void> {
  await database.write((trx) => trx.insertInto("reports").values(row).execute());
  await evict(database, { table: "reports", order: sql`at` }, STORE_LIMITS.reports);
}

/** Newest first. */
export async function readReports({ db }: Database, now: number): Promise<Report[]> {
  const kept = db.selectFrom("reports").select(["id", "report"]).where("at", ">", reportsKeptFrom(now));
  return allIntact("reports", await kept.orderBy("at", "desc").execute(), asReport);
}

export async function readReport({ db }: Database, id: string): Promise<Tables["reports"] | undefined> {
  const row = await db.selectFrom("reports").selectAll().where("id", "=", id).executeTakeFirst();
  if (row) required("reports", row, asReport);
  return row;
}

/** Returns whether there was such a row. */
export async function deleteById(
  { write }: Database,
  table: "bans" | "reports" | "orders",
  id: string,
): Promise<boolean> {
  const deleted = await write((trx) => trx.deleteFrom(table).where("id", "=", id).returning("id").execute());
  return deleted.length > 0;
}

/** Its link stops working, and its matches stay. Returns whether there was such a room. */
export async function deleteRoom({ write }: Database, code: string): Promise<boolean> {
  const deleted = await write((trx) =>
    trx.deleteFrom("rooms").where("code", "=", code).returning("code").execute(),
  );
  return deleted.length > 0;
}

export async function addOrder({ write, now }: Database, order: Omit<Tables["orders"], "at">): Promise<void> {
  await write((trx) =>
    trx
      .insertInto("orders")
      .values({ ...order, at: now })
      .execute(),
  );
}

/** The other nodes' recent orders that this one has yet to answer. */
export function readOrders({ db, now }: Database, node: string): Promise<{ id: string; body: string }[]> {
  return db
    .selectFrom("orders")
    .select(["id", "body"])
    .where("sender", "<>", node)
    .where((eb) => eb("at", ">", eb(now, "-", STORE_LIMITS.orderMs)))
    .where("id", "not in", db.selectFrom("answers").select("order_id").where("node", "=", node))
    .orderBy("at")
    .execute();
}

export async function addAnswer({ write }: Database, answer: Tables["answers"]): Promise<void> {
  await write((trx) => trx.insertInto("answers").values(answer).execute());
}

export async function readAnswers({ db }: Database, orderId: string): Promise<string[]> {
  const rows = await db.selectFrom("answers").select("body").where("order_id", "=", orderId).execute();
  return rows.map(({ body }) => body);
}

export async function pruneModeration({ write, now: databaseNow }: Database, now: number): Promise<void> {
  await write(async (trx) => {
    await trx.deleteFrom("bans").where("expires_at", "<=", now).execute();
    await trx.deleteFrom("reports").where("at", "<=", reportsKeptFrom(now)).execute();
    await trx
      .deleteFrom("orders")
      .where((eb) => eb("at", "<", eb(databaseNow, "-", 10 * STORE_LIMITS.orderMs)))
      .execute();
  });
}
