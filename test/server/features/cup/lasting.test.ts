// A cup against a real database: failovers, its page's record, and its removal.

import { expect, test } from "vitest";
import { findCup } from "../../../../server/features/cup/index.ts";
import { DEFAULT_RETENTION, STORE_LIMITS } from "../../../../server/store/limits.ts";
import { leadersIn } from "../../../../shared/features/cup/cup.ts";
import { createCluster } from "../../../support/nodes.ts";
import { OPEN_FIELD, person } from "../../../support/pit.ts";

const SHORT = { preset: "arena", settings: { ...OPEN_FIELD, foodCount: 300, roundMs: 3000 } };
const DAY_MS = 24 * 3_600_000;

async function startCup(games) {
  const cluster = await createCluster();
  const node = await cluster.addNode("ws://a");
  const room = await node.create({ preset: "teams", name: "Friday" });
  const peers = ["Ann", "Bo"].map((name) => node.join(room, person(name)));
  peers[0].send({ type: "cup", games });
  return { cluster, node, room, peers };
}

test.each([
  ["in the middle of a game", ({ phase }) => phase === "playing", 1500],
  ["when a game has ended, before that is stored", ({ phase }) => phase === "results", 0],
  ["when a game has ended, and that is stored", ({ lastMatch }) => lastMatch?.saved, 0],
  ["when the cup has ended, before that is stored", ({ cup }) => cup.champion, 0],
])("if a node dies %s, another finishes the cup and counts each game once", async (_, isTime, laterMs) => {
  const { cluster, node, room, peers } = await startCup([SHORT, SHORT]);
  const other = await cluster.addNode("ws://b");
  await cluster.until(() => isTime(room.describe()));
  await cluster.pass(laterMs);
  node.freeze();
  await cluster.pass(STORE_LIMITS.leaseMs + 1000);

  const moved = await other.directory.reach(room.code);
  for (const { token } of peers) other.join(moved, { token });
  await cluster.until(() => moved.describe().cup.champion && moved.describe().lastMatch?.saved);
  const { cup, champions } = moved.describe();
  const record = await findCup(other, cup.id);
  const matches = await other.matches(room.code);
  expect(record.games.map(({ matchId }) => matchId).sort()).toEqual(matches.map(({ id }) => id).sort());
  expect(record.games).toHaveLength(2);
  expect(record.table).toEqual(cup.table);
  expect(champions).toHaveLength(leadersIn(cup.table).length);
});

async function finishedCup() {
  const { cluster, node, room } = await startCup([SHORT]);
  await cluster.until(() => room.describe().cup.champion);
  return { cluster, read: () => findCup(node, room.describe().cup.id) };
}

test("a cup's record can be read as soon as it has a champion", async () => {
  const { read } = await finishedCup();
  expect(await read()).toMatchObject({ name: "Friday", games: [{ title: "Arena" }] });
});

test("a cup that was stored without places has them in the order of its rows", async () => {
  const { cluster, read } = await finishedCup();
  const { table, ...rest } = await read();
  const record = { ...rest, table: table.map(({ place: _, placeBefore: __, ...row }) => row) };
  await cluster.database.db
    .updateTable("cups")
    .set({ record: JSON.stringify(record) })
    .execute();
  expect((await read()).table.map(({ place }) => place)).toEqual([1, 2]);
});

test("a name that is removed goes from a cup's record", async () => {
  const { cluster, read } = await finishedCup();
  await read();
  expect(await cluster.query("removeName", "Ann")).toMatchObject({ changed: { cups: 1 } });
  expect((await read()).table.map(({ name }) => name).sort()).toEqual(["Bo", "Removed"]);
});

test("a cup's record is kept for as long as an unused room", async () => {
  const { cluster, read } = await finishedCup();
  const { endedAt } = await read();
  await cluster.query("prune", DEFAULT_RETENTION, endedAt + (DEFAULT_RETENTION.keepRoomDays - 1) * DAY_MS);
  await read();
  await cluster.query("prune", DEFAULT_RETENTION, endedAt + (DEFAULT_RETENTION.keepRoomDays + 1) * DAY_MS);
  await expect(read()).rejects.toMatchObject({ code: "cup-not-found" });
});
