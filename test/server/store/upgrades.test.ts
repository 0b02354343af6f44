// An upgrade can be undone, and a copy leaves its source alone.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { copyDatabase } from "../../../server/store/copy.ts";
import { SCHEMA_VERSION, versionOf } from "../../../server/store/migrate.ts";
import { openDatabase } from "../../../server/store/open.ts";
import { newSqliteFile, onBothDatabases, openForTest } from "../../support/databases.ts";
import { hearNotices } from "../../support/notices.ts";

function fileOfSchema(version) {
  const file = newSqliteFile();
  copyFileSync(`test/fixtures/schema-${version}.db`, file);
  return file;
}

async function openAsItIs(location, use = "source") {
  const database = await openDatabase(location, use, false);
  onTestFinished(() => database.close());
  return database;
}

const schemaOf = (database) => versionOf(database, database.db);
const roomsOf = ({ db }) => db.selectFrom("rooms").select(["code", "state"]).orderBy("code").execute();
const backupsBeside = (file) => readdirSync(dirname(file)).filter((name) => /\.(backup|partial)$/.test(name));

test("a file is backed up at its own schema before it is migrated, and a notice says where", async () => {
  const [file, heard] = [fileOfSchema(1), hearNotices()];
  const database = await openForTest(file);
  expect(heard).toMatchObject([{ backup: `${file}.schema-1.backup` }]);
  const backup = await openAsItIs(heard[0].backup);
  expect([await schemaOf(backup), await schemaOf(database)]).toEqual([1, SCHEMA_VERSION]);
  expect(await roomsOf(backup)).toEqual(await roomsOf(database));
});

test("a new file, or one that is up to date, is not backed up", async () => {
  const file = newSqliteFile();
  await openForTest(file);
  await openForTest(file);
  expect(backupsBeside(file)).toEqual([]);
});

test("only the backups of the last two upgrades are kept", async () => {
  const file = fileOfSchema(5);
  for (const version of [1, 3]) writeFileSync(`${file}.schema-${version}.backup`, "");
  await openForTest(file);
  expect(backupsBeside(file).sort()).toEqual(["snakepit.db.schema-3.backup", "snakepit.db.schema-5.backup"]);
});

test("a backup that fails stops the migration, with the cause", async () => {
  const file = fileOfSchema(5);
  mkdirSync(`${file}.schema-5.backup`);
  await expect(openDatabase(file, "server")).rejects.toThrow(/not upgraded.*schema-5.backup.*\(E[A-Z]+/);
  expect(await schemaOf(await openAsItIs(file))).toBe(5);
  expect(existsSync(`${file}.schema-5.backup.partial`)).toBe(false);
});

onBothDatabases((newLocation) => {
  test.each([1, 5])("schema %i is copied as it is, and its source stays so", async (version) => {
    const [file, between] = [fileOfSchema(version), await newLocation()];
    const before = readFileSync(file);
    const original = await openAsItIs(file);
    await copyDatabase(original, await openAsItIs(between, "command"));
    expect(readFileSync(file).equals(before)).toBe(true);

    const [source, upToDate] = [await openAsItIs(between), await openForTest(await newLocation())];
    await copyDatabase(source, upToDate);
    expect([await schemaOf(source), await schemaOf(upToDate)]).toEqual([version, SCHEMA_VERSION]);
    expect(await roomsOf(upToDate)).toEqual(await roomsOf(original));
  });
});
