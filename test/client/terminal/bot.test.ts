import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { Session } from "../../../client/session/session.ts";
import { Bridge } from "../../../client/terminal/bridge/bridge.ts";
import { buildRequest } from "../../../client/terminal/bridge/request.ts";
import { roomAddress } from "../../../client/terminal/room/network.ts";
import { LIMITS } from "../../../server/limits.ts";
import { createTerrain } from "../../../shared/rules/terrain.ts";
import { hostedRoom, launch, snakepit, until } from "../../support/commands.ts";
import { createPit, OPEN_FIELD } from "../../support/pit.ts";
import { freePort } from "../../support/ports.ts";
import { simulatedLink } from "../../support/simulated-link.ts";

/** A Battlesnake server that keeps what it is sent. It never answers a move for which `decide` has no text. */
async function fakeBot(decide) {
  const calls = [];
  const server = createServer(async (request, response) => {
    if (request.method === "GET") return response.end('{"apiversion":"1"}');
    const body = await json(request).catch(() => null);
    if (body) calls.push({ path: request.url, ...body });
    const answer = body && request.url === "/move" ? decide(body) : "";
    return answer === null || response.end(answer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { calls, url: `http://127.0.0.1:${server.address().port}` };
}

/** The program that `snakepit bot` starts. Run directly, it saves a test one start of Node. */
const bridgeAlone = (...args) => launch(process.execPath, ["dist/node-client/terminal/bot.js", ...args]);
const throughSnakepit = (...args) => snakepit("bot", ...args);

async function seated(decide, preset, settings, start = bridgeAlone) {
  const [pit, bot] = await Promise.all([hostedRoom(preset, settings), fakeBot(decide)]);
  return { ...pit, ...bot, bridge: start(pit.link, "--battlesnake", bot.url, "--name", "Rex") };
}

const SMALL = { width: 9, height: 9, bots: 0, maxPlayers: 1, foodCount: 0, tickMs: 150, autoStart: false };
const goUp = () => '{"move":"up"}';

test("the bot is seated as a bot, readies itself, steers, and sees each life as one game", async () => {
  const { host, calls } = await seated(goUp, "arena", { ...SMALL, respawnMs: 0 });
  const { snakes } = await host.next("snapshot", ({ snakes }) => snakes[0]?.lastMove === "up");
  expect(snakes).toMatchObject([{ name: "Rex", bot: true }]);
  await until(() => calls.filter(({ path }) => path === "/end").length >= 2);

  const ids = [...new Set(calls.map(({ game }) => game.id))].slice(0, 2);
  const games = ids.map((id) => calls.filter(({ game }) => game.id === id));
  for (const game of games) expect(game.map(({ path }) => path).join("")).toMatch(/^\/start(\/move)*\/end$/);
  expect(games.map(([start]) => start.turn)).toEqual([0, 0]);
  expect(calls.every(({ game }) => game.timeout >= 1 && game.timeout <= SMALL.tickMs)).toBe(true);
});

test.each([
  ["late", () => null],
  ["no valid move", () => '{"move":"sideways"}'],
  ["no valid move", () => "<html>"],
])("after an answer with the fault %j the snake goes straight on", async (fault, decide) => {
  // A slow first probe can take 250 ms off the time for each move, and then any answer would be late.
  const { host, bridge } = await seated(decide, "classic", { ...SMALL, width: 5, height: 5, tickMs: 500 });
  const { events } = await host.next("snapshot", ({ phase }) => phase === "results");
  expect(events).toMatchObject([{ type: "death", cause: "wall", cell: [4, 2] }]);
  await until(() => bridge.output.includes("missed"));
  expect(bridge.output).toContain(fault);
});

test("after a match the bot is ready for the next", async () => {
  const { host } = await seated(goUp, "classic", SMALL);
  await host.next("snapshot", ({ phase }) => phase === "results");
  expect((await host.next("snapshot")).phase).not.toBe("results");
});

test("a bot that never answers is not benched as idle", async () => {
  // On a manual clock, since the warning takes a minute to come.
  const pit = createPit();
  const room = pit.registry.create({ preset: "wraparound", settings: { ...SMALL, graceTicks: 0 } });
  const host = pit.join(room, { role: "spectator", hostToken: room.hostToken });
  const eventTypes = new Set();
  const session = new Session({
    network: simulatedLink(pit, room),
    clock: pit.clock,
    random: () => 0.5,
    identity: { name: "Rex", bot: true },
    predict: false,
    onEvent(event) {
      eventTypes.add(event.type);
      bridge.handle(event);
    },
  });
  const lateBot = { notify: async () => {}, move: async () => ({ fault: "was late" }) };
  const bridge = new Bridge(session, lateBot, () => {});
  onTestFinished(() => bridge.stop());
  pit.clock.advanceUntil(() => session.isPlayer);
  host.send({ type: "start" });
  for (let ms = 0; ms < LIMITS.idleBenchMs + 10_000; ms += SMALL.tickMs) {
    pit.clock.advance(SMALL.tickMs);
    await setImmediate();
  }
  expect(eventTypes).toContain("idle");
  expect(session.isPlayer).toBe(true);
});

test("the bridge takes its seat back after a cut, and gives it up on a signal", async () => {
  const { host, room, bridge, calls } = await seated(goUp, "wraparound", SMALL, throughSnakepit);
  await host.next("snapshot", ({ snakes }) => snakes[0]?.lastMove);
  const [player] = room.players;
  player.client.close(1001, "cut");
  await until(() => bridge.output.match(/Joined/g)?.length === 2);
  expect(room.players).toEqual([player]);

  bridge.child.kill("SIGTERM");
  expect(await bridge.exited).toBe(0);
  await until(() => room.players.length === 0 && calls.some(({ path }) => path === "/end"));
});

test("the bridge does not outlive a killed snakepit command", async () => {
  const { room, bridge } = await seated(goUp, "wraparound", SMALL, throughSnakepit);
  // The bridge can give up a seat only once it has been welcomed to it.
  await until(() => room.players.length === 1 && bridge.output.includes("Joined"));
  bridge.child.kill("SIGKILL");
  await bridge.exited;
  expect(await until(() => room.players.length === 0)).toBe(true);
});

test("a bad link, a missing room, a locked room and a silent bot each get one sentence", async () => {
  const [{ base, link, host }, bot] = await Promise.all([hostedRoom("duel"), fakeBot(goUp)]);
  host.send({ type: "configure", locked: true });
  await host.next("room", ({ room }) => room.locked);
  const runs = [
    [base, bot.url, "not a room's link", throughSnakepit],
    [`${base}/r/000000`, bot.url, "no such room"],
    [link, bot.url, "locked"],
    [link, `http://127.0.0.1:${await freePort()}`, "Nothing answers"],
    [link, "ftp://127.0.0.1", "--battlesnake"],
  ].map(([room, url, cause, start = bridgeAlone]) => ({ cause, run: start(room, "--battlesnake", url) }));
  for (const { cause, run } of runs) {
    expect(await run.exited, cause).toBe(1);
    expect(run.output.trim().split("\n")).toEqual([expect.stringContaining(cause)]);
  }
});

test("a link keeps its base path and loses its query", () => {
  expect(roomAddress("127.0.0.1:81/pit/r/k7m2qx?party").href).toBe(
    "http://127.0.0.1:81/pit/api/rooms/K7M2QX",
  );
});

function requestIn(preset, overrides, changes = {}) {
  const [, peer] = createPit().playing(1, preset, overrides);
  const { settings } = peer.room;
  const snapshot = { ...peer.snapshot, ...changes };
  const situation = { settings, terrain: createTerrain(settings), snapshot, you: peer.snake };
  return [buildRequest(situation, { gameId: "g", turn: 2, timeoutMs: 90, latencyMs: 7 }), peer.snake];
}

test("a request has every field that typed bots demand, with y growing upward", () => {
  const [{ game, board, you }, { body }] = requestIn("arena", OPEN_FIELD);
  expect(game).toMatchObject({ id: "g", map: "standard", timeout: 90, source: "custom" });
  expect(game.ruleset).toMatchObject({
    name: "wrapped",
    settings: { hazardDamagePerTurn: 0, royale: { shrinkEveryNTurns: 0 }, squad: { sharedHealth: false } },
  });
  expect(you).toMatchObject({ health: 100, latency: "7", length: 3, shout: "", squad: "" });
  expect(you.customizations.color).toMatch(/^#[\da-f]{6}$/);
  expect([you.head, board.snakes]).toEqual([{ x: body[0][0], y: 29 - body[0][1] }, [you]]);
});

test("obstacles are hazards that kill at once", () => {
  const map = ["#......", ...Array(6).fill(".......")].join("\n");
  const [{ game, board }] = requestIn("arena", { bots: 0, maxPlayers: 1, map });
  expect([board.hazards, game.ruleset.settings.hazardDamagePerTurn]).toEqual([[{ x: 0, y: 6 }], 100]);
});

test.each([
  [{ elapsedMs: 0 }, 0],
  [{ elapsedMs: 11_900 }, 108],
  [{ elapsedMs: 12_100, closedRings: 1 }, 108],
])("a ring is a hazard from just before it closes: %j", (changes, count) => {
  expect(requestIn("survival", {}, changes)[0].board.hazards).toHaveLength(count);
});

test("a trail's tail is doubled, because it never moves", () => {
  const [{ you }] = requestIn("blockade", {});
  expect(you.body.at(-1)).toEqual(you.body.at(-2));
});
