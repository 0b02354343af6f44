import { expect, test } from "vitest";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { changePlayers, erase, withdraw } from "../../../server/players/changes.ts";
import { recordDevice } from "../../../server/players/records.ts";
import { createCluster } from "../../support/nodes.ts";
import { OPEN_FIELD, person } from "../../support/pit.ts";

const keyOf = (name) => hashSecret(person(name).secret);

/** A room that is only stored, in which Ann, her new self and Bo have each played a match, and a fresh node. */
async function lastWeek() {
  const cluster = await createCluster();
  const first = await cluster.addNode();
  const setup = { settings: { ...OPEN_FIELD, roundMs: 2000 } };
  const { code } = await first.directory.create(setup, null, { player: keyOf("Ann"), device: keyOf("Ann") });
  const room = first.registry.find(code);
  const [bo, ann] = ["Bo", "Ann", "Annie"].map((name) => first.join(room, person(name)));
  ann.send({ type: "start" });
  await cluster.until(() => room.phase === "results");
  await first.stop();
  const node = await cluster.addNode();
  const change = (work) =>
    node.players.change(() => changePlayers({ ...cluster.database, features: [] }, 0, work));
  const open = async () => (await node.node.claim(code)).room;
  return { cluster, node, code, bo, change, open };
}

test("a stored room makes joined players one as it opens, and is among that player's rooms", async () => {
  const { cluster, node, code, open } = await lastWeek();
  await node.players.join(keyOf("Annie"), keyOf("Ann"));
  await node.players.join(keyOf("Ann"), keyOf("Oldest"));
  const room = await open();
  const rows = room.describe().standings.map(({ name, matches }) => [name, matches]);
  expect(Object.fromEntries(rows)).toEqual({ Ann: 2, Bo: 1 });
  expect(room.members.isCreator(keyOf("Oldest"))).toBe(true);
  expect(await cluster.query("recentRooms", keyOf("Oldest"))).toMatchObject([{ code }]);
  expect(await cluster.query("recentRooms", keyOf("Annie"))).toEqual([]);
  expect(await node.directory.describe(code, null, keyOf("Oldest"))).toMatchObject({ known: true });
  expect(await node.directory.describe(code, null, keyOf("Cy"))).toMatchObject({ known: false });
});

test("the token of a device that was withdrawn meanwhile holds no seat", async () => {
  const { bo, change, open } = await lastWeek();
  await change(async (changing) => {
    await recordDevice(changing.trx, keyOf("Bo"), 0);
    await withdraw(changing, keyOf("Bo"), keyOf("Bo"));
  });
  const room = await open();
  expect(room.playerWith(bo.token)).toBeNull();
  expect(room.players.map(({ name }) => name)).toEqual(["Ann", "Annie"]);
});

test("an erasure rewrites a stored room that nobody opens, under any key that the player had", async () => {
  const { cluster, node, code, change } = await lastWeek();
  await node.players.join(keyOf("Bo"), keyOf("Robert"));
  await change((changing) => erase(changing, keyOf("Robert"), false));
  await cluster.until(() => node.queries.includes("changesAmong") && node.node.writer.pending.size === 0);
  const stored = await cluster.query("readRoom", code);
  expect(stored.info.standings).toHaveLength(2);
  expect(JSON.stringify(stored)).not.toMatch(new RegExp(`"Bo"|${keyOf("Bo")}`));
});
