import { expect, test } from "vitest";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { deviceId, PLAYER_LIMITS } from "../../../server/players/identity.ts";
import { createCluster } from "../../support/nodes.ts";
import { person, visitorsOf } from "../../support/pit.ts";

const keyOf = (name) => hashSecret(person(name).secret);

/** A room whose sockets ask the database who they are. The phone is Ann's. */
async function annsRoom() {
  const cluster = await createCluster();
  const node = await cluster.addNode();
  await node.players.join(keyOf("phone"), keyOf("Ann"));
  const room = await node.create({ settings: { autoStart: false } });
  const visitors = visitorsOf(node.registry, node.services, (secret) => node.players.identifyToPlay(secret));
  return { cluster, node, room, join: (fields) => visitors.join(room, fields) };
}

test("what follows a join waits for it, in order", async () => {
  const { cluster, room, join } = await annsRoom();
  const phone = join(person("phone"));
  for (const text of ["one", "two"]) phone.send({ type: "chat", text });
  phone.send({ type: "join", protocol: 1 });
  await cluster.until(() => phone.last("error"));
  expect(phone.all("chat").map(({ text }) => text)).toEqual(["one", "two"]);
  expect(phone.all("error").map(({ code }) => code)).toEqual(["already-joined"]);
  expect(room.players.map(({ identity }) => identity)).toEqual([keyOf("Ann")]);
});

test("a socket that closes while it waits takes no seat", async () => {
  const { cluster, room, join } = await annsRoom();
  join(person("phone")).drop();
  await cluster.pass(200);
  expect(room.players).toEqual([]);
});

test("while the database is away, a token and a known device still work", async () => {
  const { cluster, node, room, join } = await annsRoom();
  const first = join(person("phone"));
  await cluster.until(() => first.last("welcome"));
  node.fault = "down";
  first.drop();
  const back = join({ ...person("phone"), token: first.token });
  expect(back.id).toBe(first.id);
  back.drop();
  const known = join(person("phone"));
  await cluster.until(() => known.last("welcome"));
  expect(known.id).toBe(first.id);
  expect(room.players).toHaveLength(1);
});

const withdrawAnnsFirst = (cluster) =>
  cluster.query("withdrawDevice", keyOf("phone"), deviceId(keyOf("Ann")), Date.now());

test("devices that come during an outage play as guests, and are their own players afterwards", async () => {
  const { cluster, node, room, join } = await annsRoom();
  await withdrawAnnsFirst(cluster);
  await node.players.catchUp();
  node.fault = "down";
  await cluster.pass(10_000);
  const peers = ["phone", "Bo", "Ann"].map((name) => join(person(name)));
  await cluster.until(() => peers.every((peer) => peer.last("welcome")));
  const identities = () => room.players.map(({ identity }) => identity);
  expect(identities()).not.toContain(keyOf("Ann"));

  node.fault = null;
  await cluster.pass(5000);
  const stranger = await node.players.identify(person("Ann").secret);
  expect(stranger.player).not.toBe(keyOf("Ann"));
  expect(identities()).toEqual([keyOf("Ann"), keyOf("Bo"), stranger.player]);
  expect(peers.map(({ closed }) => closed)).toEqual([null, null, null]);
  const bo = await cluster.query("readMe", { player: keyOf("Bo"), device: keyOf("Bo") }, 0);
  expect(bo).toMatchObject({ name: "Bo", devices: [{ current: true }] });
});

test("joining a guest again gives nothing to a device that has been withdrawn since", async () => {
  const { cluster, node } = await annsRoom();
  await cluster.query("joinGuest", "a guest", keyOf("Ann"), 0);
  await withdrawAnnsFirst(cluster);
  await cluster.query("joinGuest", "a guest", keyOf("Ann"), 0);
  const [ann, phone] = await Promise.all(
    ["Ann", "phone"].map((name) => node.players.identify(person(name).secret)),
  );
  expect(ann.player).not.toBe(phone.player);
});

test("a classroom deals no name to a key that was joined or erased while it asked", async () => {
  const { cluster } = await annsRoom();
  const deal = (name) => cluster.query("dealName", keyOf(name), null);
  expect(await deal("phone")).toBe(await deal("Ann"));
  await cluster.query("erasePlayer", keyOf("Ann"), false, 0);
  await expect(deal("Ann")).rejects.toThrow(/erased/);
  expect(await cluster.query("readPupils")).toEqual([]);
});

test("a node that is cut off for longer than changes are kept still follows them", async () => {
  const { cluster, node, room, join } = await annsRoom();
  const [ann, bo] = ["Ann", "Bo"].map((name) => join(person(name)));
  await cluster.until(() => ann.last("welcome") && bo.last("welcome"));
  node.fault = "down";
  await withdrawAnnsFirst(cluster);
  await cluster.query("joinPlayers", keyOf("Bo"), keyOf("Robert"), Date.now());
  await cluster.pass(PLAYER_LIMITS.keepChangesMs + 1000);
  node.fault = null;
  await cluster.pass(5000);
  expect(ann.last("error").code).toBe("kicked");
  expect(room.players.map(({ identity }) => identity)).toEqual([keyOf("Robert")]);
  node.fault = "down";
  expect((await node.players.identifyToPlay(person("Ann").secret)).player).not.toBe(keyOf("Ann"));
});

test("every node hears of a change once, even one that was cut off at the time", async () => {
  const cluster = await createCluster();
  const nodes = [await cluster.addNode(), await cluster.addNode()];
  const heard = [[], []];
  for (const [index, { players }] of nodes.entries())
    players.events.on("changed", (change) => heard[index].push(change));
  await cluster.pass(1000);
  nodes[1].fault = "down";
  await nodes[0].players.join(keyOf("phone"), keyOf("Ann"));
  const change = { type: "joined", from: keyOf("phone"), to: keyOf("Ann") };
  await cluster.pass(1000);
  expect(heard).toEqual([[change], []]);
  nodes[1].fault = null;
  await cluster.pass(2000);
  expect(heard).toEqual([[change], [change]]);
});

test("a name that a room has learnt outlasts an outage and a stop", async () => {
  const { cluster, node, join } = await annsRoom();
  const bo = join(person("Bo"));
  await cluster.until(() => bo.last("welcome"));
  node.fault = "down";
  await cluster.pass(3000);
  node.fault = null;
  await node.stop();
  const asker = { player: keyOf("Bo"), device: keyOf("Bo") };
  expect((await cluster.query("readMe", asker, 0)).name).toBe("Bo");
});
