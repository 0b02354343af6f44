import type { Kysely } from "kysely";
import { key, required } from "./columns.ts";

export async function upkeep({ schema }: Pick<Kysely<unknown>, "schema">): Promise<void> {
  const statements = [
    schema
      .createTable("set_aside")
      .addColumn("id", "text", key)
      .addColumn("source", "text", required)
      .addColumn("at", "bigint", required)
      .addColumn("content", "text", required),
    schema
      .createTable("removals")
      .addColumn("id", "text", key)
      .addColumn("name", "text", required)
      .addColumn("place", "text", required)
      .addColumn("held_until", "bigint", required),
  ];
  for (const statement of statements) await statement.execute();
}
