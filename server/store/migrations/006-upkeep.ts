import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";
import { key, required } from "./columns.ts";

const PAID_FOR = [
  "rooms",
  "matches",
  "scores",
  "cups",
  "daily_scores",
  "daily_ghosts",
  "reports",
  "progress",
];

const fromZero = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => required(column).defaultTo(0);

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
    ...PAID_FOR.flatMap((table) => [
      schema.alterTable(table).addColumn("payer", "text"),
      schema
        .createIndex(`${table}_by_payer`)
        .on(table)
        .columns(table === "matches" ? ["payer", "ended_at", "size"] : ["payer"])
        .where("payer", "is not", null),
    ]),
    schema.alterTable("checkpoints").addColumn("deaths", "integer", fromZero),
    schema.alterTable("daily_scores").addColumn("run", "text"),
    schema.alterTable("daily_scores").addColumn("repeated", "integer", fromZero),
    schema
      .createIndex("daily_scores_by_run")
      .unique()
      .on("daily_scores")
      .column("run")
      .where(sql.ref("run"), "is not", null),
    schema.dropIndex("daily_scores_by_rank"),
    schema
      .createIndex("daily_scores_by_rank")
      .on("daily_scores")
      .columns(["day", "repeated", "score desc", "at"]),
  ];
  for (const statement of statements) await statement.execute();
}
