import { expect, test } from "vitest";
import { createApp } from "../../../server/http/app.ts";
import { addHealthRoutes } from "../../../server/http/health.ts";
import { createLog } from "../../../server/monitoring/log.ts";
import { Metrics } from "../../../server/monitoring/metrics.ts";
import { Refusals } from "../../../server/monitoring/refusals.ts";
import { ManualClock } from "../../support/manual-clock.ts";
import { openSocket, postRoom, serveThisTest } from "../../support/sockets.ts";

function capturedLog(isTTY) {
  const lines = [];
  return { lines, log: createLog("info", { isTTY, write: (line) => lines.push(line) }) };
}

const samplesIn = (text) =>
  Object.fromEntries(
    [...text.matchAll(/^([^#\n].*) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]),
  );

const HOSTILE = "\x1b[2J\x9b2J\r\n12:00:00 INFO forged\u2028\u202e";

test.each([true, false])("on a terminal: %s; a log shows no secret, escape or forged line", (isTTY) => {
  const { lines, log } = capturedLog(isTTY);
  const err = new Error(`postgres://ann:hunter2@db.example failed ${HOSTILE}`);
  log.error({ err, name: HOSTILE, hostToken: "hunter2", join: { token: "hunter2" } }, HOSTILE);
  const [first, ...rest] = lines.join("").trimEnd().split("\n");
  expect(first + rest).toContain("db.example");
  expect(first + rest).not.toMatch(/hunter2|[\p{Cc}\u2028\u202e]/u);
  expect(rest.filter((line) => !line.startsWith("    "))).toEqual([]);
});

test("a log is JSON for a program, and plain for a person", () => {
  const [json, plain] = [false, true].map((isTTY) => {
    const { lines, log } = capturedLog(isTTY);
    log.warn({ name: HOSTILE, rooms: 3 }, "busy");
    return lines[0];
  });
  expect(JSON.parse(json)).toMatchObject({ level: "warn", msg: "busy", name: HOSTILE, rooms: 3 });
  expect(plain).toMatch(/^\d\d:\d\d:\d\d WARN busy name=".*" rooms=3\n$/);
});

test("every refusal is counted, and one that concerns the host is logged once a minute", () => {
  const { lines, log } = capturedLog(false);
  const clock = new ManualClock();
  const refusals = new Refusals(clock, log);
  for (let second = 0; second < 90; second++) {
    for (const code of ["wrong-origin", "bad-json"]) refusals.note({ code, message: "" });
    clock.advance(1000);
  }
  expect([lines.length, Object.fromEntries(refusals.counts)]).toEqual([
    2,
    { "wrong-origin": 90, "bad-json": 90 },
  ]);
});

test("readiness names the present problems, while liveness holds", async () => {
  const problems = [];
  const app = createApp();
  addHealthRoutes(app, { problems: () => problems });
  expect((await app.inject("/readyz")).statusCode).toBe(200);
  problems.push("The database is away.");
  const [ready, live] = [await app.inject("/readyz"), await app.inject("/healthz")];
  expect([ready.statusCode, ready.json().error.message, live.statusCode]).toEqual([503, problems[0], 200]);
});

test("the metrics count rooms, players, sockets, bytes and refusals", async () => {
  const { base } = await serveThisTest();
  await postRoom(base);
  const client = await openSocket(base, await postRoom(base));
  await client.join();
  client.socket.send("x".repeat(30_000));
  await client.next("error");
  await fetch(`${base}/api/rooms/000000`);
  const samples = samplesIn(await (await fetch(`${base}/metrics`)).text());
  expect(samples).toMatchObject({
    snakepit_rooms: 2,
    snakepit_players: 1,
    snakepit_sockets: 1,
    'snakepit_refusals_total{code="bad-json"}': 1,
    'snakepit_refusals_total{code="room-not-found"}': 1,
  });
  expect(samples.snakepit_received_bytes_total).toBeGreaterThan(30_000);
  expect(samples.snakepit_sent_bytes_total).toBeGreaterThan(1000);
  expect(samples.nodejs_heap_size_used_bytes).toBeGreaterThan(0);
  expect(samples['nodejs_active_resources{type="Timeout"}']).toBeGreaterThan(0);
  expect(samples).toHaveProperty("nodejs_eventloop_lag_p99_seconds");
});

test("tick lateness can be read at 10 and 25 ms", async () => {
  const none = () => 0;
  const metrics = new Metrics({
    rooms: none,
    players: none,
    sockets: none,
    storeQueue: () => 7,
    connections: { count: 0, dropped: 0, total: none },
    refusals: new Map(),
  });
  for (const latenessMs of [0.4, 9, 11, 26]) metrics.observeTick(latenessMs);
  expect(samplesIn(await metrics.text())).toMatchObject({
    'snakepit_tick_lateness_seconds_bucket{le="0.01"}': 2,
    'snakepit_tick_lateness_seconds_bucket{le="0.025"}': 3,
    snakepit_tick_lateness_seconds_count: 4,
    snakepit_store_queue: 7,
  });
});
