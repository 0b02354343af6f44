import {
  copyFileSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { sql } from "kysely";
import Libsql from "libsql";
import { describe, expect, test } from "vitest";
import { clientOf } from "../../../server/app/stored-features.ts";
import { withoutPassword } from "../../../server/store/location.ts";
import { openDatabase } from "../../../server/store/open.ts";
import { newSqliteFile, openForTest } from "../../support/databases.ts";
import { CODE, endedMatch, roomWrite } from "../../support/records.ts";

async function usedFile() {
  const [original, copy] = [newSqliteFile(), newSqliteFile()];
  const database = await openDatabase(original, "command");
  await clientOf(database).query("writeRooms", "a", [
    roomWrite(CODE, { ended: [endedMatch("m1", "Ann", 10)] }),
  ]);
  await database.close();
  writeFileSync(copy, readFileSync(original));
  return copy;
}

function run(file, statements) {
  const connection = new Libsql(file);
  connection.exec(statements);
  connection.close();
}

test.each([
  [
    "that is no database",
    (file) => writeFileSync(file, "Dear diary, ".repeat(400)),
    /damaged \(file is not a database\)/,
  ],
  ["that was cut short", (file) => truncateSync(file, 20_000), /damaged \(.*malformed/],
  [
    "with a page overwritten",
    (file) => writeFileSync(file, readFileSync(file).fill(0xff, 16_384, 20_480)),
    /damaged/,
  ],
  ["from a newer release", (file) => run(file, "insert into migrations values (99)"), /newer release/],
  ["of another program", (file) => run(file, "drop table migrations"), /another program's/],
])("a file %s is refused with the cause, and left as it is", async (_, spoil, cause) => {
  const file = await usedFile();
  spoil(file);
  const before = readFileSync(file);
  await expect(openDatabase(file, "server")).rejects.toThrow(cause);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("a folder is refused by name", async () => {
  const folder = dirname(newSqliteFile());
  await expect(openDatabase(folder, "server")).rejects.toThrow(
    `The database ${folder} cannot be used: it is a folder`,
  );
});

test("a write fails whole while the file is locked or full, and works afterwards", async () => {
  const file = newSqliteFile();
  const database = await openForTest(file);
  const ask = clientOf(database).query;
  const write = () =>
    ask("writeRooms", "a", [
      roomWrite(CODE, { ended: [endedMatch("m1", "Ann", 10, { log: new Uint8Array(99_000) })] }),
    ]);

  const other = new Libsql(file);
  other.exec("begin immediate");
  await expect(write()).rejects.toThrow(/locked/);
  other.exec("rollback");
  other.close();

  await sql`pragma max_page_count = 1`.execute(database.db);
  await expect(write()).rejects.toThrow(/full/);
  expect(await ask("readRoom", CODE)).toBe(null);

  await sql`pragma max_page_count = 100000`.execute(database.db);
  await write();
  expect(await ask("listMatches", CODE)).toHaveLength(1);
});

describe.skipIf(process.platform === "win32")("while the database is open", () => {
  async function open() {
    const file = newSqliteFile();
    const ask = clientOf(await openForTest(file)).query;
    return { file, write: () => ask("writeRooms", "a", [roomWrite(CODE)]) };
  }

  test.each([
    ["deleted", (file) => rmSync(file)],
    ["left without its log", (file) => rmSync(`${file}-wal`)],
    [
      "replaced by a copy",
      (file) => {
        copyFileSync(file, `${file}.copy`);
        renameSync(`${file}.copy`, file);
      },
    ],
  ])("a write fails once the file is %s", async (_, spoil) => {
    const { file, write } = await open();
    spoil(file);
    await expect(write()).rejects.toThrow("deleted, moved or replaced");
  });

  test("writes work again when a moved file is put back", async () => {
    const { file, write } = await open();
    renameSync(file, `${file}.away`);
    await expect(write()).rejects.toThrow("moved");
    renameSync(`${file}.away`, file);
    await expect(write()).resolves.toBeDefined();
  });
});

test("a server knows whether another has the file open", async () => {
  const file = newSqliteFile();
  const first = await openDatabase(file, "server");
  symlinkSync(file, `${file}.link`);
  const second = await openDatabase(`${file}.link`, "server");
  await first.close();
  const third = await openDatabase(file, "server");
  await Promise.all([second.close(), third.close()]);
  expect([first, second, third, await openForTest(file)].map(({ alone }) => alone)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test.each(["u:a@b?c@host/db", "host/db?password=a@secret", "u:secret@host/db?password=secret"])(
  "no password is printed of %s",
  (rest) => {
    expect(withoutPassword(`postgres://${rest}`)).toMatch(/^postgres:\/\/(host\/db|…)$/);
  },
);
