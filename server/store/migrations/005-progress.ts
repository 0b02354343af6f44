import type { Kysely } from "kysely";
import { key, required } from "./columns.ts";

export async function progress({ schema }: Pick<Kysely<unknown>, "schema">): Promise<void> {
  await schema
    .createTable("progress")
    .addColumn("player", "text", key)
    .addColumn("stars", "integer", required)
    .addColumn("used_at", "bigint", required)
    .addColumn("record", "text", required)
    .execute();
  await schema.createIndex("progress_by_worth").on("progress").columns(["stars", "used_at"]).execute();
}
