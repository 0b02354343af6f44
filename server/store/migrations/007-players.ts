import type { Kysely } from "kysely";
import { key, required } from "./columns.ts";

export async function players({ schema }: Pick<Kysely<unknown>, "schema">): Promise<void> {
  const statements = [
    schema
      .createTable("players")
      .addColumn("player", "text", key)
      .addColumn("id", "text", required)
      .addColumn("leads_to", "text")
      .addColumn("profile", "text", required)
      .addColumn("settled", "integer", required)
      .addColumn("linked", "integer", required)
      .addColumn("created_at", "bigint", required)
      .addColumn("used_at", "bigint", required)
      .addColumn("payer", "text"),
    schema.createIndex("players_by_id").on("players").column("id"),
    schema.createIndex("players_by_lead").on("players").column("leads_to"),
    schema.createIndex("players_by_payer").on("players").column("payer"),
    schema
      .createTable("devices")
      .addColumn("device", "text", key)
      .addColumn("player", "text", (column) =>
        required(column).references("players.player").onDelete("cascade"),
      )
      .addColumn("browser", "text")
      .addColumn("system", "text")
      .addColumn("is_key", "integer", required)
      .addColumn("seen_at", "bigint", required),
    schema.createIndex("devices_by_player").on("devices").column("player"),
    schema
      .createTable("link_codes")
      .addColumn("code", "text", key)
      .addColumn("player", "text", required)
      .addColumn("expires_at", "bigint", required)
      .addColumn("payer", "text"),
    schema.createIndex("link_codes_by_player").on("link_codes").column("player"),
    schema
      .createTable("visits")
      .addColumn("player", "text", required)
      .addColumn("code", "text", required)
      .addColumn("at", "bigint", required)
      .addColumn("payer", "text")
      .addPrimaryKeyConstraint("visits_key", ["player", "code"]),
    schema.createIndex("visits_by_payer").on("visits").column("payer"),
    schema
      .createTable("player_changes")
      .addColumn("id", "text", key)
      .addColumn("at", "bigint", required)
      .addColumn("changes", "text", required),
    schema.createIndex("player_changes_by_time").on("player_changes").column("at"),
    schema.createIndex("scores_by_player").on("scores").column("player"),
    schema.alterTable("daily_scores").addColumn("first_at", "bigint"),
    schema.alterTable("daily_scores").addColumn("last_at", "bigint"),
    schema.alterTable("daily_scores").addColumn("medal_score", "integer"),
    schema
      .createTable("daily_links")
      .addColumn("id", "text", key)
      .addColumn("day", "text", required)
      .addColumn("player", "text", required)
      .addColumn("payer", "text"),
    schema.createIndex("daily_links_by_player").on("daily_links").column("player"),
    schema
      .createTable("claims")
      .addColumn("player", "text", key)
      .addColumn("id", "text", (column) => required(column).unique())
      .addColumn("regular", "text", required)
      .addColumn("code", "text", required)
      .addColumn("device", "text", required)
      .addColumn("state", "text", required)
      .addColumn("at", "bigint", required)
      .addColumn("seen_at", "bigint", required)
      .addColumn("payer", "text"),
    schema
      .createTable("owner_key")
      .addColumn("id", "integer", key)
      .addColumn("key", "text", required)
      .addColumn("root", "text", required)
      .addColumn("code", "text")
      .addColumn("code_until", "bigint"),
    schema.createIndex("bans_by_player").on("bans").column("player"),
    schema
      .createTable("name_rulings")
      .addColumn("id", "text", key)
      .addColumn("name", "text", required)
      .addColumn("verdict", "text", required)
      .addColumn("stems", "text", required)
      .addColumn("at", "bigint", required),
    schema
      .createTable("pupils")
      .addColumn("name", "text", key)
      .addColumn("player", "text", (column) => column.unique())
      .addColumn("label", "text", required)
      .addColumn("seen_at", "bigint", required)
      .addColumn("payer", "text"),
  ];
  for (const statement of statements) await statement.execute();
}
