// Bans, reports, and the orders by which the admin reaches every node.

import { sql } from "kysely";
import { z } from "zod";
import type { Report } from "../../../shared/features/moderation/admin.ts";
import { DAY_MS } from "../../lib/time.ts";
import { allIntact, required } from "../../store/damage.ts";
import type { Database } from "../../store/database.ts";
import { evict } from "../../store/eviction.ts";
import type { StoredFeature } from "../../store/feature.ts";
import { checked, named } from "../../store/records.ts";
import type { Paid, Tables } from "../../store/tables.ts";
import { MODERATION_LIMITS } from "./options.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    /** `player` and `address` are hashes, here and in a report. */
    bans: { id: string; name: string; player: string; address: string | null; expires_at: number };
    /** `report` is a `Report`. The hashes are those of the person reported. */
    reports: Paid & { id: string; at: number; player: string; address: string; report: string };
    /** What the admin asks of every node, and what each answers, both as JSON. They last for seconds. */
    orders: { id: string; sender: string; at: number; body: string };
    answers: { order_id: string; node: string; body: string };
  }
}

const BAN_SHAPE = named.extend({
  player: z.string(),
  address: z.string().nullable(),
  expires_at: z.number(),
});
const REPORT_SHAPE = z.object({
  id: z.string(),
  at: z.number(),
  room: named,
  from: named,
  about: named,
  reason: z.string(),
  chat: z.array(named),
});

const asReport = ({ report }: { report: string }): Report => checked(REPORT_SHAPE, JSON.parse(report));

const reportsKeptFrom = (now: number): number => now - MODERATION_LIMITS.keepReportDays * DAY_MS;

async function readBans({ db }: Database, now: number): Promise<Tables["bans"][]> {
  const inForce = db.selectFrom("bans").selectAll().where("expires_at", ">", now);
  return allIntact("bans", await inForce.orderBy("expires_at").execute(), (ban) => checked(BAN_SHAPE, ban));
}

async function addBan(database: Database, ban: Tables["bans"]): Promise<void> {
  await database.write((trx) => trx.insertInto("bans").values(ban).execute());
}

async function addReport(database: Database, row: Tables["reports"]): Promise<void> {
  await database.write((trx) => trx.insertInto("reports").values(row).execute());
  await evict(database, { table: "reports", order: sql`at` }, MODERATION_LIMITS.reports);
}

/** Newest first. */
async function readReports({ db }: Database, now: number): Promise<Report[]> {
  const kept = db.selectFrom("reports").select(["id", "report"]).where("at", ">", reportsKeptFrom(now));
  return allIntact("reports", await kept.orderBy("at", "desc").execute(), asReport);
}

async function readReport({ db }: Database, id: string): Promise<Tables["reports"] | undefined> {
  const row = await db.selectFrom("reports").selectAll().where("id", "=", id).executeTakeFirst();
  if (row) required("reports", row, asReport);
  return row;
}

/** Returns whether there was such a row. A deleted room's link stops working, and its matches stay. */
async function deleteRow(
  { write }: Database,
  table: "bans" | "reports" | "orders" | "rooms",
  key: string,
): Promise<boolean> {
  const column = table === "rooms" ? "code" : "id";
  const { numDeletedRows } = await write((trx) =>
    trx.deleteFrom(table).where(column, "=", key).executeTakeFirst(),
  );
  return numDeletedRows > 0;
}

async function addOrder({ write, now }: Database, order: Omit<Tables["orders"], "at">): Promise<void> {
  await write((trx) =>
    trx
      .insertInto("orders")
      .values({ ...order, at: now })
      .execute(),
  );
}

/** The other nodes' recent orders that this one has yet to answer. */
function readOrders({ db, now }: Database, node: string): Promise<{ id: string; body: string }[]> {
  return db
    .selectFrom("orders")
    .select(["id", "body"])
    .where("sender", "<>", node)
    .where((eb) => eb("at", ">", eb(now, "-", MODERATION_LIMITS.orderMs)))
    .where("id", "not in", db.selectFrom("answers").select("order_id").where("node", "=", node))
    .orderBy("at")
    .execute();
}

async function addAnswer({ write }: Database, answer: Tables["answers"]): Promise<void> {
  await write((trx) => trx.insertInto("answers").values(answer).execute());
}

async function readAnswers({ db }: Database, orderId: string): Promise<string[]> {
  const rows = await db.selectFrom("answers").select("body").where("order_id", "=", orderId).execute();
  return rows.map(({ body }) => body);
}

async function pruneModeration({ write, now: databaseNow }: Database, now: number): Promise<void> {
  await write(async (trx) => {
    await trx.deleteFrom("bans").where("expires_at", "<=", now).execute();
    await trx.deleteFrom("reports").where("at", "<=", reportsKeptFrom(now)).execute();
    await trx
      .deleteFrom("orders")
      .where((eb) => eb("at", "<", eb(databaseNow, "-", 10 * MODERATION_LIMITS.orderMs)))
      .execute();
  });
}

const QUERIES = {
  readBans,
  addBan,
  addReport,
  readReports,
  readReport,
  deleteRow,
  addOrder,
  readOrders,
  addAnswer,
  readAnswers,
};

declare module "../../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedModeration: StoredFeature = {
  queries: QUERIES,
  prune: pruneModeration,
};
