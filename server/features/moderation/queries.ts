// Bans, reports, and the orders by which the admin reaches every node.

import { sql } from "kysely";
import { z } from "zod";
import type { Report } from "../../../shared/features/moderation/admin.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { DAY_MS } from "../../lib/time.ts";
import { writeForPlayers } from "../../players/records.ts";
import { allIntact, required } from "../../store/damage.ts";
import type { Database, Db } from "../../store/database.ts";
import { evict } from "../../store/eviction.ts";
import type { StoredFeature } from "../../store/feature.ts";
import { presentKey } from "../../store/player-keys.ts";
import { checked, named } from "../../store/records.ts";
import type { Paid, Tables } from "../../store/tables.ts";
import { MODERATION_LIMITS } from "./options.ts";
import { PLAYER_LIST_QUERIES } from "./player-list.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    /** `address` is a hash, here and in a report. A player may have several rows, which show as one ban. */
    bans: { id: string; name: string; player: string; address: string | null; expires_at: number };
    /** `report` is a `Report`. `player` and `address` are those of the person reported. */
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

/** The ban falls on whoever its player is by now. */
function addBan(database: Database, ban: Tables["bans"]): Promise<void> {
  return writeForPlayers(database, async (trx) => {
    const player = await presentKey(trx, ban.player);
    if (player === null && ban.address === null)
      throw new Refusal(
        "not-allowed",
        "They have erased their data and are a stranger again, so only their address can be banned.",
      );
    await trx
      .insertInto("bans")
      .values({ ...ban, player: player ?? ban.player })
      .execute();
  });
}

/** Lifts every ban on the player whom this one is on. Returns whether there was such a ban. */
async function liftBan({ write }: Database, id: string): Promise<boolean> {
  const { numDeletedRows } = await write((trx) =>
    trx
      .deleteFrom("bans")
      .where("player", "in", trx.selectFrom("bans").select("player").where("id", "=", id))
      .executeTakeFirst(),
  );
  return numDeletedRows > 0;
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

async function newestReportAt({ db }: Database, now: number): Promise<number | null> {
  const kept = db.selectFrom("reports").select("at").where("at", ">", reportsKeptFrom(now));
  return (await kept.orderBy("at", "desc").limit(1).executeTakeFirst())?.at ?? null;
}

async function readReport({ db }: Database, id: string): Promise<Tables["reports"] | undefined> {
  const row = await db.selectFrom("reports").selectAll().where("id", "=", id).executeTakeFirst();
  if (row) required("reports", row, asReport);
  return row;
}

/** Returns whether there was such a row. A deleted room's link stops working, and its matches stay. */
async function deleteRow(
  { write }: Database,
  table: "reports" | "orders" | "rooms",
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

/** A report about a player leads to a ban on whoever they now are. */
async function joinPlayers(trx: Db, from: string, to: string): Promise<void> {
  for (const table of ["bans", "reports"] as const)
    await trx.updateTable(table).set({ player: to }).where("player", "=", from).execute();
}

/** Reports are left out, because whoever is reported is not told. */
async function describePlayer(db: Db, player: string): Promise<{ bannedUntil: number | null }> {
  const inForce = db.selectFrom("bans").select("expires_at").where("expires_at", ">", Date.now());
  const last = await inForce.where("player", "=", player).orderBy("expires_at", "desc").executeTakeFirst();
  return { bannedUntil: last?.expires_at ?? null };
}

const QUERIES = {
  ...PLAYER_LIST_QUERIES,
  readBans,
  addBan,
  liftBan,
  addReport,
  readReports,
  newestReportAt,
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
  // Nobody erases a ban or a report on themselves.
  joinPlayers,
  describePlayer,
  playersIn: ["bans"],
};
