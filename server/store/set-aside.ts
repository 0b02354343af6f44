// Keeps a damaged row that a write is about to replace or delete.
import { type RawBuilder, sql } from "kysely";
import { newId } from "../lib/secrets.ts";
import type { Db } from "./database.ts";
import { notify } from "./notices.ts";
import type { LastingTable } from "./tables.ts";

const KEPT = 10_000;

function withBytesAsText(row: object): object {
  return "bytes" in row ? { ...row, bytes: Buffer.from(row.bytes as Uint8Array).toString("base64") } : row;
}

/** Moves the rows that have these values, and meet the condition, into `set_aside`. */
export async function setAside(
  trx: Db,
  table: LastingTable,
  values: Record<string, string | number>,
  condition: RawBuilder<boolean> = sql`true`,
): Promise<void> {
  const rows = await trx
    .deleteFrom(table)
    .where((eb) => eb.and(values))
    .where(condition)
    .returningAll()
    .execute();
  if (rows.length === 0) return;
  const id = newId();
  const content = JSON.stringify(rows.map(withBytesAsText));
  await trx.insertInto("set_aside").values({ id, source: table, at: Date.now(), content }).execute();
  const newest = trx.selectFrom("set_aside").select("id").orderBy("at", "desc").limit(KEPT);
  await trx.deleteFrom("set_aside").where("id", "not in", newest).execute();
  const key = Object.values(values).join("/");
  notify("error", { table, key, id }, "a damaged record was moved to the table set_aside");
}
