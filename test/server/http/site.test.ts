import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { banner } from "../../../server/cli/banner.ts";
import { createApp } from "../../../server/http/app.ts";
import { addHealthRoutes } from "../../../server/http/health.ts";
import { socketSources } from "../../../server/http/security-headers.ts";
import { addSiteRoutes } from "../../../server/http/site-routes.ts";
import { createSite, roomLinks } from "../../../server/site/site.ts";
import { openSocket, postRoom, serveThisTest } from "../../support/sockets.ts";

const publicUrl = "https://a.example";

test.each([
  [{}, null, "", ""],
  [{ basePath: "/s" }, null, "/s", "/s"],
  [{ basePath: "/s", publicUrl }, null, "https://a.example/s", "wss://a.example/s"],
  [{ publicUrl: "http://a.example:81/s" }, null, "http://a.example:81/s", "ws://a.example:81/s"],
  [{ basePath: "/s", nodeUrl: "http://b.example" }, null, "/s", "ws://b.example/s"],
  [{ publicUrl, nodeUrl: `${publicUrl}/node/1` }, `${publicUrl}/node/2`, publicUrl, "wss://a.example/node/2"],
])("with %j and the owner %s, links begin with %j and %j", (options, owner, page, socket) => {
  expect(roomLinks(createSite(options), "K7M2QX", owner)).toEqual({
    url: `${page}/r/K7M2QX`,
    socketUrl: `${socket}/api/rooms/K7M2QX/socket`,
  });
});

test.each([
  [{ basePath: "/s" }, [], "'self'"],
  [{ publicUrl }, [], "'self' wss://a.example"],
  [
    { publicUrl, nodeUrl: "https://b.example/1" },
    ["https://c.example:8443"],
    "'self' wss://b.example wss://c.example:8443 wss://a.example:* wss://*.a.example:*",
  ],
])("with %j and the nodes %j, a page may connect to %s", (options, nodes, sources) => {
  expect(socketSources(createSite(options), nodes).join(" ")).toBe(sources);
});

test("under a base path, pages, the API and sockets are there and nowhere else", async () => {
  const { base, addresses } = await serveThisTest({ basePath: "/games/snake" });
  const room = await postRoom(base);
  for (const path of ["/", "/editor", "/scores", "/replay", "/replay/abc", `/r/${room.code}`])
    expect(await (await fetch(base + path)).text()).toContain('<base href="/games/snake/">');
  expect((await fetch(`${base}?party`)).url).toBe(`${base}/?party`);
  expect((await (await openSocket(base, room)).join()).room.code).toBe(room.code);

  const outside = await fetch(`${addresses.local}/api/presets`);
  expect([outside.status, await outside.text()]).toEqual([404, expect.stringContaining("/games/snake/")]);
  await expect(openSocket(base, { socketUrl: `/api/rooms/${room.code}/socket` })).rejects.toThrow("404");
  for (const root of [base, addresses.local]) {
    for (const path of ["/healthz", "/readyz", "/metrics"])
      expect((await fetch(root + path)).status).toBe(200);
  }
});

test("a path that only the public URL names may be cut off by the proxy, or kept", async () => {
  const { base, addresses } = await serveThisTest({ publicUrl: `${publicUrl}/snake` });
  for (const root of [`${base}/`, addresses.local])
    expect(await (await fetch(root)).text()).toContain('<base href="/snake/">');
  expect(await (await fetch(`${base}/api/site`)).json()).toEqual({
    lanUrl: null,
    publicUrl: `${publicUrl}/snake`,
    passwordRequired: false,
  });
});

const RELAYED = [
  { "x-forwarded-for": "203.0.113.1" },
  { "x-forwarded-for": "127.0.0.1" },
  { forwarded: "for=203.0.113.1" },
  { "cf-connecting-ip": "203.0.113.1" },
  { "x-real-ip": "203.0.113.1" },
  { "x-forwarded-proto": "https" },
  { via: "1.1 a-proxy" },
];

test("metrics are served at the port, and not through any proxy or tunnel", async () => {
  const { base } = await serveThisTest({ publicUrl, trustProxy: ["loopback"] });
  expect((await fetch(`${base}/metrics`)).status).toBe(200);
  for (const headers of RELAYED) {
    expect((await fetch(`${base}/metrics`, { headers })).status).toBe(404);
    expect((await fetch(`${base}/healthz`, { headers })).status).toBe(200);
  }
});

/** The status of `/metrics` for a request from this address, on a server that listens at `listening`. */
async function scrape(remoteAddress, { metricsFrom, listening = "::", ...headers } = {}) {
  const app = createApp();
  onTestFinished(() => app.close());
  vi.spyOn(app.server, "address").mockReturnValue({ address: listening, port: 3000 });
  const metrics = { contentType: "text/plain", text: () => "" };
  addHealthRoutes(app, { site: createSite({}), guards: { spend() {} }, metrics, metricsFrom });
  return (await app.inject({ url: "/metrics", remoteAddress, headers })).statusCode;
}

test.each([
  ["this computer", "::ffff:127.0.0.1", { host: "127.0.0.1:3000" }, 200],
  ["this computer over IPv6", "::1", { host: "[::1]:3000" }, 200],
  ["this computer at its --host", "10.0.0.2", { host: "10.0.0.2:3000", listening: "10.0.0.2" }, 200],
  ["a forwarded port", "203.0.113.1", { host: "localhost:3000" }, 404],
  ["a container's published port", "172.17.0.1", { host: "localhost:3000" }, 404],
  ["a tunnel that adds no header", "127.0.0.1", { host: "203.0.113.7:3000" }, 404],
  ["a site whose name leads here", "127.0.0.1", { host: "127.0.0.1.a.example:3000" }, 404],
  ["a named scraper", "::ffff:10.0.0.5", { host: "snakepit:3000", metricsFrom: ["10.0.0.0/24"] }, 200],
  ["this computer beside a named scraper", "127.0.0.1", { metricsFrom: ["10.0.0.5"] }, 200],
  ["a named scraper's neighbour", "10.0.0.6", { metricsFrom: ["10.0.0.5"] }, 404],
  ["a proxy at a named address", "10.0.0.5", { ...RELAYED[0], metricsFrom: ["10.0.0.5"] }, 404],
  ["this computer, where nobody may", "127.0.0.1", { metricsFrom: "nobody" }, 404],
])("metrics for %s", async (_, address, request, status) => {
  expect(await scrape(address, request)).toBe(status);
});

test("metrics are not served to what an nginx with no settings sends", async () => {
  const { host, port } = new URL((await serveThisTest()).base);
  const socket = connect(port, "127.0.0.1");
  socket.write(`GET /metrics HTTP/1.0\r\nHost: ${host}\r\nConnection: close\r\n\r\n`);
  expect(await text(socket)).toMatch(/^HTTP\/1.1 404/);
});

test("only a browser on this computer learns the LAN address", async () => {
  const app = createApp();
  onTestFinished(() => app.close());
  vi.spyOn(app.server, "address").mockReturnValue({ address: "192.168.1.20", port: 3000 });
  addSiteRoutes(app, { site: createSite({ publicUrl }), guards: {} });
  const lanUrlFor = async (headers) => (await app.inject({ url: "/api/site", headers })).json().lanUrl;
  expect(await lanUrlFor({})).toBe("http://192.168.1.20:3000");
  for (const headers of [...RELAYED, { host: "a.example" }]) expect(await lanUrlFor(headers)).toBeNull();
});

test("a tunnel is trusted from the address that it connects to, for one hop, until it closes", () => {
  const site = createSite({});
  site.tunnel = { state: "connecting", source: "192.168.1.20" };
  expect(site.isTrustedProxy("192.168.1.20", 0)).toBe(true);
  expect(site.isTrustedProxy("192.168.1.21", 0)).toBe(false);
  expect(site.isTrustedProxy("127.0.0.1", 1)).toBe(false);
  site.tunnel = { state: "closed" };
  expect(site.isTrustedProxy("127.0.0.1", 0)).toBe(false);
});

test("the banner names the likeliest LAN address, offers the rest, and says who can join", () => {
  const text = banner(
    { local: "http://localhost", lan: ["http://10.0.0.7", "http://26.1.2.3"] },
    createSite({}),
  );
  expect(text).toContain("On your network:   http://10.0.0.7\n  If that fails:     http://26.1.2.3\n");
  expect(text).toContain("Only people on your network can join.");
});

test("an idle connection is kept for longer than Caddy's two minutes", async () => {
  const { headers } = await fetch(`${(await serveThisTest()).base}/healthz`);
  expect(Number(/timeout=(\d+)/.exec(headers.get("keep-alive"))[1])).toBeGreaterThan(120);
});
