import { type ColumnDefinitionBuilder, type Kysely, type QueryExecutorProvider, sql } from "kysely";
import { key, required } from "./columns.ts";

const ofRoom = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  required(column).references("rooms.code").onDelete("cascade");

/** Nobody has played in a room with no match and no standings. */
const KEEP_OLDER_ROOMS = sql`insert into older_rooms (code, state, until, payer)
  select code, state, coalesce((select max(ended_at) from matches where matches.code = rooms.code), 0), payer
  from rooms
  where exists (select 1 from matches where matches.code = rooms.code)
    or state like '%"standings":[{%' or state like '%"champions":[{%'`;

export async function club(db: Pick<Kysely<unknown>, "schema"> & QueryExecutorProvider): Promise<void> {
  const { schema } = db;
  const castOf = (table: string, records: string) => [
    schema
      .createTable(table)
      .addColumn("record", "text", (column) => required(column).references(records).onDelete("cascade"))
      .addColumn("id", "text", required)
      .addColumn("player", "text", required)
      .addColumn("result", "integer")
      .addPrimaryKeyConstraint(`${table}_key`, ["record", "id"]),
    schema.createIndex(`${table}_by_player`).on(table).column("player"),
  ];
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
    schema
      .createTable("maps")
      .addColumn("id", "text", key)
      .addColumn("player", "text", required)
      .addColumn("label", "text", required)
      .addColumn("map", "text", required)
      .addColumn("size", "integer", required)
      .addColumn("saved_at", "bigint", required)
      .addColumn("used_at", "bigint", required)
      .addColumn("payer", "text"),
    schema.createIndex("maps_by_player").on("maps").column("player"),
    schema.createIndex("maps_by_payer").on("maps").column("payer"),
    ...castOf("match_casts", "matches.id"),
    ...castOf("cup_casts", "cups.id"),
    schema
      .createTable("older_rooms")
      .addColumn("code", "text", (column) => ofRoom(column).primaryKey())
      .addColumn("state", "text", required)
      .addColumn("until", "bigint", required)
      .addColumn("payer", "text"),
  ];
  for (const statement of statements) await statement.execute();
  await KEEP_OLDER_ROOMS.execute(db);
}
