import { beforeEach, expect, test } from "vitest";
import { TUNNEL_LIMITS, Tunnel } from "../../../server/tunnel/tunnel.ts";
import {
  ADDRESS_LINE,
  CONNECTED_LINE,
  logLine,
  NOT_FOUND_LINE,
  RETRYING_LINE,
  TUNNEL_URL,
} from "../../support/cloudflared.ts";
import { ManualClock } from "../../support/manual-clock.ts";

const { connectMs, blipMs, giveUpMs, firstWaitMs, longestWaitMs } = TUNNEL_LIMITS;
const HOUR = 3_600_000;
const NO_UDP = logLine('Failed to dial a quic connection error="timeout: no recent network activity"', "ERR");

let clock: ManualClock;
let tunnel: Tunnel;
let runs = [];
let states = [];
let warnings = [];

beforeEach(() => {
  [clock, runs, states, warnings] = [new ManualClock(), [], [], []];
  function cloudflared(protocol, listener) {
    const run = { protocol, ...listener, startedAt: clock.now(), isStopped: false };
    runs.push(run);
    return async () => {
      run.isStopped = true;
    };
  }
  tunnel = new Tunnel(cloudflared, clock, {
    connecting: () => states.push("connecting"),
    opened: (url) => states.push(url),
    closed: () => states.push("closed"),
    warn: (problem) => warnings.push(problem),
  });
});

function print(...lines) {
  for (const line of lines) runs.at(-1).printed(line);
}

test("a blip changes nothing, and is not mentioned", () => {
  print(ADDRESS_LINE, CONNECTED_LINE, NO_UDP, RETRYING_LINE);
  clock.advance(blipMs - 1);
  print(CONNECTED_LINE);
  clock.advance(HOUR);
  expect([states, warnings, runs.length]).toEqual([["connecting", TUNNEL_URL], [], 1]);
});

test("a request that fails is no break", () => {
  print(ADDRESS_LINE, CONNECTED_LINE, logLine('Request failed error="Connection terminated"', "ERR"));
  clock.advance(HOUR);
  expect(states.at(-1)).toBe(TUNNEL_URL);
});

test("a longer break withdraws the link, and the same one comes back", () => {
  print(ADDRESS_LINE, CONNECTED_LINE, RETRYING_LINE);
  clock.advance(blipMs);
  expect([states.at(-1), warnings]).toEqual(["connecting", [expect.stringContaining("lost its connection")]]);
  print(CONNECTED_LINE);
  clock.advance(HOUR);
  expect([states.at(-1), runs.length]).toEqual([TUNNEL_URL, 1]);
});

test.each([
  ["Cloudflare drops it", () => print(NOT_FOUND_LINE)],
  ["cloudflared is killed", () => runs[0].ended({ exit: "SIGKILL" })],
  [
    "it retries for ever",
    () => {
      for (let ms = 0; ms < blipMs + giveUpMs; ms += 5000) {
        print(RETRYING_LINE);
        clock.advance(5000);
      }
    },
  ],
])("the tunnel is replaced when %s", (_, fail) => {
  print(ADDRESS_LINE, CONNECTED_LINE);
  fail();
  expect([states.at(-1), runs[0].isStopped]).toEqual(["closed", true]);
  expect(warnings.at(-1)).toContain("its links no longer work");
  clock.advance(firstWaitMs);
  print(ADDRESS_LINE.replace("four", "other"), CONNECTED_LINE);
  expect([states.at(-1), runs.length]).toEqual([TUNNEL_URL.replace("four", "other"), 2]);
});

test("a new tunnel that Cloudflare does not know yet is given time", () => {
  print(ADDRESS_LINE, NOT_FOUND_LINE, RETRYING_LINE, CONNECTED_LINE, logLine("Settings"));
  expect(states).toEqual(["connecting", TUNNEL_URL]);
});

test("without UDP, it falls back to HTTP/2", () => {
  print(ADDRESS_LINE, NO_UDP, RETRYING_LINE);
  clock.advance(connectMs);
  print(ADDRESS_LINE, CONNECTED_LINE);
  expect(runs).toMatchObject([
    { protocol: "auto", isStopped: true },
    { protocol: "http2", isStopped: false },
  ]);
  expect([states.at(-1), warnings]).toEqual([TUNNEL_URL, []]);
});

test("a tunnel that connects in neither way is reported once, and still announced if it connects later", () => {
  clock.advance(2 * connectMs);
  expect(warnings).toEqual([expect.stringContaining("port 7844")]);
  clock.advance(giveUpMs + firstWaitMs);
  print(ADDRESS_LINE, CONNECTED_LINE);
  expect([states.at(-1), warnings.length]).toEqual([TUNNEL_URL, 1]);
});

test("the waits double up to a bound, and start again after a tunnel that lasted", () => {
  function waitAfterExit() {
    const [count, endedAt] = [runs.length, clock.now()];
    runs.at(-1).ended({ exit: 1 });
    clock.advanceUntil(() => runs.length > count);
    return (runs.at(-1).startedAt - endedAt) / 1000;
  }
  expect(Array.from({ length: 8 }, waitAfterExit)).toEqual([1, 2, 4, 8, 16, 32, 60, 60]);
  expect(warnings).toHaveLength(1);
  print(ADDRESS_LINE, CONNECTED_LINE);
  expect(waitAfterExit()).toBe(60);
  print(ADDRESS_LINE, CONNECTED_LINE);
  clock.advance(longestWaitMs);
  expect(waitAfterExit()).toBe(1);
});

test("nothing starts again after it is closed, or if cloudflared is not installed", async () => {
  runs[0].ended({ startError: "ENOENT" });
  expect(clock.pendingTimers).toBe(0);
  runs[0].ended({ exit: 1 });
  await tunnel.close();
  expect(clock.pendingTimers).toBe(0);
});
