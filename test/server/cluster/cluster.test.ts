import { beforeEach, expect, test } from "vitest";
import { LIMITS } from "../../../server/limits.ts";
import { STORE_LIMITS } from "../../../server/store/limits.ts";
import { createCluster } from "../../support/nodes.ts";

const { leaseMs } = STORE_LIMITS;

let cluster: Awaited<ReturnType<typeof createCluster>>;
let a: Awaited<ReturnType<typeof cluster.addNode>>;
let b: typeof a;
beforeEach(async () => {
  cluster = await createCluster();
  a = await cluster.addNode("ws://a");
  b = await cluster.addNode("ws://b");
  await cluster.pass(leaseMs);
});

/** On `a`, which takes a new room while neither has any. */
async function playing(roundMs = 60_000) {
  const room = await a.create({ listed: true, settings: { roundMs } });
  const ann = a.join(room, { name: "Ann" });
  await cluster.pass(4000);
  return [room, ann];
}

test("any node answers for a room and lists it, and sends its sockets to the owner", async () => {
  const [{ code }] = await playing();
  const expected = {
    code,
    phase: "playing",
    players: [{ name: "Ann" }],
    socketUrl: `ws://a/api/rooms/${code}/socket`,
  };
  expect([await b.directory.describe(code), ...(await b.directory.listed())]).toMatchObject([
    expected,
    expected,
  ]);
  await expect(b.directory.reach(code)).rejects.toMatchObject({ code: "room-moved" });
});

test("new rooms go to the lighter node, which opens them", async () => {
  await playing();
  for (let count = 0; count < 6; count++) await a.directory.create({}, null);
  await cluster.pass(1000);
  expect([a.registry.rooms.length, b.registry.rooms.length]).toEqual([3, 4]);
});

test("a frozen owner loses its room after the lease, stops serving it on waking, and overwrites nothing", async () => {
  const [room, ann] = await playing(1900);
  a.freeze();
  await cluster.pass(leaseMs - 1500);
  expect((await b.directory.describe(room.code)).socketUrl).toMatch("ws://a");
  await cluster.pass(1500);
  const successor = await b.directory.reach(room.code);
  const back = b.join(successor, { token: ann.token });
  back.send({ type: "configure", name: "Moved" });
  await cluster.until(() => back.room.lastMatch?.saved);

  // It finishes its own version of the match before it hears anything.
  a.fault = "down";
  a.wake();
  await cluster.until(() => room.phase === "results");
  a.fault = null;
  await cluster.pass(1000);
  expect([ann.closed, ann.room.lastMatch.saved, a.registry.rooms, a.node.writer.queued]).toEqual([
    1012,
    false,
    [],
    0,
  ]);
  expect(await a.directory.describe(room.code)).toMatchObject({
    name: "Moved",
    standings: back.room.standings,
  });
  expect(await a.matches(room.code)).toHaveLength(1);
});

test("the first request to a woken node already gets the new owner", async () => {
  const [{ code }] = await playing();
  a.fault = "down";
  await cluster.pass(1000);
  a.fault = null;
  a.freeze();
  await cluster.pass(leaseMs);
  await b.directory.reach(code);
  a.wake();
  expect((await a.directory.describe(code)).socketUrl).toMatch("ws://b");
});

test("after an outage, nobody takes a room until its owner has had a lease period to renew", async () => {
  const [room, ann] = await playing();
  a.fault = b.fault = "down";
  await cluster.pass(20_000);
  b.fault = null;
  await cluster.pass(leaseMs - 1000);
  await expect(b.directory.describe(room.code)).rejects.toMatchObject({ code: "unavailable" });
  a.fault = null;
  await cluster.pass(2 * leaseMs);
  expect([(await b.directory.describe(room.code)).socketUrl, ann.closed]).toEqual([
    expect.stringMatching("ws://a"),
    null,
  ]);
});

test("a stopping node hands its rooms over at once, and leaves no timer", async () => {
  const [{ code }, ann] = await playing();
  await a.stop();
  const back = b.join(await b.directory.reach(code), { token: ann.token });
  expect([back.snapshot.elapsedMs, a.clock.pendingTimers]).toEqual([ann.snapshot.elapsedMs, 0]);
  await expect(a.directory.describe(code)).rejects.toMatchObject({ code: "unavailable" });
});

test("a second server that cannot be pointed to does not run the room either", async () => {
  const [first, second] = [await cluster.addNode(), await cluster.addNode()];
  const { code } = await first.create();
  await expect(second.directory.describe(code)).rejects.toThrow(/open on another server/);
  expect(second.registry.rooms).toEqual([]);
});

test("queries do not grow with rooms", async () => {
  await b.stop();
  await cluster.pass(1000);
  async function queriesWith(moreRooms) {
    for (let count = 0; count < moreRooms; count++) a.join(await a.create({ settings: { bots: 0 } }));
    await cluster.pass(3000);
    a.queries = [];
    await cluster.pass(2000);
    return a.queries.filter((name) => name !== "finishRemovals").length;
  }
  expect([await queriesWith(4), await queriesWith(40)]).toEqual([10, 10]);
});

test("a question that an outage held up takes no room either", async () => {
  const [{ code }, ann] = await playing();
  const answerers = [a, b].map((node) => {
    let answer: () => void;
    node.stall = new Promise((resolve) => {
      answer = resolve;
    });
    return answer;
  });
  const asked = b.directory.describe(code).catch((refusal) => refusal.code);
  await cluster.pass(leaseMs + 1000);
  for (const answer of answerers.toReversed()) {
    answer();
    await cluster.pass(100);
  }
  await cluster.pass(2000);
  expect([await asked, ann.closed, b.registry.rooms]).toEqual(["unavailable", null, []]);
});

test("no room is placed on a node that has just stopped", async () => {
  await playing();
  await b.stop();
  expect((await a.directory.create({}, null)).socketUrl).not.toMatch("ws://b");
});

test("a full node still answers for other nodes' rooms", async () => {
  const [{ code }] = await playing();
  for (let count = 0; count < LIMITS.rooms; count++) b.node.writer.pending.set(String(count), {});
  expect((await b.directory.describe(code)).socketUrl).toMatch("ws://a");
  await expect(b.directory.describe("000000")).rejects.toMatchObject({ code: "room-not-found" });
});
