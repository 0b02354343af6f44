import { expect, test } from "vitest";
import { EDGE_LIMITS } from "../../../../server/guards/limits.ts";
import { annAndBo, createSite, from, PASSWORD } from "../../../support/moderated.ts";

const ACTIONS = [
  "DELETE /rooms/CODE",
  "POST /rooms/CODE/pass",
  "DELETE /rooms/CODE/people/p2",
  "POST /rooms/CODE/people/p2/ban",
  "POST /reports/1/ban",
  "DELETE /reports/1",
  "DELETE /bans/1",
  "POST /removals",
  "POST /announcements",
];
const ROUTES = ["GET /rooms", "GET /bans", "GET /reports", ...ACTIONS];
const bearer = (password) => ({ authorization: `Bearer ${password}` });

/** Each route's status, when it is asked with a body that any of them would take. */
async function statuses({ admin, room }, routes, headers) {
  const found = {};
  for (const [index, route] of routes.entries()) {
    const body = route.startsWith("POST") ? { minutes: 5, name: "Bo" } : undefined;
    const sent = { ...from(`198.51.100.${index}`), ...headers };
    found[route] = (await admin(route.replace("CODE", room.code), body, sent)).status;
  }
  return found;
}
const all = (routes, status) => Object.fromEntries(routes.map((route) => [route, status]));

test("without the right password every route is a 401, and does nothing", async () => {
  const pit = await annAndBo();
  for (const authorization of ["", "Bearer", "Bearer wrong", PASSWORD, `Basic ${btoa(`admin:${PASSWORD}`)}`])
    expect(await statuses(pit, ROUTES, { authorization })).toEqual(all(ROUTES, 401));
  expect((await pit.admin("GET /rooms")).rooms).toMatchObject([
    { players: [{ name: "Ann" }, { name: "Bo" }] },
  ]);
});

test("with no password set, the routes are not there for a password", async () => {
  const pit = await annAndBo(undefined, { adminPassword: undefined });
  expect(await statuses(pit, ROUTES, {})).toEqual(all(ROUTES, 404));
});

test("the page and the routes are under the base path, and no answer is cached", async () => {
  const { base } = await (await createSite()).serve({ basePath: "/snake" });
  expect((await fetch(`${base}/admin`)).headers.get("content-type")).toMatch(/html/);
  const answer = await fetch(`${base}/api/admin/rooms`, { headers: bearer(PASSWORD) });
  expect(answer.status).toBe(200);
  expect(answer.headers.get("cache-control")).toBe("no-store");
});

test.each([
  ["пароль 🐍 voilà", "utf8"],
  ["déjà", "utf8"],
  ["déjà", "latin1"],
])("the password %s works when it is sent as %s", async (password, encoding) => {
  const { admin } = await (await createSite()).serve({ adminPassword: password.normalize("NFD") });
  const send = (text) =>
    admin("GET /rooms", undefined, bearer(Buffer.from(text, encoding).toString("latin1")));
  expect((await send(password)).status).toBe(200);
  expect((await send(password.replace("à", "á"))).status).toBe(401);
});

test.each([200, 0, 5000])("guessing is limited for each address, with %i sockets each", async (limit) => {
  const site = await createSite();
  const { admin } = await site.serve({ limitPerAddress: limit });
  const tryWith = async (password, address = "192.0.2.9") =>
    (await admin("GET /bans", undefined, { ...bearer(password), ...from(address) })).status;
  for (let guess = 0; guess < EDGE_LIMITS.rates.wrongAdminPasswords.burst; guess++) {
    expect(await tryWith(PASSWORD)).toBe(200);
    expect(await tryWith(`guess ${guess}`)).toBe(401);
  }
  expect(await tryWith("one more")).toBe(429);
  expect(await tryWith(PASSWORD)).toBe(429);
  expect(await tryWith(PASSWORD, "192.0.2.10")).toBe(200);
  site.clock.suspend(61_000);
  expect(await tryWith(PASSWORD)).toBe(200);
});

test("another site's page cannot act even with the password, and this site's can", async () => {
  const pit = await annAndBo();
  const origin = "https://elsewhere.example";
  expect(await statuses(pit, ACTIONS, { origin })).toEqual(all(ACTIONS, 403));
  const preflight = await fetch(`${pit.server.base}/api/admin/rooms`, {
    method: "OPTIONS",
    headers: { origin, "access-control-request-method": "GET" },
  });
  expect(preflight.headers.has("access-control-allow-origin")).toBe(false);
  const own = { origin: pit.server.base };
  expect((await pit.admin(`DELETE /rooms/${pit.room.code}`, undefined, own)).status).toBe(200);
});

test("loopback gains nothing, and a tunnel's visitor cannot guess under made-up addresses", async () => {
  const server = await (await createSite()).serve({ trustProxy: [] });
  expect((await server.ask("GET /api/admin/rooms")).status).toBe(401);
  server.site.tunnel = { state: "open", source: "127.0.0.1", url: "https://tunnel.example" };
  const guess = (count) =>
    server.admin("GET /rooms", undefined, { ...bearer("wrong"), ...from(`198.51.100.${count}, 192.0.2.9`) });
  for (let count = 0; count < EDGE_LIMITS.rates.wrongAdminPasswords.burst; count++)
    expect((await guess(count)).status).toBe(401);
  expect((await guess(99)).status).toBe(429);
  expect((await server.admin("GET /rooms")).status).toBe(200);
});

test.each([
  ["POST /rooms/000000/people/p1/ban", { minutes: 0 }, 400, /minutes/],
  ["POST /rooms/000000/people/p1/ban", { minutes: 5 }, 404, /no such person/],
  ["DELETE /rooms/000000/people/p1", undefined, 404, /no such person/],
  ["POST /rooms/000000/pass", undefined, 404, /no such open room/],
  ["DELETE /rooms/000000", undefined, 404, /no room/],
  ["DELETE /bans/%00", undefined, 400, /id/],
  ["DELETE /bans/1", undefined, 404, /no such ban/],
  ["DELETE /reports/1", undefined, 404, /no such report/],
  ["POST /reports/1/ban", { minutes: 5 }, 404, /no such report/],
  ["POST /removals", {}, 400, /what to remove/],
  ["POST /removals", { match: "\0" }, 400, /match/],
  ["POST /announcements", { text: "Soon" }, 400, /minutes/],
])("%s with %j is a %i that names the cause", async (route, body, status, cause) => {
  const { admin } = await (await createSite()).serve();
  expect(await admin(route, body)).toMatchObject({
    status,
    error: { message: expect.stringMatching(cause) },
  });
});
