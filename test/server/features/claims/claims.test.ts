import { expect, test } from "vitest";
import { CLAIM_LIMITS } from "../../../../shared/features/claims/claims.ts";
import { SECRET_HEADER } from "../../../../shared/protocol/records.ts";
import { createSite, from, secretOf } from "../../../support/moderated.ts";

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile/15E148 Safari/604.1";
const as = (name, address = "192.0.2.9") => ({ [SECRET_HEADER]: secretOf(name), ...from(address) });

/** A room whose standings have Ann, who is its host and still there, Bo, who has left, and a computer snake. */
async function regulars({ bo: boName = "Bo", ...setup } = {}) {
  const site = await createSite();
  const server = await site.serve();
  const created = await server.create({
    name: "The den",
    settings: { bots: 1, roundMs: 30_000, maxRounds: 1 },
    ...setup,
  });
  const ann = await server.join(created, "Ann", { hostToken: created.hostToken });
  const bo = await server.join(created, "Bo", { name: boName });
  const room = await server.play(created, ann);
  room.match.game.elapsedMs = room.match.game.settings.roundMs;
  await site.until(() => room.describe().lastMatch?.saved);
  bo.send({ type: "leave" });
  await ann.next("room", ({ room }) => room.players.length === 1 && room.standings.length > 0);
  const path = `/api/rooms/${room.code}`;
  const helpers = (node) => ({
    claim: (name, id, address) =>
      node.ask(`POST ${path}/claims`, { id }, { ...as(name, address), "user-agent": IPHONE }),
    offered: (name) => node.ask(`GET ${path}/regulars`, undefined, as(name)),
    stateOf: async ({ id }) => (await node.ask(`GET /api/claims/${id}`)).state,
    waiting: async () => (await node.admin("GET /claims")).claims,
    idOf: async (name) => (await node.ask("GET /api/me", undefined, as(name))).id,
  });
  return { site, server, room, created, ann, bo, helpers, ...helpers(server) };
}

test("a locked room offers its people, those who are away first, and no computer snake", async () => {
  const { room, ann, bo, offered, claim } = await regulars();
  ann.send({ type: "configure", locked: true });
  await ann.next("room", ({ room }) => room.locked);
  const boRow = { id: bo.id, name: "Bo", isHere: false };
  expect(await offered("New")).toMatchObject({
    regulars: [boRow, { name: "Ann", isHere: true }],
    isRegular: false,
  });
  expect(await offered("Ann")).toMatchObject({ regulars: [boRow], isRegular: true });
  for (const id of [room.describe().standings.find(({ bot }) => bot).id, "p99", "__proto__"])
    expect((await claim("New", id)).error.message).toMatch(/no person/);
  expect((await claim("New", 7)).status).toBe(400);
});

test("someone who has not played since the season ended can still be claimed", async () => {
  const { server, ann, bo, offered, claim, idOf } = await regulars();
  ann.send({ type: "end-season" });
  await ann.next("room", ({ room }) => room.standings.length === 0);
  expect(await offered("Ann")).toMatchObject({ regulars: [{ id: bo.id, name: "Bo" }], isRegular: true });
  await server.admin(`POST /claims/${(await claim("Phone", bo.id)).id}`);
  expect(await idOf("Phone")).toBe(await idOf("Bo"));
});

test("a public room screens the names that it offers", async () => {
  const { offered } = await regulars({ listed: true, bo: "fuck" });
  const { regulars: names } = await offered("New");
  expect(names).toHaveLength(2);
  expect(JSON.stringify(names)).not.toContain("fuck");
});

test("only the owner approves, and that ends the other claims to the same person", async () => {
  const { server, created, ann, bo, claim, stateOf, waiting, idOf } = await regulars();
  await server.join(created, "Phone");
  const [real, fake, other] = [
    await claim("Phone", bo.id),
    await claim("Fake", bo.id),
    await claim("Cy", ann.id),
  ];
  expect(real.status).toBe(201);
  const shown = Object.fromEntries((await waiting()).map((each) => [each.id, each]));
  expect(shown).toMatchObject({
    [real.id]: {
      mark: real.mark,
      room: { name: "The den" },
      regular: { name: "Bo" },
      playsAs: "Phone",
      rivals: 1,
    },
    [fake.id]: { playsAs: null, device: "Safari, iPhone", rivals: 1 },
    [other.id]: { regular: { name: "Ann", isHere: true }, rivals: 0 },
  });

  const host = { ...as("Ann"), authorization: `Bearer ${created.hostToken}` };
  expect((await server.ask(`POST /api/admin/claims/${real.id}`, undefined, host)).status).toBe(401);
  const boId = await idOf("Bo");
  expect(await idOf("Phone")).not.toBe(boId);

  expect((await server.admin(`POST /claims/${real.id}`)).status).toBe(200);
  expect(await Promise.all([real, fake, other].map(stateOf))).toEqual(["approved", "declined", "waiting"]);
  expect((await server.admin(`POST /claims/${fake.id}`)).status).toBe(404);
  expect([await idOf("Phone"), await idOf("Bo")]).toEqual([boId, boId]);
  expect(await idOf("Fake")).not.toBe(boId);
});

test("a claim that was replaced, taken back, declined or left too long cannot be approved", async () => {
  const { site, server, ann, bo, claim, waiting, stateOf } = await regulars();
  const ended = [await claim("A", ann.id), await claim("A", bo.id), await claim("B", bo.id)];
  await server.ask(`DELETE /api/claims/${ended[1].id}`);
  await server.admin(`DELETE /claims/${ended[2].id}`);
  expect(await stateOf(ended[2])).toBe("declined");
  expect(await waiting()).toEqual([]);
  for (const { id } of ended) expect((await server.admin(`POST /claims/${id}`)).status).toBe(404);

  const { id } = await claim("C", bo.id);
  const later = Date.now() + CLAIM_LIMITS.lastsMs;
  expect(await site.query("readClaim", id, later - 1)).toMatchObject({ state: "waiting" });
  expect(await site.query("approveClaim", id, later)).toBe(false);
});

test("an asker who becomes someone else does not hand their claim on", async () => {
  const { server, bo, claim, stateOf } = await regulars();
  const [wrong, right] = [await claim("A", bo.id), await claim("B", bo.id)];
  for (const [asker, shower] of [
    ["A", "Ann"],
    ["B", "Bo"],
  ]) {
    const { code } = await server.ask("POST /api/me/link-code", undefined, as(shower));
    await server.ask("POST /api/me/link", { code }, as(asker));
  }
  expect([await stateOf(wrong), await stateOf(right)]).toEqual(["declined", "approved"]);
});

test("the removed and the banned cannot ask", async () => {
  const { server, created, ann, bo, claim } = await regulars();
  const [kicked, banned] = [await server.join(created, "Kicked"), await server.join(created, "Banned")];
  await server.admin(`DELETE /rooms/${created.code}/people/${kicked.id}`);
  await server.admin(`POST /rooms/${created.code}/people/${banned.id}/ban`, { minutes: 5 });
  expect((await claim("Kicked", bo.id)).error.code).toBe("kicked");
  expect((await claim("Banned", ann.id)).error.code).toBe("banned");
});

test("a flood is cut off, and hides nobody else's claim", async () => {
  const { server, ann, bo, claim, waiting } = await regulars();
  let last = {};
  for (let sent = 0; sent < 200 && !last.error; sent++)
    last = await claim(`Flood ${sent}`, ann.id, "192.0.2.66");
  expect(last.error.code).toBe("too-fast");
  const { id } = await claim("Phone", bo.id);
  const shown = await waiting();
  expect(shown).toHaveLength(CLAIM_LIMITS.listed);
  expect(shown.slice(0, 2).map((each) => each.id)).toContain(id);
  await server.admin("DELETE /claims");
  expect(await waiting()).toEqual([]);
});

test("the asker learns that no owner is there, and the claim waits through a restart", async () => {
  const { site, server, bo, claim, helpers } = await regulars();
  const { id, isOwnerAway } = await claim("Phone", bo.id);
  expect(isOwnerAway).toBe(false);
  await site.during(server.stop());
  site.clock.advance(CLAIM_LIMITS.ownerAwayMs + 1);
  const next = await site.serve();
  const { waiting, idOf } = helpers(next);
  expect((await next.ask(`GET /api/claims/${id}`)).isOwnerAway).toBe(true);
  expect(await waiting()).toMatchObject([{ id, regular: { name: "Bo" } }]);
  expect((await next.ask(`GET /api/claims/${id}`)).isOwnerAway).toBe(false);
  await next.admin(`POST /claims/${id}`);
  expect(await idOf("Phone")).toBe(await idOf("Bo"));
});
