import type { Kysely } from "kysely";
import { key, required } from "./columns.ts";

export async function daily(
  { schema }: Pick<Kysely<unknown>, "schema">,
  { bytesType }: { bytesType: "blob" | "bytea" },
): Promise<void> {
  const statements = [
    schema
      .createTable("daily_medals")
      .addColumn("day", "text", key)
      .addColumn("bronze", "integer", required)
      .addColumn("silver", "integer", required)
      .addColumn("gold", "integer", required),
    schema
      .createTable("daily_scores")
      .addColumn("id", "text", key)
      .addColumn("day", "text", required)
      .addColumn("player", "text", required)
      .addColumn("name", "text", required)
      .addColumn("score", "integer", required)
      .addColumn("at", "bigint", required)
      .addColumn("match_id", "text", required),
    schema.createIndex("daily_scores_by_rank").on("daily_scores").columns(["day", "score desc", "at"]),
    schema.createIndex("daily_scores_by_player").on("daily_scores").columns(["player", "day"]),
    schema.createIndex("daily_scores_by_match").on("daily_scores").column("match_id"),
    schema
      .createTable("daily_ghosts")
      .addColumn("id", "text", (column) => key(column).references("daily_scores.id").onDelete("cascade"))
      .addColumn("day", "text", required)
      .addColumn("bytes", bytesType, required),
    schema.createIndex("daily_ghosts_by_age").on("daily_ghosts").column("day"),
  ];
  for (const statement of statements) await statement.execute();
}
