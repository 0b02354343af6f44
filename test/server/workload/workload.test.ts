import { beforeEach, describe, expect, test } from "vitest";
import { LIMITS } from "../../../server/limits.ts";
import { AddressBudget } from "../../../server/workload/workload.ts";
import { DELTA_FORMAT } from "../../../shared/protocol/constants.ts";
import { createPit, LOOPBACK, OPEN_FIELD } from "../../support/pit.ts";
import { openSocket, postRoom, serveThisTest } from "../../support/sockets.ts";

/** The manual clock stands still in real work. Here each tick takes as many milliseconds as its board is wider than 40. */
const costing = (costMs, tickMs = 100) => ({
  ...OPEN_FIELD,
  width: 40 + costMs,
  tickMs,
  bots: 1,
  botLevel: "hard",
});

let pit: ReturnType<typeof createPit>;
let budget: AddressBudget;
beforeEach(() => {
  pit = createPit(1, ({ rules }) => pit.clock.suspend(rules.width - 40));
  budget = new AddressBudget();
});

function host(settings, from = budget) {
  const room = pit.registry.create({ settings });
  const peer = pit.join(room, { stream: "deltas", deltaFormat: DELTA_FORMAT }, from);
  peer.send({ type: "start" });
  return { room, peer, error: () => peer.last("error") };
}

const hostMany = (count, settings, from) => Array.from({ length: count }, () => host(settings, from));
const running = (games) => games.filter(({ room }) => room.inMatch).length;

describe("matches", () => {
  test("a room's load is the time that its ticks take", () => {
    const { room } = host(costing(20));
    pit.clock.advance(20_000);
    expect(room.load).toBeGreaterThan(150);
    expect(room.load).toBeLessThan(210);
  });

  test("and the bytes that they send", () => {
    const settings = { ...OPEN_FIELD, width: 200, height: 200, foodCount: 2000 };
    const [alone, watched] = hostMany(2, settings, null);
    pit.join(watched.room, { role: "spectator" });
    pit.clock.advance(10_000);
    expect(watched.room.load).toBeGreaterThan(20 * alone.room.load);
  });

  test("over an address's budget, its heaviest match is stopped with the reason, and its others go on", () => {
    const light = hostMany(20, costing(1));
    const heavy = host(costing(45));
    pit.clock.advance(20_000);
    expect(heavy.room.phase).toBe("lobby");
    expect(heavy.error()).toMatchObject({ code: "too-much-work", message: expect.stringMatching(/stopped/) });
    expect(running(light)).toBe(20);
  });

  test("a room from another address keeps every tick while heavy ones ask for five times the server", () => {
    const ordinary = host(costing(1), new AddressBudget());
    pit.until(ordinary.room, "playing");
    const heavy = hostMany(50, costing(10));
    const [tick, time] = [ordinary.room.tick, pit.clock.now()];
    pit.clock.advance(30_000);
    expect(ordinary.room.tick - tick).toBeGreaterThanOrEqual(Math.floor((pit.clock.now() - time) / 100) - 1);
    expect(running(heavy)).toBeLessThanOrEqual(5);
    expect(running(heavy)).toBeGreaterThan(0);
  });

  test("over the server's budget, the heaviest match of all is stopped", () => {
    const [heaviest, ...others] = [40, 30, 29].map((costMs) => host(costing(costMs), new AddressBudget()));
    pit.clock.advance(30_000);
    expect(heaviest.error().code).toBe("server-full");
    expect(running(others)).toBe(2);
  });

  test("a paused match costs nothing, and a heavy one keeps nobody at its address from starting", () => {
    const heavy = host(costing(48));
    pit.clock.advance(20_000);
    expect(host(costing(0)).room.inMatch).toBe(true);
    heavy.peer.send({ type: "away", away: true });
    pit.clock.advance(20_000);
    expect(heavy.room.phase).toBe("paused");
    expect(heavy.room.load).toBeLessThan(1);
  });

  test.each([
    ["too-much-work", 24, () => budget],
    ["server-full", 43, () => new AddressBudget()],
  ])("where ordinary matches use up the budget, a new one gets %s until some stop", (code, count, from) => {
    const games = Array.from({ length: count }, () => host(costing(2), from()));
    pit.clock.advance(20_000);
    pit.clock.advanceUntil(() => pit.workload.objection(from()), 1000);
    const late = host(costing(2), from());
    expect(late.error().code).toBe(code);
    expect(running(games)).toBe(count);
    for (const { peer } of games.slice(0, 10)) peer.send({ type: "stop" });
    pit.clock.advance(5000);
    late.peer.send({ type: "start" });
    expect(late.room.inMatch).toBe(true);
  });

  test("the computer's sleep in the middle of a tick stops no match", () => {
    let sleepMs = 0;
    pit = createPit(1, () => pit.clock.suspend(sleepMs));
    const { room } = host(costing(0));
    pit.until(room, "playing");
    sleepMs = 40_000;
    pit.ticks(room);
    sleepMs = 0;
    pit.clock.advance(5000);
    expect(room.phase).toBe("playing");
  });
});

describe("commands", () => {
  /** A room in which each change takes this long, and its host. */
  function slowRoom(costMs) {
    const game = host({ ...OPEN_FIELD, autoStart: false });
    game.room.events.on("changed", () => pit.clock.suspend(costMs));
    return game;
  }

  test("an address's commands get a share of the time, whichever they are", () => {
    const { room, peer, error } = slowRoom(50);
    const guest = pit.join(room, {}, budget);
    for (let count = 0; count < 100 && !error(); count++) {
      peer.send({ type: "stop" });
      guest.send({ type: "ready", ready: true });
    }
    expect(error()).toMatchObject({ code: "too-fast", message: expect.stringMatching(/setting up/) });
    expect(pit.clock.now()).toBeLessThan(2 * LIMITS.slowCommandWork.burst);
  });

  test("a class that starts its games all at once is not refused, but quick commands have a bound too", () => {
    const { peer, error } = slowRoom(8);
    const rename = (count) => peer.send({ type: "configure", name: `Room ${count}` });
    for (let count = 0; count < 60; count++) rename(count);
    expect([pit.clock.now() >= 480, error()]).toEqual([true, undefined]);
    const guest = pit.join(pit.registry.create({ settings: { autoStart: false } }), {}, budget);
    budget.commands.charge(LIMITS.commandWork.burst - 300);
    guest.send({ type: "configure", name: "Mine" });
    expect(guest.last("error")).toMatchObject({ code: "too-fast" });
  });

  test("on a slow machine, a few long commands in a row are all taken", () => {
    const { peer, error } = slowRoom(240);
    for (const name of ["One", "Two", "Three"]) peer.send({ type: "configure", name });
    expect([pit.clock.now(), error()]).toEqual([720, undefined]);
  });

  test("a refused change changes nothing, turns still count, and the share comes back", () => {
    const { room, peer, error } = slowRoom(0);
    budget.commands.charge(2 * LIMITS.commandWork.burst);
    peer.send({ type: "turn", direction: "up" });
    expect(error()).toBeUndefined();
    peer.send({ type: "configure", name: "Mine" });
    expect(room.setup.name).toBe("Snakepit");
    pit.clock.advance(11_000);
    peer.send({ type: "configure", name: "Mine" });
    expect(room.setup.name).toBe("Mine");
  });

  test("over HTTP, a room is refused when its match could not start", async () => {
    const { base, registry } = await serveThisTest();
    const room = await postRoom(base);
    await (await openSocket(base, room)).join();
    Object.assign(registry.find(room.code).members.all[0].client.budget, { maxLoad: -1 });
    expect(await postRoom(base)).toMatchObject({ status: 429, error: { code: "too-much-work" } });
  });

  test("renaming at every tick does not fill a replay, and neither does coming and going", () => {
    const [room, ...peers] = pit.playing(4, "arena", OPEN_FIELD);
    for (let tick = 0; tick < 300; tick++) {
      for (const peer of peers) {
        peer.send({ type: "profile", name: `Name ${tick}` });
        peer.send({ type: "away", away: tick % 2 === 0 });
      }
      pit.ticks(room);
    }
    expect(peers[0].last("error").code).toBe("too-fast");
    expect(peers[0].room.players.map(({ away }) => away)).not.toContain(true);
    expect(room.checkpoint(null, true).log.length).toBeLessThan(6000);
  });

  test("an address's bad messages are bounded across its sockets, and only their senders are closed", () => {
    const room = pit.registry.create({ settings: { autoStart: false } });
    const small = new AddressBudget(0.01);
    const [good, ...bad] = [0, 1, 2].map(() => pit.join(room, {}, small));
    for (const peer of bad) for (let count = 0; count < 60; count++) peer.send("?");
    good.send({ type: "probe", id: 1 });
    expect([good, ...bad].map(({ closed }) => closed)).toEqual([null, null, 1008]);
  });
});

describe("bytes", () => {
  const bytesOf = (peer) => JSON.stringify(peer.messages.splice(0)).length;

  function recolouringBeside(fields) {
    const map = Array(200).fill(".".repeat(200)).join("\n");
    const room = pit.registry.create({ settings: { map, autoStart: false } });
    const player = pit.join(room, fields);
    const watcher = pit.join(room, { ...fields, role: "spectator" });
    bytesOf(player);
    for (let count = 0; count < 600; count++) {
      watcher.send({ type: "profile", colour: count % 2 ? "red" : "pink" });
      pit.clock.advance(100);
    }
    pit.clock.advance(3000);
    return player;
  }

  test("a client that takes changes is not sent the map again", () => {
    const player = recolouringBeside({ roomChanges: true });
    expect(player.all("room-changes").length).toBeGreaterThan(590);
    expect(Object.keys(player.last("room-changes").changes)).toEqual(["spectators"]);
  });

  test("any other gets whole descriptions at a bounded rate, and the last one stands", () => {
    const player = recolouringBeside({});
    expect(player.room.spectators[0].colour).toBe("red");
    expect(bytesOf(player) / 63).toBeLessThan(25_000);
  });

  test("changes that come too fast gather into fewer room messages, and the last one stands", () => {
    const room = pit.registry.create({ settings: { autoStart: false } });
    const [ann, bo] = [pit.join(room), pit.join(room)];
    for (let count = 1; count <= 200; count++) ann.send({ type: "profile", name: `Ann ${count}` });
    pit.clock.advance(200);
    const { burst, leastBytes } = LIMITS.roomMessages;
    expect(bo.all("room").length).toBeLessThanOrEqual(burst / leastBytes + 2);
    expect(bo.room.players[0].name).toBe("Ann 200");
  });

  test("a crowd that arrives together is announced in one message", () => {
    const room = pit.registry.create({ settings: { autoStart: false } });
    const arrive = (count) => Array.from({ length: count }, () => pit.join(room, { role: "spectator" }));
    const [first] = arrive(LIMITS.roomMessages.crowd);
    const before = first.all("room").length;
    arrive(30);
    pit.clock.advance(100);
    expect(first.all("room").length - before).toBe(1);
    expect(first.room.spectators).toHaveLength(LIMITS.roomMessages.crowd + 30);
  });

  test("an address that asks for more snapshot bytes than its share skips ticks", () => {
    const [room, ann] = pit.playing(1, "arena", OPEN_FIELD);
    const watcher = pit.join(room, { role: "spectator" }, new AddressBudget(0.0001));
    const [before, watched] = [ann, watcher].map((peer) => peer.all("snapshot").length);
    pit.ticks(room, 100);
    expect(ann.all("snapshot").length - before).toBe(100);
    expect(watcher.all("snapshot").length - watched).toSatisfy((count) => count > 10 && count < 90);
  });
});

test("spectators are bounded across rooms, and players still get in", () => {
  const quiet = { budget: null, source: LOOPBACK, send() {}, show() {}, close() {} };
  const watch = (room) => room.join(quiet, { role: "spectator" });
  for (let count = 0; count < LIMITS.spectators; ) {
    const room = pit.registry.create({});
    for (let seat = 0; seat < 20; seat++, count++) watch(room);
  }
  const room = pit.registry.create({});
  expect(pit.join(room, { role: "spectator" }).last("error").message).toMatch(/as many spectators/);
  expect(pit.join(room).last("welcome").role).toBe("player");
});

test("among many open rooms, a new one takes the place of the oldest that nobody is in", () => {
  const rooms = Array.from({ length: LIMITS.roomsBeforeEviction }, () => pit.registry.create({}));
  pit.join(rooms[0], { role: "spectator" });
  // At first, their creators may still be on the way.
  pit.registry.create({});
  pit.clock.advance(LIMITS.joinMs);
  pit.registry.create({});
  expect(rooms.filter(({ code }) => !pit.registry.find(code))).toEqual([rooms[1]]);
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
