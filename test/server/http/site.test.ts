import { expect, test } from "vitest";
import { socketSources } from "../../../server/http/security-headers.ts";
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
