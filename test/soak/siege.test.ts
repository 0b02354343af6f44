// Bad input of every kind at once, beside a normal room. `npm run soak` runs it at full size.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { DELTA_FORMAT } from "../../shared/protocol/constants.ts";
import { newSqliteFile } from "../support/databases.ts";
import { FULL_DRILL, hostProcess } from "../support/hosted.ts";
import { freePort } from "../support/ports.ts";
import { nonsense } from "./nonsense.ts";
import { expectUndisturbed, playOrdinaryRoom } from "./ordinary-room.ts";
import { addressNumber, createRoom, inParallel, insistOnRoom, joinRoom, rawConnection } from "./visitors.ts";

const SIZE = FULL_DRILL
  ? {
      messages: 80_000,
      requests: 20_000,
      watchers: 2000,
      stalled: 60,
      halfOpen: 300,
      waves: 20,
      leastMs: 60_000,
    }
  : { messages: 3000, requests: 600, watchers: 100, stalled: 4, halfOpen: 12, waves: 2, leastMs: 0 };
const LANES = 20;
const BURST = 200;
const WATCHERS_PER_ROOM = 50;
const HEAVY = { width: 200, height: 200, tickMs: 30, maxPlayers: 32, bots: 31, roundMs: null };

test("a normal room plays on through a siege, with no crash and no 500", { timeout: 600_000 }, async () => {
  const server = await hostProcess(await freePort(), "--database", newSqliteFile(), "--trust-proxy").start();
  const { base } = server;
  const compare = await playOrdinaryRoom(base, FULL_DRILL ? 10_000 : 0);
  const held = [];
  onTestFinished(() => {
    for (const socket of held) socket.destroy ? socket.destroy() : socket.terminate();
  });
  const startedAt = performance.now();

  const lobbies = await inParallel(SIZE.watchers / WATCHERS_PER_ROOM, (lane) =>
    createRoom(base, addressNumber(lane), { settings: { autoStart: false } }),
  );
  const watchers = await inParallel(SIZE.watchers, (index) =>
    joinRoom(base, lobbies[index % lobbies.length], addressNumber(index % 40), { role: "spectator" }),
  );
  held.push(...watchers.filter(Boolean));

  // The largest and fastest game, watched by clients who never read, and many more like it.
  const heavy = [];
  for (let tries = 0; tries < (FULL_DRILL ? 20 : 1); tries++) {
    // So many watchers arriving at once make the server too busy for a new room, for a few seconds.
    const room = await (tries === 0 ? insistOnRoom : createRoom)(base, "198.19.0.1", { settings: HEAVY });
    if (room.status !== 201) break;
    heavy.push(room);
    held.push(await joinRoom(base, room, "198.19.0.1", { stream: "deltas", deltaFormat: DELTA_FORMAT }));
  }
  await inParallel(SIZE.stalled, async () => {
    const socket = await joinRoom(base, heavy[0], "198.19.0.1", { role: "spectator" });
    socket.pause();
    held.push(socket);
  });
  const unfinished = [
    "",
    "GET / HTTP/1.1\r\nHost: loc",
    'POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{"',
  ];
  for (let count = 0; count < SIZE.halfOpen; count++)
    held.push(rawConnection(base, unfinished[count % unfinished.length]));

  const statuses = {};
  const closeCodes = {};
  const tally = (counts, key) => Object.assign(counts, { [key]: (counts[key] ?? 0) + 1 });
  let [messages, requests] = [0, 0];
  async function sendMessages(lane, wave, upTo) {
    const { message } = nonsense(wave * 100 + lane);
    while (messages < upTo) {
      const socket = await joinRoom(base, lobbies[lane % lobbies.length], addressNumber(100 + lane));
      if (!socket) throw new Error("A handshake was refused.");
      const closed = once(socket, "close").catch(() => ["reset"]);
      for (let count = 0; count < BURST; count++, messages++) socket.send(...message());
      socket.send('{"type":"leave"}');
      socket.close();
      tally(closeCodes, (await closed)[0]);
    }
  }
  async function sendRequests(lane, wave, upTo) {
    const { request } = nonsense(wave * 100 + LANES + lane);
    while (requests < upTo) {
      requests++;
      const socket = rawConnection(base, request(addressNumber(200 + lane)));
      const answer = await new Promise((resolve) =>
        socket.once("data", resolve).once("close", () => resolve("")),
      );
      socket.destroy();
      tally(statuses, String(answer).split(" ")[1] ?? "none");
    }
  }
  // In waves, each as fast as it can go, so that the siege outlasts the server's time-outs.
  for (let wave = 1; wave <= SIZE.waves; wave++) {
    const share = wave / SIZE.waves;
    await inParallel(LANES, (lane) =>
      Promise.all([
        sendMessages(lane, wave, SIZE.messages * share),
        sendRequests(lane, wave, SIZE.requests * share),
      ]),
    );
    await sleep(Math.max(0, startedAt + SIZE.leastMs * share - performance.now()));
  }

  const seen = await compare();
  const stillWatching = watchers.filter((socket) => socket?.readyState === socket?.OPEN && socket).length;
  if (FULL_DRILL)
    console.log({
      messages,
      requests,
      heavyRooms: heavy.length,
      stillWatching,
      statuses,
      closeCodes,
      normalRoom: seen,
    });
  expect(Object.keys(statuses).filter((status) => status.startsWith("5"))).toEqual([]);
  expect([statuses[400] > 0, statuses[404] > 0, closeCodes[1011]]).toEqual([true, true, undefined]);
  expect(server.output).not.toMatch(/"level":"(error|fatal)"/);
  expect([seen.connected, seen.skipped, stillWatching]).toEqual([true, 0, SIZE.watchers]);
  if (FULL_DRILL) expectUndisturbed(seen);
  expect(await server.end("SIGTERM")).toBe(0);
});
