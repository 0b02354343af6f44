import type { Kysely } from "kysely";
import { required } from "./columns.ts";

export async function workshop({ schema }: Pick<Kysely<unknown>, "schema">): Promise<void> {
  const statements = [
    schema
      .createTable("workshop_items")
      .addColumn("player", "text", required)
      .addColumn("id", "text", required)
      .addColumn("program", "text")
      .addColumn("worth", "integer", required)
      .addColumn("content", "text", required)
      .addColumn("size", "integer", required)
      .addColumn("saved_at", "bigint", required)
      .addColumn("used_at", "bigint", required)
      .addColumn("payer", "text")
      .addPrimaryKeyConstraint("workshop_items_key", ["player", "id"]),
    schema.createIndex("workshop_items_by_payer").on("workshop_items").column("payer"),
  ];
  for (const statement of statements) await statement.execute();
}
