// The guards as a client meets them, on a real server whose clock stands still.
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { EDGE_LIMITS } from "../../../server/guards/limits.ts";
import { newSqliteFile } from "../../support/databases.ts";
import { ManualClock } from "../../support/manual-clock.ts";
import { openRaw, openSocket, postRoom, serveThisTest } from "../../support/sockets.ts";

const serve = ({ rates, limits, ...options } = {}) =>
  serveThisTest({
    clock: new ManualClock(),
    limits: { ...EDGE_LIMITS, ...limits, rates: { ...EDGE_LIMITS.rates, ...rates } },
    ...options,
  });
const only = (burst) => ({ burst, perSecond: 1 });
const from = (address) => ({ "x-forwarded-for": address });

/** "open", or the status of the refusal. */
async function trySocket(base, headers = {}, code = "000000") {
  try {
    const { socket } = await openSocket(base, { socketUrl: `/api/rooms/${code}/socket` }, { headers });
    onTestFinished(() => socket.terminate());
    return "open";
  } catch (error) {
    return Number(/\d+$/.exec(error.message));
  }
}

test("an address has only so many sockets, and gets one back when it closes", async () => {
  const { base } = await serve({ limitPerAddress: 2 });
  const first = await openSocket(base, await postRoom(base));
  expect([await trySocket(base), await trySocket(base)]).toEqual(["open", 429]);
  first.socket.close();
  await vi.waitFor(async () => expect(await trySocket(base)).toBe("open"), 30_000);
});

test("the sockets in all are capped, even with the per-address limits lifted", async () => {
  const { base } = await serve({ limitPerAddress: 0, limits: { sockets: 1 } });
  expect([await trySocket(base), await trySocket(base)]).toEqual(["open", 503]);
});

test.each([
  [[], 429, 429],
  [["10.0.0.0/8"], 429, 429],
  [["loopback"], "open", 201],
])("trusting %j, a second forwarded address gets %s and %s", async (trustProxy, socket, room) => {
  const { base } = await serve({ trustProxy, limitPerAddress: 1, rates: { newRooms: only(1) } });
  const visit = async (headers) => [
    await trySocket(base, headers),
    (await postRoom(base, {}, headers)).status,
  ];
  expect(await visit(from("192.0.2.1"))).toEqual(["open", 201]);
  expect(await visit(from("192.0.2.2"))).toEqual([socket, room]);
  expect(await visit(from("192.0.2.3, 192.0.2.1"))).toEqual([429, 429]);
});

test("wrong codes count alike on the API, the page and the socket, and then none tells a room's existence", async () => {
  const { base } = await serve({ rates: { wrongCodes: only(3) } });
  const { code } = await postRoom(base, { name: "Hideout" });
  expect((await fetch(`${base}/api/rooms/111111`)).status).toBe(404);
  expect((await fetch(`${base}/r/222222`)).status).toBe(200);
  expect(await trySocket(base, {}, "333333")).toBe("open");

  expect((await fetch(`${base}/api/rooms/${code}`)).status).toBe(429);
  expect(await (await fetch(`${base}/r/${code}`)).text()).toContain("<title>Snakepit</title>");
  expect(await trySocket(base, {}, code)).toBe(429);
});

test("too many requests are refused with a time to wait, but liveness and readiness still answer", async () => {
  const { base } = await serve({ rates: { requests: only(2) } });
  expect([(await fetch(`${base}/nowhere`)).status, await trySocket(base)]).toEqual([404, "open"]);
  const refused = await fetch(base);
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "10"]);
  expect((await refused.json()).error.code).toBe("too-fast");
  expect(await trySocket(base)).toBe(429);
  for (const path of ["/healthz", "/readyz"]) expect((await fetch(base + path)).status).toBe(200);
});

test("a password guards creating a room, not joining one", async () => {
  const { base } = await serve({ roomPassword: "open sesame" });
  expect((await (await fetch(`${base}/api/site`)).json()).passwordRequired).toBe(true);
  for (const body of [{}, { password: "open" }])
    expect(await postRoom(base, body)).toMatchObject({ status: 401, error: { code: "wrong-password" } });
  const room = await postRoom(base, { password: "open sesame" });
  const guest = await openSocket(base, room);
  expect(JSON.stringify([room, await guest.join()])).not.toContain("sesame");
});

test("a socket is taken from the site's own pages and from programs, but not from other sites", async () => {
  const { base } = await serve({ publicUrl: "https://snake.example" });
  const { port } = new URL(base);
  for (const [headers, outcome] of [
    [{}, "open"],
    [{ origin: "https://snake.example" }, "open"],
    [{ origin: "http://localhost:5173", host: "localhost:5173" }, "open"],
    [{ origin: "https://tunnel.example:8443", host: "tunnel.example" }, "open"],
    [{ origin: `http://localhost:${port}`, host: "snake.example" }, "open"],
    [{ origin: "https://other.example" }, 403],
    [{ origin: "https://snake.example.other.example" }, 403],
    [{ origin: "http://127.0.0.1:1" }, 403],
    [{ origin: "null" }, 403],
    [{ origin: "https://tunnel.example", "x-forwarded-host": "tunnel.example" }, 403],
  ])
    expect([headers, await trySocket(base, headers)]).toEqual([headers, outcome]);
  expect((await postRoom(base, {}, { origin: "https://other.example" })).error.code).toBe("wrong-origin");
});

test("a trusted tunnel that rewrites Host may name the original", async () => {
  const { base } = await serve({ trustProxy: ["loopback"] });
  const headers = { origin: "https://tunnel.example", "x-forwarded-host": "tunnel.example" };
  expect(await trySocket(base, headers)).toBe("open");
});

test.each([
  ["for one address", { limitPerAddress: 1, limits: { connectionsPerAddress: 1 } }],
  ["in all", { limitPerAddress: 0, limits: { connections: 2 } }],
])("connections are capped %s", async (_, options) => {
  const { base } = await serve(options);
  const [first] = [await openRaw(base), await openRaw(base)];
  expect(await (await openRaw(base)).answer).toBe("");
  first.socket.write("GET /metrics HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
  expect(await first.answer).toContain('snakepit_refusals_total{code="too-many-connections"} 1');
});

test.each([
  ["nothing", ""],
  ["half its headers", "GET / HTTP/1.1\r\nHo"],
  [
    "half its body",
    "POST /api/rooms HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{",
  ],
])("a connection that sends %s is timed out", async (_, text) => {
  const { base } = await serve({ limits: { headersMs: 50, requestMs: 100 } });
  expect(await (await openRaw(base, text)).answer).toMatch(/^HTTP\/1.1 408.*too-slow/s);
});

test("an idle connection is closed, but a quiet socket is not", async () => {
  const { base } = await serve({ limits: { keepAliveMs: 500 } });
  const { socket } = await openSocket(base, { socketUrl: "/api/checkup/socket" });
  expect(await (await openRaw(base, "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n")).answer).toContain("200 OK");
  socket.ping();
  await once(socket, "pong");
});

test("a class of 60 arrives at once, each loading the page, mistyping, making a room and joining it", async () => {
  const { base } = await serve();
  const pupils = Array.from({ length: 60 }, async (_, index) => {
    await (await fetch(`${base}/r/${100_000 + index}`)).text();
    const mistyped = await (await fetch(`${base}/api/rooms/${200_000 + index}`)).json();
    const pupil = await openSocket(base, await postRoom(base));
    return [mistyped.error.code, (await pupil.join()).role];
  });
  expect(await Promise.all(pupils)).toEqual(Array(60).fill(["room-not-found", "player"]));
});

test("a page from one node may open a socket on another, and its policy says so", async () => {
  const database = newSqliteFile();
  await serveThisTest({ database, nodeUrl: "https://one.example" });
  const { base } = await serveThisTest({ database, nodeUrl: "https://two.example" });
  const socket = { socketUrl: "/api/checkup/socket" };
  await openSocket(base, socket, { origin: "https://one.example" });
  await expect(openSocket(base, socket, { origin: "https://three.example" })).rejects.toThrow("403");
  expect((await fetch(base)).headers.get("content-security-policy")).toContain("wss://one.example");
});
