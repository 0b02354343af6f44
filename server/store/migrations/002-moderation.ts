import type { Kysely } from "kysely";
import { key, required } from "./columns.ts";

export async function moderation({ schema }: Pick<Kysely<unknown>, "schema">): Promise<void> {
  const statements = [
    schema
      .createTable("bans")
      .addColumn("id", "text", key)
      .addColumn("name", "text", required)
      .addColumn("player", "text", required)
      .addColumn("address", "text")
      .addColumn("expires_at", "bigint", required),
    schema
      .createTable("reports")
      .addColumn("id", "text", key)
      .addColumn("at", "bigint", required)
      .addColumn("player", "text", required)
      .addColumn("address", "text", required)
      .addColumn("report", "text", required),
    schema
      .createTable("orders")
      .addColumn("id", "text", key)
      .addColumn("sender", "text", required)
      .addColumn("at", "bigint", required)
      .addColumn("body", "text", required),
    schema
      .createTable("answers")
      .addColumn("order_id", "text", (column) => required(column).references("orders.id").onDelete("cascade"))
      .addColumn("node", "text", required)
      .addColumn("body", "text", required)
      .addPrimaryKeyConstraint("answers_key", ["order_id", "node"]),
  ];
  for (const statement of statements) await statement.execute();
}
