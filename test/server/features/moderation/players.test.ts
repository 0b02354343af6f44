import { expect, test } from "vitest";
import { MODERATION_LIMITS } from "../../../../server/features/moderation/options.ts";
import { hashSecret } from "../../../../server/lib/secrets.ts";
import { publicId } from "../../../../server/players/identity.ts";
import { newRoom } from "../../../../server/rooms/saved.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { onBothDatabases } from "../../../support/databases.ts";
import { createSite, secretOf } from "../../../support/moderated.ts";

const keyOf = (who) => hashSecret(secretOf(who));
const idOf = (who) => publicId(keyOf(who));

/** A server whose people are as a release left them: in scores and standings, with no record. */
async function withOldRows(location, { scores = {}, standings = {} }) {
  const site = await createSite(location);
  const { db } = site.database;
  const board = { preset: "arena", tick_ms: 100, company: "solo", period: "all", since: 0, score: 10 };
  const rows = Object.entries(scores).map(([who, name], at) => ({ ...board, player: keyOf(who), name, at }));
  await db.insertInto("scores").values(rows).execute();
  const room = newRoom("000000", { name: "The den", preset: "arena", settings: PRESETS.arena.settings }, "");
  for (const [id, name] of Object.entries(standings)) {
    room.info.standings.push({ id, name, bot: false, matches: 3, wins: 0, score: 0, points: 0 });
    room.identities[id] = keyOf(id);
  }
  const stored = { code: "000000", epoch: 0, saved_at: 100, state: JSON.stringify(room) };
  await db.insertInto("rooms").values(stored).execute();
  return { site, admin: (await site.serve()).admin };
}

onBothDatabases((newLocation) => {
  test("people known only from a score or the standings are found, and joined under the name chosen", async () => {
    const people = { scores: { laptop: "Zoë", bo: "Bo" }, standings: { phone: "ZOE 2" } };
    const { site, admin } = await withOldRows(await newLocation(), people);
    const stars = { stages: { 1: { stars: [true, true, false], attempts: 1 } }, lastAttempt: null };
    const progress = { player: keyOf("laptop"), stars: 2, used_at: 0, record: JSON.stringify(stars) };
    await site.database.db.insertInto("progress").values(progress).execute();
    const rooms = [{ code: "000000", name: "The den", matches: 3 }];
    expect((await admin("GET /players?name=zoe")).players).toMatchObject([
      { id: idOf("phone"), name: "ZOE 2", rooms, stars: 0 },
      { id: idOf("laptop"), name: "Zoë", rooms: [], stars: 2, devices: [{}] },
    ]);

    const joined = await admin(`POST /players/${idOf("phone")}/join`, { to: idOf("laptop") });
    expect(joined).toEqual({ status: 200, id: idOf("laptop"), name: "Zoë" });
    expect((await admin("GET /players?name=zoe")).players).toMatchObject([
      { id: idOf("laptop"), name: "Zoë", aliases: [{ name: "ZOE 2" }], rooms, stars: 2, devices: [{}, {}] },
    ]);
    expect((await admin(`POST /players/${idOf("phone")}/join`, { to: idOf("bo") })).status).toBe(404);
    expect((await admin(`POST /players/${idOf("bo")}/join`, { to: idOf("bo") })).status).toBe(400);
  });
});

test("the list comes in pages, the last seen first, and a search is only text", async () => {
  const names = Array.from({ length: MODERATION_LIMITS.playersPerPage + 2 }, (_, index) => `Pupil ${index}`);
  const { admin } = await withOldRows(undefined, {
    scores: Object.fromEntries(names.map((name) => [name, name])),
  });
  const pages = [await admin("GET /players"), await admin("GET /players?page=2")];
  expect(pages[0]).toMatchObject({ found: names.length, pages: 2, partial: false });
  expect(pages.flatMap(({ players }) => players.map(({ name }) => name))).toEqual(names.reverse());
  for (const text of ["%25", "_", "%00"]) expect((await admin(`GET /players?name=${text}`)).found).toBe(0);
  expect((await admin("GET /players?page=0")).error.message).toMatch(/page/);
});
