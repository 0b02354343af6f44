import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { clientOf } from "../../../server/app/stored-features.ts";
import { describeWithPostgres, openForTest, usePostgres } from "../../support/databases.ts";
import { startPgbouncer } from "../../support/pgbouncer.ts";
import { query, startPostgres } from "../../support/postgres.ts";
import { canRun } from "../../support/programs.ts";
import { CODE, endedMatch, roomWrite } from "../../support/records.ts";

describeWithPostgres("reaching PostgreSQL", () => {
  let postgres = null;
  beforeAll(async () => {
    postgres = await startPostgres({ tls: canRun("openssl") });
  });
  afterAll(() => postgres?.remove());

  describe.runIf(canRun("openssl"))("with a self-signed certificate", () => {
    async function isEncrypted(parameters) {
      const { db } = await openForTest(`${await postgres.newDatabase()}?${parameters}`);
      return (await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(db)).rows[0].ssl;
    }

    test.each(["require", "prefer", "allow", "no-verify"])(
      "sslmode=%s encrypts without checking it",
      async (mode) => {
        expect(await isEncrypted(`sslmode=${mode}&application_name=pit`)).toBe(true);
      },
    );

    test("sslmode=verify-full refuses it, with a fix that works", async () => {
      await expect(isEncrypted("sslmode=verify-full")).rejects.toThrow(/not trusted.*sslrootcert=FILE/);
      expect(await isEncrypted(`sslmode=verify-full&sslrootcert=${postgres.certificate}`)).toBe(true);
    });
  });

  describe.runIf(canRun("pgbouncer"))("through pgbouncer in transaction mode", () => {
    async function open() {
      const url = await startPgbouncer(await postgres.newDatabase());
      return { url, database: await openForTest(url) };
    }

    test("the schema is made, and a match is stored and read", async () => {
      const ask = clientOf((await open()).database).query;
      await ask("writeRooms", "a", [roomWrite(CODE, { ended: [endedMatch("m1", "Ann", 10)] })]);
      expect(await ask("listMatches", CODE)).toHaveLength(1);
    });

    test("reads, writes and snapshots have a time-out, which other clients do not inherit", async () => {
      const { url, database } = await open();
      const timeOutOf = async (db) =>
        (await sql`show statement_timeout`.execute(db)).rows[0].statement_timeout;
      expect(await timeOutOf(database.db)).toBe("8s");
      expect(await database.write(timeOutOf)).toBe("8s");
      expect(await database.snapshot(timeOutOf)).toBe("8s");
      expect(await query(url, "show statement_timeout")).toEqual([{ statement_timeout: "0" }]);
    });

    test("a write that freezes loses its session, and the next write works", async () => {
      const { url, database } = await open();
      // The other client is answered only when the one session is free.
      const frozen = database.write(() => query(url, "select 1"));
      await expect(frozen).rejects.toThrow();
      expect((await database.write((trx) => sql`select 1 as one`.execute(trx))).rows).toEqual([{ one: 1 }]);
    });
  });
});

describeWithPostgres("a PostgreSQL without TLS", () => {
  const postgres = usePostgres();
  const open = async (mode) => openForTest(`${await postgres.newDatabase()}?sslmode=${mode}`);

  test.each(["prefer", "allow"])("is reached with sslmode=%s", async (mode) => {
    expect(await clientOf(await open(mode)).query("readRoom", CODE)).toBe(null);
  });

  test("is refused with sslmode=require, and the fix is named", async () => {
    await expect(open("require")).rejects.toThrow(/does not offer TLS.*sslmode=prefer/);
  });
});
