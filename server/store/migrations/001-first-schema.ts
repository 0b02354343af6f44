import type { Kysely } from "kysely";
import { key, required } from "./columns.ts";

export async function firstSchema(
  { schema }: Pick<Kysely<unknown>, "schema">,
  { bytesType }: { bytesType: "blob" | "bytea" },
): Promise<void> {
  const board = ["preset", "tick_ms", "company", "period", "since"] as const;
  const statements = [
    schema
      .createTable("nodes")
      .addColumn("id", "text", key)
      .addColumn("url", "text")
      .addColumn("players", "integer", required)
      .addColumn("renewed_at", "bigint", required),
    schema
      .createTable("rooms")
      .addColumn("code", "text", key)
      .addColumn("owner", "text")
      .addColumn("epoch", "integer", required)
      .addColumn("crowd", "integer")
      .addColumn("saved_at", "bigint", required)
      .addColumn("state", "text", required),
    schema.createIndex("rooms_by_owner").on("rooms").columns(["owner", "code", "epoch"]),
    schema.createIndex("rooms_by_age").on("rooms").column("saved_at"),
    schema
      .createTable("checkpoints")
      .addColumn("code", "text", (column) => key(column).references("rooms.code").onDelete("cascade"))
      .addColumn("state", "text", required),
    schema
      .createTable("log_parts")
      .addColumn("code", "text", (column) =>
        required(column).references("checkpoints.code").onDelete("cascade"),
      )
      .addColumn("start", "integer", required)
      .addColumn("bytes", bytesType, required)
      .addPrimaryKeyConstraint("log_parts_key", ["code", "start"]),
    schema
      .createTable("matches")
      .addColumn("id", "text", key)
      .addColumn("code", "text", (column) => column.references("rooms.code").onDelete("set null"))
      .addColumn("preset", "text", required)
      .addColumn("ended_at", "bigint", required)
      .addColumn("finished", "integer", required)
      .addColumn("size", "integer", required)
      .addColumn("results", "text", required),
    schema.createIndex("matches_by_room").on("matches").columns(["code", "ended_at"]),
    schema.createIndex("matches_by_age").on("matches").columns(["ended_at", "id", "size"]),
    schema
      .createTable("replays")
      .addColumn("match_id", "text", (column) => key(column).references("matches.id").onDelete("cascade"))
      .addColumn("bytes", bytesType, required),
    schema
      .createTable("scores")
      .addColumn("preset", "text", required)
      .addColumn("tick_ms", "integer", required)
      .addColumn("company", "text", required)
      .addColumn("period", "text", required)
      .addColumn("since", "bigint", required)
      .addColumn("player", "text", required)
      .addColumn("name", "text", required)
      .addColumn("score", "bigint", required)
      .addColumn("at", "bigint", required)
      .addColumn("match_id", "text", (column) => column.references("matches.id").onDelete("set null"))
      .addPrimaryKeyConstraint("scores_key", [...board, "player"]),
    schema
      .createIndex("scores_by_rank")
      .on("scores")
      .columns([...board, "score desc", "at"]),
    schema.createIndex("scores_by_match").on("scores").column("match_id"),
  ];
  for (const statement of statements) await statement.execute();
}
