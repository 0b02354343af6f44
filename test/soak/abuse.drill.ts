// One visitor does everything costly that valid messages allow, all at once, beside an ordinary room.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { DELTA_FORMAT } from "../../shared/protocol/constants.ts";
import { newSqliteFile, openForTest } from "../support/databases.ts";
import { hostProcess } from "../support/hosted.ts";
import { freePort } from "../support/ports.ts";
import { expectUndisturbed, playOrdinaryRoom } from "./ordinary-room.ts";
import { inParallel, insistOnRoom, joinRoom } from "./visitors.ts";

const VISITOR = "198.19.0.1";
const mapOf = (tile) => Array(200).fill(tile.repeat(200)).join("\n");
const CROWDED = { maxPlayers: 32, bots: 32, roundMs: null };

/** `prepare` opens the visitor's rooms, and says what to repeat in them. */
async function abuse(prepare, forMs) {
  const file = newSqliteFile();
  const server = await hostProcess(await freePort(), "--database", file, "--trust-proxy").start();
  const { base } = server;
  const compare = await playOrdinaryRoom(base, 10_000);
  const refusals = {};
  const repeats = [];

  /** Opens a room with a host in it. */
  async function open(settings) {
    const room = await insistOnRoom(base, VISITOR, { settings: { ...settings, autoStart: false } });
    return [await join(room, { hostToken: room.hostToken }), room];
  }
  async function join(room, fields) {
    const socket = await joinRoom(base, room, VISITOR, {
      stream: "deltas",
      deltaFormat: DELTA_FORMAT,
      ...fields,
    });
    onTestFinished(() => socket.terminate());
    socket.on("message", (data) => {
      const code = /^{"type":"error","code":"([\w-]+)"/.exec(data.subarray(0, 60))?.[1];
      if (code) refusals[code] = (refusals[code] ?? 0) + 1;
    });
    const send = (message) => socket.send(JSON.stringify(message));
    socket.on("message", (data, isBinary) => {
      if (!isBinary) send.phase = /"phase":"(\w+)"/.exec(data)?.[1] ?? send.phase;
    });
    return send;
  }
  const repeat = (everyMs, act) => repeats.push([everyMs, act]);

  // Every room is ready before the first is abused, so that they all strike together.
  await prepare({ open, join, repeat });
  const whileSettingUp = await compare();
  const timers = repeats.map(([everyMs, act]) => {
    let count = 0;
    act(count);
    return setInterval(() => act(++count), everyMs);
  });
  await sleep(forMs);
  const seen = await compare();
  for (const timer of timers) clearInterval(timer);

  console.log({ refusals, whileSettingUp, ordinaryRoom: seen });
  expectUndisturbed(whileSettingUp);
  expectUndisturbed(seen);
  expect(server.output).not.toMatch(/"level":"(error|fatal)"/);
  return file;
}

async function playHeavily({ open, join, repeat }) {
  await inParallel(60, async () => {
    const speedsUp = { tickMs: 1000, speedUp: "by-length", startLength: 340, foodCount: 2000 };
    const [host] = await open({ width: 60, height: 200, ...CROWDED, ...speedsUp });
    host({ type: "start" });
    repeat(5000, () => host({ type: "start" }));
  });
  await inParallel(8, async () => {
    const [host, room] = await open({ map: mapOf("S"), ...CROWDED });
    const guest = await join(room);
    repeat(100, () => [guest({ type: "ready", ready: true }), host({ type: "stop" })]);
  });
  const [pauser] = await open({ width: 200, height: 200, tickMs: 30, ...CROWDED, botLevel: "expert" });
  repeat(5000, () => [pauser({ type: "start" }), pauser({ type: "away", away: true })]);
  const [, large] = await open({ map: mapOf(".") });
  const watcher = await join(large, { role: "spectator" });
  repeat(100, (count) => watcher({ type: "profile", colour: count % 2 ? "red" : "pink" }));
  const [renamer, fast] = await open({ tickMs: 30, roundMs: null });
  const seats = [renamer, ...(await inParallel(3, () => join(fast)))];
  repeat(5000, () => renamer({ type: "start" }));
  repeat(30, (count) => seats.map((seat) => seat({ type: "profile", name: `Name ${count}` })));
}

async function saveHeavily({ open, repeat }) {
  const long = { width: 200, height: 200, ...CROWDED, bots: 31, startLength: 300 };
  await inParallel(74, async () => {
    const [host] = await open(long);
    repeat(250, (count) => host({ type: "configure", name: `Name ${count}` }));
    while (host.phase !== "paused") {
      host({ type: "start" });
      host({ type: "pause", paused: true });
      await sleep(1000);
    }
  });
  const games = (count) =>
    Array(count).fill({ preset: "classic", settings: { roundMs: 1000, waitForKey: false } });
  await inParallel(40, async () => {
    const [host] = await open({});
    repeat(500, () => [host({ type: "cup", games: games(1) }), host({ type: "start" })]);
  });
  await inParallel(8, async () => {
    const [host] = await open({ map: mapOf("."), roundMs: 1000 });
    repeat(250, () => host({ type: "start" }));
  });
  const [planner] = await open({ map: mapOf(".") });
  repeat(250, () => [
    planner({ type: "cup", games: games(30) }),
    planner({ type: "cup-control", action: "end" }),
  ]);
  for (const row of [".....11.....", "..12....21..", "1..........1"]) {
    const map = [row, ...Array(9).fill(".".repeat(12))].join("\n");
    const [host] = await open({ map, edges: "wrap", bots: 2 });
    repeat(5000, () => host({ type: "start" }));
  }
}

test("one address's games cannot spoil the server for another", { timeout: 600_000 }, () =>
  abuse(playHeavily, 60_000),
);

test("nor can what it has the server save", { timeout: 600_000 }, async () => {
  const { db } = await openForTest(await abuse(saveHeavily, 30_000));
  const payersOf = (table) => db.selectFrom(table).select("payer").distinct().execute();
  const visitor = await payersOf("matches");
  expect(visitor).toEqual([{ payer: expect.any(String) }]);
  expect(await payersOf("cups")).toEqual(visitor);
  expect(await payersOf("rooms")).toHaveLength(2);
});
