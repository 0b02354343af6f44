import { expect, test } from "vitest";
import { EDGE_LIMITS } from "../../../server/guards/limits.ts";
import { deviceKindOf } from "../../../server/http/me.ts";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { PLAYER_LIMITS } from "../../../server/players/identity.ts";
import { DEFAULT_RETENTION } from "../../../server/store/limits.ts";
import { SECRET_HEADER } from "../../../shared/protocol/records.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { createSite, from, secretOf } from "../../support/moderated.ts";

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1";
const YEARS_MS = 3 * 365 * 24 * 3_600_000;

async function open(location = undefined, options = {}) {
  const site = await createSite(location);
  const server = await site.serve(options);
  /** Asks a route under /api/me as this device. */
  const device =
    (name, headers = {}) =>
    (route, body = undefined) => {
      const [method, path = ""] = route.split(" ");
      return server.ask(`${method} /api/me${path}`, body, { [SECRET_HEADER]: secretOf(name), ...headers });
    };
  const rows = (table) => site.database.db.selectFrom(table).selectAll().execute();
  return { site, server, device, rows };
}

const link = async (newcomer, known) => newcomer("POST /link", await known("POST /link-code"));
const otherDevice = ({ devices }) => devices.find(({ current }) => !current).id;

test.each([
  [IPHONE, "Safari", "iPhone"],
  [
    "Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Safari/537.36",
    "Chrome",
    "Chrome OS",
  ],
  ["Approve me/1.0 (really)", null, null],
  ["", null, null],
])("a device is described in known words only: %s", (userAgent, browser, system) => {
  expect(deviceKindOf(userAgent)).toEqual({ browser, system });
});

test("erasing has the tighter limit", async () => {
  const { device } = await open();
  const { burst } = EDGE_LIMITS.rates.progressChanges;
  const statuses = [];
  for (let count = 0; count < burst + 5; count++)
    statuses.push((await device(`visitor ${count}`, from("203.0.113.9"))("DELETE")).status);
  expect([statuses[burst - 1], statuses.at(-1)]).toEqual([200, 429]);
});

test("a first look stores nobody, and shows neither the secret nor its hash", async () => {
  const { device, rows, server } = await open();
  const me = await device("Ann")("GET");
  expect(me).toMatchObject({ name: null, devices: [{ current: true }] });
  expect(JSON.stringify(me)).not.toContain(hashSecret(secretOf("Ann")));
  expect(await rows("players")).toEqual([]);
  expect(await device("Ann")("PATCH", { name: "Ann" })).toMatchObject({
    id: me.id,
    devices: [{ id: me.devices[0].id }],
  });
  expect((await server.ask("GET /api/me")).error.message).toMatch(/^snakepit-secret: /);
});

test("the profile is learnt from rooms until it is chosen, and its name can be removed", async () => {
  const { server, device, site } = await open();
  const [room, ann] = [await server.create(), device("Ann")];
  await server.join(room, "Ann", { colour: "pink" });
  await server.join(room, "Ann");
  expect(await ann("GET")).toMatchObject({ name: "Ann", colour: "pink" });
  expect(await ann("PATCH", { name: " An\u202Enie ", hat: null })).toMatchObject({
    name: "Annie",
    colour: "pink",
  });
  expect(await ann("PATCH", { name: "\u200B" })).toMatchObject({ status: 400 });
  const seat = await server.join(room, "Zippy", { secret: secretOf("Ann"), pattern: "dots" });
  expect(await ann("GET")).toMatchObject({ name: "Annie", pattern: "dots" });
  seat.send({ type: "profile", name: "Nan" });
  seat.send({ type: "arrivals" });
  await seat.next("arrivals");
  expect((await ann("GET")).name).toBe("Nan");
  await site.query("removeName", "Nan");
  expect((await ann("GET")).name).toBe("Removed");
});

test("a classroom takes no typed name", async () => {
  const { device } = await open(undefined, { classroom: true });
  expect((await device("Ann")("PATCH", { name: "Ann" })).error.code).toBe("not-allowed");
});

test("a code is forgiving of how it is typed, is stored hashed, and is good once, for ten minutes", async () => {
  const { device, rows, site } = await open();
  const [ann, phone] = [device("Ann"), device("phone", { "user-agent": IPHONE })];
  const { id } = await ann("PATCH", { name: "Ann" });
  await phone("PATCH", { name: "Zippy", colour: "red" });
  const [{ code }, late] = [await ann("POST /link-code"), await ann("POST /link-code")];
  expect(JSON.stringify(await rows("link_codes"))).not.toContain(code.replace("-", ""));
  site.clock.suspend(PLAYER_LIMITS.codeMs - 1000);
  expect(await phone("POST /link/preview", { code })).toMatchObject({ id, name: "Ann" });
  const typed = ` ${code.toLowerCase().replace("-", " ").replaceAll("0", "o").replaceAll("1", "l")}\n`;
  const me = await phone("POST /link", { code: typed });
  expect(me).toMatchObject({ id, name: "Ann", colour: "red" });
  expect(me.devices).toMatchObject([
    { browser: "Safari", system: "iPhone", current: true },
    { current: false },
  ]);
  expect(await device("Bo")("POST /link", { code })).toMatchObject({
    status: 404,
    error: { code: "code-not-found" },
  });
  site.clock.suspend(1000);
  expect((await device("Bo")("POST /link", late)).status).toBe(404);
});

test("guessing is limited for an address even with the limits lifted", async () => {
  const { device } = await open(undefined, { limitPerAddress: 0 });
  const [guesser, code] = [device("Eve", from("192.0.2.9")), await device("Ann")("POST /link-code")];
  for (let guess = 0; guess < EDGE_LIMITS.rates.wrongLinkCodes.burst; guess++)
    expect((await guesser("POST /link/preview", { code: "0000-0000" })).status).toBe(404);
  expect((await guesser("POST /link", code)).status).toBe(429);
  expect((await device("phone")("POST /link", code)).status).toBe(200);
});

test("once many addresses have guessed, a code works only at the address that asked for it, and a key anywhere", async () => {
  const usual = { ...PLAYER_LIMITS.wrongCodes };
  PLAYER_LIMITS.wrongCodes.burst = 3;
  const { device, site } = await open().finally(() => Object.assign(PLAYER_LIMITS.wrongCodes, usual));
  const [home, away] = [from("192.0.2.1"), from("192.0.2.2")];
  const ann = device("Ann", home);
  for (const host of [3, 4, 5])
    await device("Eve", from(`192.0.2.${host}`))("POST /link", { code: "0000-0000" });
  expect((await link(device("tablet", away), ann)).status).toBe(429);
  expect((await link(device("phone", home), ann)).status).toBe(200);
  expect((await device("laptop", away)("POST /link", { code: (await ann("POST /keys")).key })).status).toBe(
    200,
  );
  site.clock.suspend(2000);
  expect((await link(device("tablet", away), ann)).status).toBe(200);
});

test("a key works again and again until it is withdrawn, and so does a known secret", async () => {
  const { device } = await open();
  const ann = device("Ann");
  const [{ key, id: keyId }, { id, devices }] = [await ann("POST /keys"), await ann("GET")];
  expect(devices).toContainEqual(expect.objectContaining({ id: keyId, isKey: true }));
  for (const [name, code] of Object.entries({ one: key, two: key.toLowerCase(), three: secretOf("Ann") }))
    expect((await device(name)("POST /link", { code })).id).toBe(id);
  await ann(`DELETE /devices/${keyId}`);
  for (const code of [key, secretOf("nobody"), ""])
    expect((await device("Eve")("POST /link", { code })).status).toBe(404);
});

test("the stalest device makes way for one too many", async () => {
  const { device, site } = await open();
  const first = device("week 0");
  const { key } = await first("POST /keys");
  const { id } = await first("GET");
  const proof = { devices: [hashSecret(key.replaceAll("-", ""))] };
  for (let week = 1; week <= PLAYER_LIMITS.devices; week++)
    await site.query("link", hashSecret(secretOf(`week ${week}`)), proof, Date.now() + week);
  expect((await first("GET")).id).not.toBe(id);
  const me = await device("week 1")("GET");
  expect([me.id, me.devices.length]).toEqual([id, PLAYER_LIMITS.devices + 1]);
});

test("a banned player can erase their data, but sheds the ban neither so nor by withdrawing", async () => {
  const { device, server } = await open();
  const [bo, phone, room] = [device("Bo"), device("phone"), await server.create()];
  const me = await link(phone, bo);
  const { id } = await server.join(room, "Bo");
  await server.admin(`POST /rooms/${room.code}/people/${id}/ban`, { minutes: 60 });
  expect((await phone(`DELETE /devices/${otherDevice(me)}`)).error.code).toBe("banned");
  expect(await bo("DELETE")).toMatchObject({ status: 200, name: null });
  for (const name of ["Bo", "phone"]) expect((await server.knock(room, name)).answer.code).toBe("banned");
});

onBothDatabases((newLocation) => {
  test("a withdrawn device is a stranger, even the first, and an erased player's all are", async () => {
    const { device, rows } = await open(await newLocation());
    const [ann, phone, tablet] = [device("Ann"), device("phone"), device("tablet")];
    const { id, devices } = await ann("PATCH", { name: "Ann" });
    expect((await ann(`DELETE /devices/${devices[0].id}`)).error.code).toBe("not-allowed");
    await link(phone, ann);
    const code = await ann("POST /link-code");
    expect((await tablet(`DELETE /devices/${devices[0].id}`)).status).toBe(404);
    expect(await phone(`DELETE /devices/${devices[0].id}`)).toMatchObject({
      id,
      name: "Ann",
      devices: [{ current: true }],
    });
    const strangers = await Promise.all([ann("GET"), ann("GET"), ann("GET")]);
    expect(new Set([id, ...strangers.map((each) => each.id)]).size).toBe(2);
    expect((await ann("POST /link", code)).status).toBe(404);

    await link(tablet, phone);
    expect(await tablet("GET /data")).toMatchObject({ id, name: "Ann", kept: {} });
    const after = [await phone("DELETE"), await tablet("GET")];
    expect(after).toMatchObject([{ name: null }, { name: null }]);
    expect(new Set([id, ...after.map((each) => each.id)]).size).toBe(3);
    expect(JSON.stringify(await rows("players"))).not.toContain('Ann\\"');
  });

  test("joins at once, in opposite directions, make one player, and one code admits one device", async () => {
    const { device, server, rows } = await open(await newLocation());
    const names = ["a", "b", "c", "d"];
    const carry = (one, other) =>
      server.ask("POST /api/progress/carry", { to: secretOf(other) }, { [SECRET_HEADER]: secretOf(one) });
    const answers = await Promise.all(names.flatMap((one) => names.map((other) => carry(one, other))));
    expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
    const players = await rows("players");
    const [{ player }, ...more] = players.filter(({ leads_to }) => leads_to === null);
    expect([more, players.filter(({ leads_to }) => leads_to === player).length]).toEqual([[], 3]);

    const code = await device("a")("POST /link-code");
    const tries = await Promise.all(["e", "f", "g"].map((name) => device(name)("POST /link", code)));
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 404, 404]);
  });

  test("years on, only a player with one device and nothing kept is forgotten", async () => {
    const { device, site } = await open(await newLocation());
    for (const name of ["Ann", "Bo", "Cy"]) await device(name)("PATCH", { name });
    await link(device("phone"), device("Bo"));
    const later = Date.now() + YEARS_MS;
    const stars = { player: hashSecret(secretOf("Cy")), stars: 1, used_at: later, record: "{}" };
    await site.database.write((trx) => trx.insertInto("progress").values(stars).execute());
    await site.query("prune", DEFAULT_RETENTION, later);
    const left = await Promise.all(["Ann", "phone", "Cy"].map((name) => device(name)("GET")));
    expect(left.map(({ name }) => name)).toEqual([null, "Bo", "Cy"]);
  });
});
