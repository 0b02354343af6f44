import { expect, test } from "vitest";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import { createCluster } from "../../support/nodes.ts";
import { person, visitorsOf } from "../../support/pit.ts";

const keyOf = (name) => hashSecret(person(name).secret);

/** A room whose sockets ask the database who they are. The phone is Ann's. */
async function annsRoom() {
  const cluster = await createCluster();
  const node = await cluster.addNode();
  await node.players.join(keyOf("phone"), keyOf("Ann"));
  const room = await node.create({ settings: { autoStart: false } });
  const visitors = visitorsOf(node.registry, node.services, (secret) => node.players.identify(secret));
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

test("while the database is away, a token and a known device still work, and nobody is taken for a stranger", async () => {
  const { cluster, node, room, join } = await annsRoom();
  const first = join(person("phone"));
  await cluster.until(() => first.last("welcome"));
  node.fault = "down";
  first.drop();
  const back = join({ ...person("phone"), token: first.token });
  expect(back.id).toBe(first.id);
  back.drop();
  const [known, unknown] = [join(person("phone")), join(person("Ann"))];
  await cluster.until(() => known.last("welcome") && unknown.closed);
  expect([known.id, unknown.closed]).toEqual([first.id, CLOSE_CODES.tryLater]);
  expect(room.players).toHaveLength(1);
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
