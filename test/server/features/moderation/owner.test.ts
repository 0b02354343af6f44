import { expect, test } from "vitest";
import { clientOf } from "../../../../server/app/stored-features.ts";
import { EDGE_LIMITS } from "../../../../server/guards/limits.ts";
import { copyDatabase } from "../../../../server/store/copy.ts";
import { onBothDatabases, openForTest } from "../../../support/databases.ts";
import { annAndBo, createSite, from } from "../../../support/moderated.ts";

const statusWith = async (server, token) => (await server.adminWith(token)("GET /bans")).status;

onBothDatabases((newLocation) => {
  test("the key works on every node and after a restart, until it is replaced", async () => {
    const site = await createSite(await newLocation());
    const [key, again] = await Promise.all([site.ownerKey(), site.ownerKey()]);
    expect(again).toBe(key);
    await (await site.serve()).stop();
    const nodes = [await site.serve(), await site.serve({ adminPassword: undefined })];
    for (const node of nodes) expect(await statusWith(node, key)).toBe(200);
    const { code } = await nodes[0].adminWith(key)("POST /owner-code");

    const newKey = await site.ownerKey({ replace: true });
    for (const node of nodes)
      expect([await statusWith(node, key), await statusWith(node, newKey)]).toEqual([401, 200]);
    expect((await nodes[1].ask("POST /api/owner-key", { code })).status).toBe(401);
  });
});

test("a copy takes the key along, even into a database on which a server has started", async () => {
  const site = await createSite();
  const link = await site.query("issueOwnerLink", { root: "https://example.org/snake" });
  const target = await openForTest(":memory:");
  await clientOf(target).query("issueOwnerLink");
  await copyDatabase(site.database, target);
  expect(await clientOf(target).query("issueOwnerLink")).toBe(link);
});

test("a code fetches the key once, within five minutes, and the password gets no code", async () => {
  const site = await createSite();
  const server = await site.serve();
  const key = await site.ownerKey();
  const newCode = async () => (await server.adminWith(key)("POST /owner-code")).code;
  const redeem = (code) => server.ask("POST /api/owner-key", { code });
  const code = await newCode();
  expect((await redeem(code.toLowerCase().replace("-", " ").replaceAll("0", "o"))).key).toBe(key);
  expect((await redeem(code)).status).toBe(401);
  const late = await newCode();
  site.clock.suspend(5 * 60_000);
  expect((await redeem(late)).status).toBe(401);
  expect((await server.admin("POST /owner-code")).error.code).toBe("not-allowed");
});

test("neither a ban on themselves nor a guesser at their address shuts the owner out", async () => {
  const { site, server, room, bo } = await annAndBo();
  const home = from("192.0.2.2");
  const owner = server.adminWith(await site.ownerKey());
  const { id } = await owner(
    `POST /rooms/${room.code}/people/${bo.id}/ban`,
    { minutes: 5, wholeAddress: true },
    home,
  );
  const guess = async () => (await server.ask("POST /api/owner-key", { code: "000000-000000" }, home)).status;
  for (let count = 0; count < EDGE_LIMITS.rates.wrongAdminPasswords.burst; count++)
    expect(await guess()).toBe(401);
  expect(await guess()).toBe(429);
  expect((await owner(`DELETE /bans/${id}`, undefined, home)).status).toBe(200);
});
