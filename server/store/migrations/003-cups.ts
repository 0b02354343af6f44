import type { Kysely } from "kysely";
import { key, required } from "./columns.ts";

export async function cups({ schema }: Pick<Kysely<unknown>, "schema">): Promise<void> {
  await schema
    .createTable("cups")
    .addColumn("id", "text", key)
    .addColumn("ended_at", "bigint", required)
    .addColumn("record", "text", required)
    .execute();
  await schema.createIndex("cups_by_age").on("cups").column("ended_at").execute();
}
