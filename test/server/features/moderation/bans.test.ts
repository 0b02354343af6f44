import { expect, test } from "vitest";
import { hasProxyAddress } from "../../../../server/guards/visitor.ts";
import { hashSecret } from "../../../../server/lib/secrets.ts";
import { createSite } from "../../../../server/site/site.ts";
import { DEFAULT_RETENTION } from "../../../../server/store/limits.ts";
import { CLOSE_CODES } from "../../../../shared/protocol/constants.ts";
import { onBothDatabases } from "../../../support/databases.ts";
import { annAndBo, from, secretOf } from "../../../support/moderated.ts";

const BOS = { address: "192.0.2.2" };

const banBo = ({ admin, room, bo }, term = {}) =>
  admin(`POST /rooms/${room.code}/people/${bo.id}/ban`, { minutes: 10, ...term });

test("a ban expels a browser from every room, follows it to any address, and spares its neighbours", async () => {
  const pit = await annAndBo();
  const { server, room } = pit;
  const otherTab = await server.join(await server.create(), "Bo");
  await server.join(room, "Cy", BOS);
  expect(await banBo(pit)).toMatchObject({ status: 200, silentNodes: 0 });
  for (const tab of [pit.bo, otherTab]) {
    expect(await tab.next("error")).toMatchObject({
      code: "banned",
      message: expect.stringMatching(/10 min/),
    });
    expect(await tab.closed).toBe(CLOSE_CODES.kicked);
  }
  const back = await server.knock(await server.create(), "Not Bo", { secret: secretOf("Bo") });
  expect(back.answer.code).toBe("banned");
  expect(await back.closed).toBe(CLOSE_CODES.kicked);
  expect(server.registry.find(room.code).members.all.map(({ name }) => name)).toEqual(["Ann", "Cy"]);
});

test("a ban of a whole address covers everyone there, and their new rooms", async () => {
  const pit = await annAndBo();
  const { server, room } = pit;
  const neighbour = await server.join(room, "Cy", BOS);
  await banBo(pit, { wholeAddress: true });
  expect((await neighbour.next("error")).code).toBe("banned");
  expect((await server.knock(room, "Di", BOS)).answer).toMatchObject({
    code: "banned",
    message: expect.stringMatching(/^The network .* 10 min/),
  });
  for (const route of ["POST /api/rooms", "POST /api/public-room"])
    expect(await server.ask(route, {}, from(BOS.address))).toMatchObject({
      status: 403,
      error: { code: "banned" },
    });
  expect((await server.knock(room, "Di")).answer.type).toBe("welcome");
});

test("someone who has left can be banned", async () => {
  const pit = await annAndBo();
  pit.bo.send({ type: "leave" });
  await pit.bo.closed;
  await banBo(pit, { wholeAddress: true });
  expect((await pit.server.knock(pit.room, "Cy", BOS)).answer.code).toBe("banned");
});

test("someone who is banned twice has one ban, the longer, and lifting either lets them back", async () => {
  const pit = await annAndBo();
  await banBo(pit, { minutes: 3 * 24 * 60 });
  const { id } = await banBo(pit, { wholeAddress: true });
  expect((await pit.server.knock(pit.room, "Bo")).answer.message).toMatch(/^You .* 3 days/);
  expect((await pit.admin("GET /bans")).bans).toMatchObject([
    { name: "Bo", wholeAddress: true, expiresAt: Date.now() + 3 * 24 * 3_600_000 },
  ]);
  await pit.admin(`DELETE /bans/${id}`);
  expect((await pit.server.knock(pit.room, "Bo", BOS)).answer.type).toBe("welcome");
});

const as = (name) => ({ "snakepit-secret": secretOf(name) });

/** Makes the device `name` one of Bo's. */
async function linkToBo({ server }, name) {
  const { code } = await server.ask("POST /api/me/link-code", {}, as("Bo"));
  return server.ask("POST /api/me/link", { code }, as(name));
}

test("a ban covers every device, and outlasts a withdrawal and an erasure", async () => {
  const pit = await annAndBo();
  const { server, room } = pit;
  const { devices } = await linkToBo(pit, "Phone");
  await banBo(pit);
  for (const { id } of devices)
    expect((await server.ask(`DELETE /api/me/devices/${id}`, undefined, as("Bo"))).error.code).toBe("banned");
  expect((await server.ask("DELETE /api/me", undefined, as("Bo"))).status).toBe(200);
  for (const name of ["Bo", "Phone"]) expect((await server.knock(room, name)).answer.code).toBe("banned");
  const [{ id }] = (await pit.admin("GET /bans")).bans;
  await pit.admin(`DELETE /bans/${id}`);
  expect((await server.knock(room, "Phone")).answer.type).toBe("welcome");
});

test("a ban follows its player into a join, and expels the other at once", async () => {
  const pit = await annAndBo();
  const { server, admin } = pit;
  const cy = await server.join(pit.room, "Cy");
  await banBo(pit);
  const [bo, to] = await Promise.all(
    ["Bo", "Cy"].map((name) => server.ask("PATCH /api/me", { name }, as(name))),
  );
  expect((await admin(`POST /players/${bo.id}/join`, { to: to.id })).name).toBe("Cy");
  expect((await cy.next("error")).code).toBe("banned");
  expect((await server.knock(pit.room, "Bo")).answer.code).toBe("banned");
  expect((await admin("GET /bans")).bans).toHaveLength(1);
});

test("someone who has left, and has since joined another player, is banned as that player", async () => {
  const pit = await annAndBo();
  const cy = await pit.server.join(pit.room, "Cy");
  cy.send({ type: "leave" });
  await cy.closed;
  await linkToBo(pit, "Cy");
  await banBo({ ...pit, bo: cy });
  expect((await pit.server.knock(pit.room, "Cy")).answer.code).toBe("banned");
});

test("an address that a restart has forgotten cannot be banned, but the browser can", async () => {
  const pit = await annAndBo();
  await pit.server.stop();
  const { admin, ask } = await pit.site.serve();
  await ask(`GET /api/rooms/${pit.room.code}`);
  expect((await banBo({ ...pit, admin }, { wholeAddress: true })).error.message).toMatch(/not known/);
  expect((await banBo({ ...pit, admin })).status).toBe(200);
  expect((await admin("GET /rooms")).rooms[0].players).toMatchObject([{ name: "Ann" }]);
});

onBothDatabases((newLocation) => {
  test("a ban is stored as hashes, outlasts a restart, and expires", async () => {
    const pit = await annAndBo(await newLocation());
    const { site, room } = pit;
    const { id } = await banBo(pit, { wholeAddress: true });
    const expiresAt = Date.now() + 600_000;
    const stored = () => site.database.db.selectFrom("bans").selectAll().execute();
    expect(await stored()).toEqual([
      {
        id,
        name: "Bo",
        player: hashSecret(secretOf("Bo")),
        address: hashSecret(BOS.address),
        expires_at: expiresAt,
      },
    ]);
    expect((await pit.admin("GET /bans")).bans).toEqual([{ id, name: "Bo", wholeAddress: true, expiresAt }]);

    await pit.server.stop();
    const server = await site.serve();
    site.clock.suspend(599_999);
    expect((await server.knock(room, "Bo")).answer.code).toBe("banned");
    site.clock.suspend(1);
    expect((await server.knock(room, "Bo", BOS)).answer.type).toBe("welcome");
    expect((await server.admin("GET /bans")).bans).toEqual([]);
    await site.query("prune", DEFAULT_RETENTION, Date.now());
    expect(await stored()).toEqual([]);
  });

  test("a lifted ban lets its person back at once", async () => {
    const pit = await annAndBo(await newLocation());
    const { id } = await banBo(pit, { wholeAddress: true });
    expect((await pit.admin(`DELETE /bans/${id}`)).status).toBe(200);
    expect((await pit.server.knock(pit.room, "Bo", BOS)).answer.type).toBe("welcome");
  });
});

test("behind a proxy that is not trusted, a whole address is not banned, and the browser can be", async () => {
  const { server, admin, room, ann, bo } = await annAndBo(undefined, { trustProxy: [] });
  ann.send({ type: "report", id: bo.id });
  await ann.next("reported");
  const [report] = (await admin("GET /reports")).reports;
  const ofBo = `POST /rooms/${room.code}/people/${bo.id}/ban`;
  for (const route of [ofBo, `POST /reports/${report.id}/ban`]) {
    const { error } = await admin(route, { minutes: 5, wholeAddress: true });
    expect(error).toMatchObject({ code: "not-allowed", message: expect.stringContaining("--trust-proxy") });
  }
  expect((await admin("GET /bans")).bans).toEqual([]);
  expect((await admin(ofBo, { minutes: 5 })).status).toBe(200);
  expect((await server.knock(room, "Cy")).answer.type).toBe("welcome");
});

test.each([
  ["an untrusted proxy on the network", "10.0.0.2", from("203.0.113.1"), {}, true],
  ["a trusted proxy that names no visitor", "10.0.0.2", {}, { trustProxy: ["10.0.0.2"] }, true],
  [
    "an untrusted proxy on the internet",
    "8.8.8.8",
    from("203.0.113.1"),
    { publicUrl: "https://a.example" },
    true,
  ],
  ["a trusted proxy's visitor", "10.0.0.2", from("203.0.113.1"), { trustProxy: ["10.0.0.2"] }, false],
  ["a player on the network", "10.0.0.3", {}, {}, false],
  ["a stranger who claims to be a proxy", "8.8.8.8", from("203.0.113.1"), {}, false],
])("whether every player has the address of %s", (_, remoteAddress, headers, options, isShared) => {
  expect(hasProxyAddress({ socket: { remoteAddress }, headers }, createSite(options))).toBe(isShared);
});
