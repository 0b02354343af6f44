import { beforeEach, expect, test } from "vitest";
import { LIMITS } from "../../../server/limits.ts";
import { Scheduler } from "../../../server/workload/scheduler.ts";
import { AddressBudget, Workload, workOf } from "../../../server/workload/workload.ts";
import { PRESET_IDS } from "../../../shared/rules/presets.ts";
import { settingsOf } from "../../support/games.ts";
import { createPit, OPEN_FIELD } from "../../support/pit.ts";
import { openSocket, postRoom, serveThisTest } from "../../support/sockets.ts";

const HEAVY = { width: 200, height: 200, tickMs: 30, maxPlayers: 32, bots: 20, botLevel: "expert" };

let pit: ReturnType<typeof createPit>;
let budget: AddressBudget;
beforeEach(() => {
  pit = createPit(1, () => {});
  budget = new AddressBudget();
});

function host(request, from = budget) {
  const room = pit.registry.create(request);
  const peer = pit.join(room, {}, from);
  peer.send({ type: "start" });
  return [room, peer];
}

test.each(PRESET_IDS)(
  "sixty people behind one address can each play %s at the fastest named speed",
  (preset) => {
    const hosts = Array.from({ length: 60 }, () => host({ preset, settings: { tickMs: 50 } })[1]);
    expect(hosts.flatMap((peer) => peer.all("error"))).toEqual([]);
  },
);

test("or each duel an expert", () => {
  expect(60 * workOf(settingsOf("duel", { botLevel: "expert" }))).toBeLessThan(LIMITS.matchWorkPerAddress);
});

test("an address's heavy matches are bounded, others' are not held up, and a stopped one makes space", () => {
  const [[, first], [refusedRoom, refused]] = [host({ settings: HEAVY }), host({ settings: HEAVY })];
  expect([refusedRoom.phase, refused.last("error").code]).toEqual(["lobby", "too-much-work"]);
  expect(host({ settings: HEAVY }, new AddressBudget())[0].inMatch).toBe(true);
  first.send({ type: "stop" });
  refused.send({ type: "start" });
  expect(refusedRoom.inMatch).toBe(true);
});

test("all addresses' matches together are bounded", () => {
  const fitting = Math.floor(LIMITS.matchWork / workOf(settingsOf("arena", HEAVY)));
  const rooms = Array.from({ length: fitting + 1 }, () => host({ settings: HEAVY }, null));
  expect(rooms.map(([, peer]) => peer.last("error")?.code)).toEqual([...Array(fitting), "server-full"]);
});

test("no match starts while ticks take most of the time", () => {
  const { clock } = pit;
  const scheduler = new Scheduler(clock);
  const objection = () => new Workload(scheduler).objection(settingsOf("arena"), null)?.code;
  let costMs = 50;
  scheduler.start(() => clock.suspend(costMs) ?? 100, 100);
  const after = (ms) => [clock.advance(ms), objection()][1];
  expect(after(20_000)).toBe(undefined);
  costMs = 95;
  expect(after(20_000)).toBe("server-full");
  costMs = 1;
  expect(after(5000)).toBe(undefined);
});

test("large boards can be set up only so fast, and a refused change changes nothing", () => {
  const [room, peer] = host({ settings: { autoStart: false } });
  peer.send({ type: "stop" });
  for (let width = 100; width <= 200 && !peer.last("error"); width++)
    peer.send({ type: "configure", settings: { width, height: 200 } });
  expect(peer.last("error")).toMatchObject({
    code: "too-fast",
    message: expect.stringMatching(/setting up/),
  });
  expect(room.setup.settings.width).toBe(peer.room.settings.width);
});

test("an address that asks for more snapshot bytes than its share skips ticks", () => {
  const [room, ann] = pit.playing(1, "arena", OPEN_FIELD);
  const watcher = pit.join(room, { role: "spectator" }, new AddressBudget(0.0001));
  const [before, watched] = [ann, watcher].map((peer) => peer.all("snapshot").length);
  pit.ticks(room, 100);
  expect(ann.all("snapshot").length - before).toBe(100);
  expect(watcher.all("snapshot").length - watched).toSatisfy((count) => count > 10 && count < 90);
});

test("spectators are bounded across rooms, and players still get in", () => {
  const quiet = { budget: null, deltaFormat: null, send() {}, show() {}, close() {} };
  const watch = (room) => room.join(quiet, { role: "spectator" });
  for (let count = 0; count < LIMITS.spectators; ) {
    const room = pit.registry.create({});
    for (let seat = 0; seat < 20; seat++, count++) watch(room);
  }
  const room = pit.registry.create({});
  expect(pit.join(room, { role: "spectator" }).last("error").message).toMatch(/as many spectators/);
  expect(pit.join(room).last("welcome").role).toBe("player");
});

test("over HTTP, a room is refused when its match could not start", async () => {
  const { base } = await serveThisTest();
  const settings = { ...HEAVY, bots: 32, startLength: 1000 };
  expect(await postRoom(base, { settings })).toMatchObject({ status: 429, error: { code: "too-much-work" } });
});

test("with chat off, a line is refused and an emote is not", async () => {
  const { base } = await serveThisTest({ chat: false });
  const client = await openSocket(base, await postRoom(base));
  expect((await client.join()).room.chat).toBe(false);
  client.send({ type: "chat", text: "hello" });
  client.send({ type: "emote", emote: "wave" });
  expect([(await client.next("error")).code, (await client.next("emote")).emote]).toEqual([
    "not-allowed",
    "wave",
  ]);
});

test("changes that come too fast gather into fewer room messages, and the last one stands", () => {
  const room = pit.registry.create({ settings: { autoStart: false } });
  const [ann, bo] = [pit.join(room), pit.join(room)];
  for (let count = 1; count <= 200; count++) ann.send({ type: "profile", name: `Ann ${count}` });
  pit.clock.advance(200);
  expect(bo.all("room").length).toBeLessThanOrEqual(LIMITS.roomMessages.burst + 2);
  expect(bo.room.players[0].name).toBe("Ann 200");
});

test("an address's bad messages are bounded across its sockets, and only their senders are closed", () => {
  const room = pit.registry.create({ settings: { autoStart: false } });
  const small = new AddressBudget(0.01);
  const [good, ...bad] = [0, 1, 2].map(() => pit.join(room, {}, small));
  for (const peer of bad) for (let count = 0; count < 60; count++) peer.send("?");
  good.send({ type: "probe", id: 1 });
  expect([good, ...bad].map(({ closed }) => closed)).toEqual([null, null, 1008]);
});
