import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import type { Database, Use } from "./database.ts";
import type { Tables } from "./tables.ts";

const CONNECTIONS = 4;
const CONNECT_MS = 3000;
const SCHEMA_LOCK = 0x736e_616b;
const SERVER_TIME_OUTS = {
  query_timeout: 10_000,
  statement_timeout: 8000,
  // Under a lease, so that a node frozen in a transaction has let go of its rooms' rows by the time it loses them.
  idle_in_transaction_session_timeout: 3000,
};

/** Kysely hands a connection back after any failure, and one that timed out may still be in its transaction. */
function droppingFailedConnections(pool: pg.Pool): PostgresPool {
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      let failed = false;
      const query = (text: string, values: unknown[]): Promise<pg.QueryResult> =>
        client.query(text, values).catch((error) => {
          failed = true;
          throw error;
        });
      return { query, release: () => client.release(failed) } as unknown as PostgresPoolClient;
    },
  };
}

export function openPostgres(url: string, use: Use): Database {
  const types = new pg.TypeOverrides();
  // Times and scores are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "snakepit",
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    types,
    ...(use === "server" && SERVER_TIME_OUTS),
  });
  // A connection that drops between statements fails the next one. Without listeners it would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: droppingFailedConnections(pool) }) });

  return {
    db,
    now: sql<number>`(extract(epoch from statement_timestamp()) * 1000)::bigint`,
    bytesType: "bytea",
    lockRows: sql`for update`,
    lockSchema: sql`select pg_advisory_xact_lock(${sql.lit(SCHEMA_LOCK)})`,
    alone: false,
    write: (work) => db.transaction().execute(work),
    snapshot: (work) => db.transaction().setIsolationLevel("repeatable read").execute(work),
    close: () => db.destroy(),
  };
}
