import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { BIN, launch, snakepit, until } from "../../support/commands.ts";
import { newSqliteFile } from "../../support/databases.ts";
import { follow, getJson } from "../../support/hosted.ts";
import { freePort } from "../../support/ports.ts";
import { postRoom, serveThisTest } from "../../support/sockets.ts";

async function run(...args) {
  const command = snakepit(...args);
  return [await command.exited, command.output.trim()];
}
const serve = (database) => run("serve", "--port", "0", "--host", "127.0.0.1", "--database", database);

test("beside a running server, a name and a score are removed and a backup is made", async () => {
  const [database, backup] = [newSqliteFile(), newSqliteFile()];
  copyFileSync("test/fixtures/schema-1.db", database);
  const { base } = await serveThisTest({ database });
  const room = await postRoom(base, { preset: "classic" });
  const rude = await follow(base + room.url, "Solo");
  const scores = async (site = base) => (await getJson(`${site}/api/scores?preset=classic&tickMs=50`)).scores;
  await postRoom(base);

  expect(await run("copy", backup, "--database", database)).toEqual([
    0,
    expect.stringMatching(/^Copied rooms: 4, /),
  ]);
  expect(await run("remove", "--name", "solo", "--database", database)).toEqual([
    0,
    expect.stringMatching(/^Replaced/),
  ]);
  await until(() => rude.session.member.name === "Removed");
  const [{ name, matchId }] = await scores();
  expect(name).toBe("Removed");
  expect((await run("remove", "--match", `${base}/replay/${matchId}?t=3`, "--database", database))[0]).toBe(
    0,
  );
  expect(await scores()).toEqual([]);

  const restored = await serveThisTest({ database: backup });
  expect(await scores(restored.base)).toMatchObject([{ name: "Solo" }]);
  expect((await getJson(`${restored.base}/api/rooms/${room.code}`)).preset).toBe("classic");
});

test("a copy of an older file leaves it and its folder as they were", async () => {
  const database = newSqliteFile();
  copyFileSync("test/fixtures/schema-1.db", database);
  expect((await run("copy", newSqliteFile(), "--database", database))[0]).toBe(0);
  expect(readFileSync(database).equals(readFileSync("test/fixtures/schema-1.db"))).toBe(true);
  expect(readdirSync(dirname(database))).toEqual(["snakepit.db"]);
});

test("a mistyped path is an error, and makes no file", async () => {
  const missing = newSqliteFile();
  expect(await run("remove", "--name", "x", "--database", missing)).toEqual([
    1,
    `There is no database at ${missing}.`,
  ]);
  expect(existsSync(missing)).toBe(false);
});

test("a copy onto a text file says that the file exists, and leaves it as it is", async () => {
  const [database, notes] = [newSqliteFile(), newSqliteFile()];
  copyFileSync("test/fixtures/schema-1.db", database);
  writeFileSync(notes, "Buy apples.\n");
  expect(await run("copy", notes, "--database", database)).toEqual([
    1,
    `The file ${notes} exists already. Name a new one.`,
  ]);
  expect(readFileSync(notes, "utf8")).toBe("Buy apples.\n");
});

test("a damaged database stops the start with its cause", async () => {
  const file = newSqliteFile();
  const cut = readFileSync("test/fixtures/schema-1.db").subarray(0, 30_000);
  writeFileSync(file, cut);
  expect(await serve(file)).toEqual([
    1,
    expect.stringMatching(/^The server could not start\. The database .* is damaged .*\.$/),
  ]);
  expect(readFileSync(file).equals(cut)).toBe(true);
});

async function startOn(file) {
  const server = snakepit("serve", "--port", "0", "--host", "127.0.0.1", "--database", file);
  await until(() => server.output.includes("running"));
  return { ...server, base: /http:\/\/127.0.0.1:\d+/.exec(server.output)[0], printed: () => server.output };
}

test.skipIf(process.platform === "win32").each(["SIGHUP", "SIGINT", "SIGTERM"])(
  "after %s, with nobody reading its output, the file is whole by itself",
  async (signal) => {
    const [file, moved] = [newSqliteFile(), newSqliteFile()];
    const { child, exited, base } = await startOn(file);
    const { code } = await postRoom(base);
    child.stdout.destroy();
    child.stderr.destroy();
    child.kill(signal);
    expect(await exited).toBe(0);
    copyFileSync(file, moved);
    expect(new Libsql(moved).prepare("select code, owner from rooms").all()).toEqual([{ code, owner: null }]);
  },
);

test("an older file is backed up, and a large one is checked only once the server is listening", async () => {
  const file = newSqliteFile();
  copyFileSync("test/fixtures/schema-1.db", file);
  const [, removed] = await run("remove", "--name", "nobody", "--database", file);
  expect(removed).toContain(JSON.stringify(`${file}.schema-1.backup`));

  new Libsql(file).exec("update replays set bytes = zeroblob(5e6); pragma wal_checkpoint(truncate)");
  writeFileSync(file, readFileSync(file).fill(0xff, 2 ** 22, 2 ** 22 + 4096));
  const { printed, base } = await startOn(file);
  await until(() => printed().includes("failed its check"));
  expect(printed()).toMatch(/it is damaged \(.*page/i);
  expect((await fetch(`${base}/readyz`)).status).toBe(200);
});

test("an unreachable or unknown database is named without its password", async () => {
  const address = `127.0.0.1:${await freePort()}/snakes`;
  const [[code, unreachable], [, unknown]] = await Promise.all([
    serve(`postgres://ann:hunter2@${address}`),
    serve(`mysql://ann:hunter2@${address}`),
  ]);
  expect([code, unreachable]).toEqual([
    1,
    expect.stringContaining(`postgres://${address} cannot be used: connect ECONNREFUSED`),
  ]);
  expect(unknown).toBe("A database is a file's path or a postgres:// URL.");
  expect(unreachable).not.toContain("hunter2");
});

test.runIf(process.platform === "linux")("by default the database is in the user's data folder", async () => {
  const data = dirname(newSqliteFile());
  const env = { ...process.env, SNAKEPIT_DATABASE: undefined, XDG_DATA_HOME: data };
  const server = launch(process.execPath, [BIN, "--port", "0", "--host", "127.0.0.1"], { env });
  await until(() => server.output.includes("running"));
  server.child.kill();
  expect([await server.exited, existsSync(join(data, "snakepit", "snakepit.db"))]).toEqual([0, true]);
});
