import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import type { Database, Db, Use } from "./database.ts";
import { notify } from "./notices.ts";
import type { Tables } from "./tables.ts";

const CONNECTIONS_PER_POOL = 3;
const CONNECT_MS = 3000;
const SCHEMA_LOCK = 0x736e_616b;
const PLAYERS_LOCK = SCHEMA_LOCK + 1;
/** How long a server waits for an answer, in case PostgreSQL cannot even say that time is up. */
const ANSWER_MS = 10_000;
/**
 * A server sets these in each transaction, because a pooler such as pgbouncer refuses them as start-up parameters and
 * may give each transaction another session. The second is shorter than a lease, so that a frozen node's row locks are
 * gone by the time another node takes its rooms.
 */
const SET_TIME_OUTS =
  "set local statement_timeout = 8000; set local idle_in_transaction_session_timeout = 3000";
const BEGINS = /^(begin|start transaction)\b/;
const ENDS = /^(commit|rollback)$/;
const UNTRUSTED_CERTIFICATE =
  /^(DEPTH_ZERO_SELF_SIGNED_CERT|SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER))/;
/** pg gives this failure no code. */
const NO_TLS = "The server does not support SSL connections";
/** What pg_hba.conf answers when no line of it fits. */
const NOT_AUTHORISED = "28000";
const OPTIONAL_TLS = /(?<=[?&]sslmode=)(prefer|allow)(?=&|$)/;

type Query = (text: string, values?: unknown[]) => Promise<pg.QueryResult>;

/** Runs every statement in a transaction that has the time-outs. A lone statement gets one of its own. */
function withTimeOuts(query: Query): Query {
  let inTransaction = false;
  return async (text, values) => {
    if (inTransaction) {
      inTransaction = !ENDS.test(text);
      return query(text, values);
    }
    if (BEGINS.test(text)) {
      inTransaction = true;
      return query(`${text}; ${SET_TIME_OUTS}`);
    }
    await query(`begin; ${SET_TIME_OUTS}`);
    const result = await query(text, values);
    await query("commit");
    return result;
  };
}

function explainTls(error: NodeJS.ErrnoException): never {
  if (error.message === NO_TLS)
    throw new Error("it does not offer TLS; turn that on there, or put sslmode=prefer in the URL");
  if (!UNTRUSTED_CERTIFICATE.test(error.code ?? "")) throw error;
  throw new Error(
    `its certificate is not trusted (${error.message}); add sslrootcert=FILE to the URL, or use sslmode=require there, which encrypts without checking`,
  );
}

/** Kysely hands a connection back after any failure, and one that timed out may still be in its transaction. */
function droppingFailedConnections(pool: pg.Pool, use: Use): PostgresPool {
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect().catch(explainTls);
      let failure: Error | undefined;
      const query: Query = async (text, values) => {
        // After a failure nothing more is sent. A rollback could hang too, and dropping the connection rolls back anyway.
        if (failure) throw failure;
        return client.query(text, values).catch((error) => {
          failure = error;
          throw error;
        });
      };
      return {
        query: use === "server" ? withTimeOuts(query) : query,
        release: () => client.release(failure),
      } as unknown as PostgresPoolClient;
    },
  };
}

/** To psql, `require` means encryption with no check of the certificate. pg agrees only when asked to. */
function withLibpqSslModes(url: string): string {
  return url.includes("uselibpqcompat=")
    ? url
    : url.replace(/[?&]sslmode=require(?=&|$)/, "$&&uselibpqcompat=true");
}

/** psql connects with or without TLS under `prefer` and `allow`, and pg does not. So one connection finds out which. */
async function withSettledTls(url: string): Promise<string> {
  if (!OPTIONAL_TLS.test(url)) return withLibpqSslModes(url);
  const encrypted = url.replace(OPTIONAL_TLS, "no-verify").replace(/uselibpqcompat=true/, "");
  const probe = new pg.Client({ connectionString: encrypted, connectionTimeoutMillis: CONNECT_MS });
  try {
    await probe.on("error", () => {}).connect();
    return encrypted;
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    if (message === NO_TLS || code === NOT_AUTHORISED) return url.replace(OPTIONAL_TLS, "disable");
    throw error;
  } finally {
    await probe.end();
  }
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
    ...(use === "server" && { query_timeout: ANSWER_MS }),
  });
  // A connection that drops between statements fails the next one. Without listeners it would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: droppingFailedConnections(pool, use) }) });
}

export async function openPostgres(location: string, use: Use): Promise<Database> {
  const url = await withSettledTls(location);
  // Writes have a pool of their own, so that a crowd of readers cannot keep a lease from being renewed.
  const [db, writer] = [openPool(url, use), openPool(url, use)];
  return {
    db,
    now: sql<number>`(extract(epoch from statement_timestamp()) * 1000)::bigint`,
    bytesType: "bytea",
    lockRows: sql`for update`,
    lockSchema: sql`select pg_advisory_xact_lock(${sql.lit(SCHEMA_LOCK)})`,
    lockPlayers: (mode) =>
      mode === "shared"
        ? sql`select pg_advisory_xact_lock_shared(${sql.lit(PLAYERS_LOCK)})`
        : sql`select pg_advisory_xact_lock(${sql.lit(PLAYERS_LOCK)})`,
    hasTable: (name) => sql`to_regclass(${name}) is not null`,
    alone: false,
    write: (work) => writer.transaction().execute(work),
    snapshot: (work) => db.transaction().setIsolationLevel("repeatable read").execute(work),
    async backUp(version) {
      notify(
        "warn",
        { schema: String(version) },
        "PostgreSQL is being upgraded, and only a backup of your own can take it back to an older release",
      );
    },
    async close() {
      await Promise.all([db.destroy(), writer.destroy()]);
    },
  };
}
