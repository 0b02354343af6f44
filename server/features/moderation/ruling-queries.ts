// The names that the owner has allowed, barred or removed.
import { z } from "zod";
import type { Ruling } from "../../../shared/features/moderation/names.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { stemsOf } from "../../lib/names.ts";
import { hashSecret } from "../../lib/secrets.ts";
import { allIntact } from "../../store/damage.ts";
import type { Database, Db } from "../../store/database.ts";
import type { StoredFeature } from "../../store/feature.ts";
import { checked, named } from "../../store/records.ts";
import { NAME_LIMITS, type RulingRow } from "./rulings.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    name_rulings: RulingRow;
  }
}

const ROW_SHAPE = named.extend({ verdict: z.enum(["allowed", "barred"]), stems: z.string(), at: z.number() });

function keysOf(name: string): Pick<RulingRow, "id" | "stems"> {
  const stems = stemsOf(name).map((stem) => hashSecret(stem));
  return { id: stems[0] as string, stems: stems.join(" ") };
}

export async function isBarred(db: Db, name: string): Promise<boolean> {
  const ruling = db.selectFrom("name_rulings").select("verdict").where("id", "=", keysOf(name).id);
  return (await ruling.executeTakeFirst())?.verdict === "barred";
}

/** Newest first. */
async function readRulings({ db }: Database): Promise<RulingRow[]> {
  const rows = await db.selectFrom("name_rulings").selectAll().orderBy("at", "desc").orderBy("id").execute();
  return allIntact("name_rulings", rows, (row) => checked(ROW_SHAPE, row));
}

/** A name has one ruling, which is the latest. */
async function put(trx: Db, row: RulingRow): Promise<void> {
  await trx
    .insertInto("name_rulings")
    .values(row)
    .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
    .execute();
}

async function ruleOnName({ write }: Database, name: string, verdict: Ruling["verdict"]): Promise<string> {
  const row = { ...keysOf(name), name, verdict, at: Date.now() };
  const { rulings: most } = NAME_LIMITS;
  await write(async (trx) => {
    const others = trx
      .selectFrom("name_rulings")
      .select("id")
      .where("name", "<>", "")
      .where("id", "<>", row.id);
    if ((await others.execute()).length >= most)
      throw new Refusal("not-allowed", `${most} names are allowed or barred already. Undo one first.`);
    await put(trx, row);
  });
  return row.id;
}

/** Returns whether there was such a ruling. */
async function undoRuling({ write }: Database, id: string): Promise<boolean> {
  const { numDeletedRows } = await write((trx) =>
    trx.deleteFrom("name_rulings").where("id", "=", id).executeTakeFirst(),
  );
  return numDeletedRows > 0;
}

/** Bars a removed name, which a browser may still hold. A removal is never refused, so the oldest such bar makes way. */
async function nameRemoved(trx: Db, name: string): Promise<void> {
  await put(trx, { ...keysOf(name), name: "", verdict: "barred", at: Date.now() });
  const removed = trx.selectFrom("name_rulings").select("id").where("name", "=", "");
  const newest = removed.orderBy("at", "desc").limit(NAME_LIMITS.rulings);
  await trx.deleteFrom("name_rulings").where("name", "=", "").where("id", "not in", newest).execute();
}

const QUERIES = { readRulings, ruleOnName, undoRuling };

declare module "../../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedRulings: StoredFeature = { queries: QUERIES, nameRemoved };
