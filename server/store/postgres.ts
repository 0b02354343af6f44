import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import type { Database, Db, Use } from "./database.ts";
import type { Tables } from "./tables.ts";

const CONNECTIONS_PER_POOL = 3;
const CONNECT_MS = 3000;
const SCHEMA_LOCK = 0x736e_616b;
const SERVER_TIME_OUTS = {
  query_timeout: 10_000,
  statement_timeout: 8000,
  // Shorter than a lease, so that a frozen node's row locks are gone by the time another node takes its rooms.
  idle_in_transaction_session_timeout: 3000,
};

/** Kysely hands a connection back after any failure, and one that timed out may still be in its transaction. */
function droppingFailedConnections(pool: pg.Pool): PostgresPool {
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      let failure: Error | undefined;
      const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
        // After a failure nothing more is sent. A rollback could hang too, and dropping the connection rolls back anyway.
        if (failure) throw failure;
        return client.query(text, values).catch((error) => {
          failure = error;
          throw error;
        });
      };
      return { query, release: () => client.release(failure) } as unknown as PostgresPoolClient;
    },
  };
}

function openPool(url: string, use: Use): Db {
  const types = new pg.TypeOverrides();
  // Times and scores are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "snakepit",
    max: CONNECTIONS_PER_POOL,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    types,
    ...(use === "server" && SERVER_TIME_OUTS),
  });
  // A connection that drops between statements fails the next one. Without listeners it would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: droppingFailedConnections(pool) }) });
}

export function openPostgres(url: string, use: Use): Database {
  // Writes have a pool of their own, so that a crowd of readers cannot keep a lease from being renewed.
  const [db, writer] = [openPool(url, use), openPool(url, use)];
  return {
    db,
    now: sql<number>`(extract(epoch from statement_timestamp()) * 1000)::bigint`,
    bytesType: "bytea",
    lockRows: sql`for update`,
    lockSchema: sql`select pg_advisory_xact_lock(${sql.lit(SCHEMA_LOCK)})`,
    alone: false,
    write: (work) => writer.transaction().execute(work),
    snapshot: (work) => db.transaction().setIsolationLevel("repeatable read").execute(work),
    async close() {
      await Promise.all([db.destroy(), writer.destroy()]);
    },
  };
}
