import type { ColumnDefinitionBuilder, Kysely } from "kysely";
import { required } from "./columns.ts";

const ofRoom = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  required(column).references("rooms.code").onDelete("cascade");

export async function club({ schema }: Pick<Kysely<unknown>, "schema">): Promise<void> {
  const statements = [
    schema
      .createTable("clubs")
      .addColumn("code", "text", (column) => ofRoom(column).primaryKey())
      .addColumn("evenings", "integer", required)
      .addColumn("played_at", "bigint", required)
      .addColumn("replays", "text", required)
      .addColumn("payer", "text")
      .addColumn("totals", "text", required),
    schema
      .createTable("club_people")
      .addColumn("code", "text", ofRoom)
      .addColumn("id", "text", required)
      .addColumn("player", "text")
      .addColumn("joined_to", "text")
      .addColumn("last_id", "text", required)
      .addColumn("seen_at", "bigint", required)
      .addColumn("hidden", "integer", (column) => required(column).defaultTo(0))
      .addColumn("profile", "text", required)
      .addPrimaryKeyConstraint("club_people_key", ["code", "id"]),
    schema.createIndex("club_people_by_player").on("club_people").columns(["player", "code"]),
    schema
      .createTable("club_entries")
      .addColumn("code", "text", ofRoom)
      .addColumn("id", "text", required)
      .addColumn("kind", "text", required)
      .addColumn("at", "bigint", required)
      .addColumn("payer", "text")
      .addColumn("entry", "text", required)
      .addPrimaryKeyConstraint("club_entries_key", ["code", "id"]),
    schema.createIndex("club_entries_by_time").on("club_entries").columns(["code", "at"]),
    schema
      .createTable("club_evenings")
      .addColumn("code", "text", ofRoom)
      .addColumn("number", "integer", required)
      .addColumn("totals", "text", required)
      .addPrimaryKeyConstraint("club_evenings_key", ["code", "number"]),
  ];
  for (const statement of statements) await statement.execute();
}
