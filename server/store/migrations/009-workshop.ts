import type { Kysely } from "kysely";
import { key, required } from "./columns.ts";

export async function workshop(
  { schema }: Pick<Kysely<unknown>, "schema">,
  { bytesType }: { bytesType: "blob" | "bytea" },
): Promise<void> {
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
    schema
      .createTable("tournaments")
      .addColumn("code", "text", key)
      .addColumn("player", "text", required)
      .addColumn("state", "text", required)
      .addColumn("size", "integer", required)
      .addColumn("opened_at", "bigint", required)
      .addColumn("used_at", "bigint", required)
      .addColumn("payer", "text"),
    schema.createIndex("tournaments_by_player").on("tournaments").column("player"),
    schema
      .createTable("tournament_entries")
      .addColumn("code", "text", required)
      .addColumn("id", "integer", required)
      .addColumn("player", "text")
      .addColumn("program", "text", required)
      .addColumn("faults", "text", required)
      .addPrimaryKeyConstraint("tournament_entries_key", ["code", "id"]),
    schema.createIndex("tournament_entries_by_player").on("tournament_entries").column("player"),
    schema
      .createTable("tournament_replays")
      .addColumn("code", "text", required)
      .addColumn("id", "text", required)
      .addColumn("bytes", bytesType, required)
      .addPrimaryKeyConstraint("tournament_replays_key", ["code", "id"]),
  ];
  for (const statement of statements) await statement.execute();
}
