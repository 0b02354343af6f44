import { expect, test } from "vitest";
import { NamePolicy } from "../../../../server/features/moderation/name-policy.ts";
import { freePupilName, isPupilName } from "../../../../server/features/moderation/pupil-names.ts";
import { hashSecret } from "../../../../server/lib/secrets.ts";
import { isFriendlyName } from "../../../../shared/friendly-names.ts";
import { onBothDatabases } from "../../../support/databases.ts";
import { annAndBo, createSite, PASSWORD, secretOf } from "../../../support/moderated.ts";
import { OPEN_FIELD } from "../../../support/pit.ts";

const nameOf = ({ id, answer }) => answer.room.players.find((player) => player.id === id).name;
const as = (name) => ({ "snakepit-secret": secretOf(name) });
const pupil = (name) => `PUT /pupils/${encodeURIComponent(name)}`;
const classroom = (location) => annAndBo(location, { classroom: true });

test("the names that are dealt are harmless, no page's suggestion, and short enough for a number", () => {
  const policy = new NamePolicy({});
  const taken = new Set();
  const deal = () => [...taken.add(freePupilName(taken))].at(-1);
  while (!/\d/.test(deal()));
  expect(taken.size).toBeGreaterThan(1400);
  const isFit = (name) =>
    isPupilName(name) && !isFriendlyName(name) && !policy.hides(name, true) && name.length <= 13;
  expect([...taken].filter((name) => !isFit(name))).toEqual([]);
});

test("a pupil's name holds in every room, on their record and after a restart, and their typed one is kept", async () => {
  const site = await createSite();
  const before = await site.serve();
  await before.ask("PATCH /api/me", { name: "Bo" }, as("Bo"));
  await before.stop();

  const server = await site.serve({ classroom: true });
  const { name } = await server.ask("GET /api/me", undefined, as("Bo"));
  expect(name).toSatisfy(isPupilName);
  for (const wish of ["Bo", "Zippy Boa", "Bold Fox"]) {
    const bo = await server.join(await server.create(), wish, { secret: secretOf("Bo") });
    expect(nameOf(bo)).toBe(name);
    bo.send({ type: "profile", name: wish });
    expect((await bo.next("error")).code).toBe("not-allowed");
    expect((await server.ask("PATCH /api/me", { name: wish }, as("Bo"))).error.code).toBe("not-allowed");
  }
  await server.stop();

  const again = await site.serve({ classroom: true });
  expect(nameOf(await again.join(await again.create(), "Bo"))).toBe(name);
  await again.stop();
  expect((await (await site.serve()).ask("GET /api/me", undefined, as("Bo"))).name).toBe("Bo");
});

test("only the owner is sent a label, and it stays text", async () => {
  const { server, admin, room, ann, bo } = await classroom();
  const label = "<b>=Bo Ström</b>";
  expect(await admin(pupil(nameOf(bo)), { label: ` ${label}\u202e\n` })).toMatchObject({ label });
  expect((await admin("GET /pupils")).pupils).toContainEqual(
    expect.objectContaining({ name: nameOf(bo), label }),
  );
  expect((await server.ask("GET /api/admin/pupils", undefined, as("Ann"))).status).toBe(401);
  const listed = (await admin("GET /players")).players.map(({ name }) => name);
  expect(listed.sort()).toEqual([nameOf(ann), nameOf(bo)].sort());
  expect((await admin(pupil("Bo"), { label })).status).toBe(400);

  await server.play(room, ann);
  const own = await server.ask("GET /api/me/data", undefined, as("Bo"));
  expect(own.kept.classroom).toEqual({ name: nameOf(bo), isLabelled: true });
  const seen = [own, (await server.join(room, "Cy")).answer, server.registry.find(room.code).save()];
  expect(JSON.stringify(seen)).not.toContain("Ström");
});

test("the owner's CSV of a cup has the labels, and nobody else's", async () => {
  const { site, server, admin, room, ann, bo } = await classroom();
  await admin(pupil(nameOf(bo)), { label: "Bo Ström" });
  ann.send({ type: "cup", games: [{ preset: "arena", settings: { ...OPEN_FIELD, roundMs: 1000 } }] });
  const { id } = (await ann.next("room", ({ room }) => room.cup)).room.cup;
  await site.until(() => server.registry.find(room.code).describe().lastMatch?.saved);
  const csvAt = async (root, headers) =>
    (await fetch(`${server.base}${root}/cups/${id}/table.csv`, { headers })).text();
  const owners = await csvAt("/api/admin", { authorization: `Bearer ${PASSWORD}` });
  for (const row of ['"Name","Label","Points"', `"${nameOf(bo)}","Bo Ström"`, `"${nameOf(ann)}",""`])
    expect(owners).toContain(row);
  expect(await csvAt("/api", as("Ann"))).toContain('"Name","Points"');
  expect(await csvAt("/api/admin", as("Ann"))).toContain("wrong-password");
});

onBothDatabases((newLocation) => {
  test("200 pupils who come ten at once, each twice, have one name each and share none", async () => {
    const { query } = await createSite(await newLocation());
    const deal = (player) => query("dealName", `player ${player}`, null);
    const twice = (player) => Promise.all([deal(player), deal(player)]);
    const pairs = [];
    // That fills the pool. A longer queue would only time how fast the machine is.
    while (pairs.length < 200)
      pairs.push(...(await Promise.all(Array.from({ length: 10 }, (_, n) => twice(pairs.length + n)))));
    expect(pairs.filter(([first, second]) => first !== second)).toEqual([]);
    expect(new Set(pairs.flat()).size).toBe(200);
  });

  test("labels outlast a join, which gives the older name, and go with an erasure", async () => {
    const { site, server, admin, ann, bo } = await classroom(await newLocation());
    const older = (await server.ask("GET /api/me", undefined, as("Old Bo"))).name;
    await admin(pupil(older), { label: "Bo S." });
    await admin(pupil(nameOf(bo)), { label: "row 3" });
    const { code } = await server.ask("POST /api/me/link-code", undefined, as("Old Bo"));
    expect((await server.ask("POST /api/me/link", { code }, as("Bo"))).name).toBe(older);
    await ann.next("room", ({ room }) => room.players[1]?.name === older);
    const labelled = async () => (await admin("GET /pupils")).pupils.filter(({ label }) => label);
    expect(await labelled()).toMatchObject([{ name: older, label: "Bo S. / row 3" }]);

    await server.ask("DELETE /api/me", undefined, as("Bo"));
    const rows = await site.database.db.selectFrom("pupils").selectAll().execute();
    expect(rows.filter(({ label, player }) => label || player === hashSecret(secretOf("Old Bo")))).toEqual(
      [],
    );
  });

  test("barring a pupil's name deals them another, with the same label", async () => {
    const { admin, ann, bo } = await classroom(await newLocation());
    await admin(pupil(nameOf(bo)), { label: "Bo" });
    await admin("POST /names", { name: nameOf(bo), verdict: "barred" });
    const isNew = (name) => isPupilName(name) && name !== nameOf(bo);
    const { room } = await ann.next("room", ({ room }) => isNew(room.players[1]?.name));
    expect((await admin("GET /pupils")).pupils.filter(({ label }) => label)).toMatchObject([
      { name: room.players[1].name, label: "Bo" },
    ]);
  });
});
