// Databases as releases left them. Every later release must open each whole, so these files never change.
import { copyFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { copyDatabase } from "../../../server/store/copy.ts";
import { PRIMARY_KEYS } from "../../../server/store/tables.ts";
import { Playback } from "../../../shared/replay/playback.ts";
import { readReplay } from "../../../shared/replay/read-file.ts";
import { newSqliteFile, onBothDatabases, openForTest } from "../../support/databases.ts";
import { createCluster } from "../../support/nodes.ts";
import { boardQuery } from "../../support/records.ts";

const DEN = { code: "09K3R7", token: "OEXgA7XSQl_QV27nQYxxt5f3", hostToken: "64PlVw_hlJzWqwdOZA_VZaWl" };

function firstSchemaFile() {
  const file = newSqliteFile();
  copyFileSync("test/fixtures/schema-1.db", file);
  return file;
}

async function openDen() {
  const cluster = await createCluster(firstSchemaFile());
  await cluster.database.db.updateTable("rooms").set({ saved_at: Date.now() }).execute();
  const node = await cluster.addNode();
  const room = await node.directory.reach(DEN.code);
  return { cluster, node, room, host: node.join(room, DEN) };
}

test("the first schema's rooms, seats, running match, replays and scores all open", async () => {
  const { cluster, node, room, host } = await openDen();
  expect(host.room).toMatchObject({
    name: "The den",
    listed: true,
    settings: { map: expect.stringContaining("#") },
    standings: { length: 5 },
  });
  expect([host.snake.name, host.snapshot.elapsedMs]).toEqual(["Host 🐍", 3120]);

  await cluster.until(() => room.phase === "results");
  const matches = await node.archive.matches(DEN.code);
  expect(matches).toHaveLength(2);
  for (const { id, results } of matches) {
    const playback = new Playback(readReplay(await node.archive.replay(id)));
    playback.survey();
    expect(playback.results()).toEqual(expect.arrayContaining(results));
  }
  const { own } = await node.archive.scores(
    boardQuery({ tickMs: 50, player: hashSecret("the secret of Solo") }),
  );
  expect(own).toMatchObject([{ name: "Solo", score: 20, rank: 1 }]);
});

test("the first release's running match keeps its rules through restarts, and the next has today's", async () => {
  const old = { anyFirstFruit: true, fruitBlocksSpawns: true, returnsFromZero: true };
  const mended = { anyFirstFruit: false, fruitBlocksSpawns: false, returnsFromZero: false };
  const { cluster, node: first, room: before } = await openDen();
  expect(before.match.game.settings).toMatchObject(old);
  await cluster.until(() => before.phase === "playing");

  await first.stop();
  const node = await cluster.addNode();
  const room = await node.directory.reach(DEN.code);
  const host = node.join(room, DEN);
  expect(room.match.game.settings).toMatchObject(old);

  await cluster.until(() => room.phase === "results");
  host.send({ type: "start" });
  expect(room.match.game.settings).toMatchObject(mended);
  await cluster.pass(4000);
  await node.stop();
  const last = await (await cluster.addNode()).directory.reach(DEN.code);
  expect(last.match.game.settings).toMatchObject(mended);
});

async function contents({ db }) {
  const tables = Object.entries(PRIMARY_KEYS).map(async ([table, key]) => {
    const rows = await key
      .reduce((query, column) => query.orderBy(column), db.selectFrom(table).selectAll())
      .execute();
    expect(rows.length, table).toBeGreaterThan(0);
    const texts = rows.map((row) =>
      JSON.stringify({ ...row, bytes: row.bytes && Buffer.from(row.bytes).toString("hex") }),
    );
    return texts.sort();
  });
  return Promise.all(tables);
}

onBothDatabases((newLocation) => {
  test("a copy is whole, and goes only into an empty database", async () => {
    const [source, target] = [await openForTest(firstSchemaFile()), await openForTest(await newLocation())];
    const [score] = await source.db.selectFrom("scores").selectAll().execute();
    const moreThanAPage = Array.from({ length: 450 }, (_, index) => ({ ...score, player: `p${index}` }));
    await source.db.insertInto("scores").values(moreThanAPage).execute();
    expect(await copyDatabase(source, target)).toMatchObject({ rooms: 2, matches: 2, scores: 453 });
    expect(await contents(target)).toEqual(await contents(source));
    await expect(copyDatabase(source, target)).rejects.toThrow(/already holds rooms/);

    const back = await openForTest(newSqliteFile());
    await copyDatabase(target, back);
    expect(await contents(back)).toEqual(await contents(source));
  });
});
