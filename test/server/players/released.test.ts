// The secrets that browsers hold from before there were players are still the same people.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { dayOf } from "../../../server/lib/time.ts";
import { migrate } from "../../../server/store/migrate.ts";
import { connect } from "../../../server/store/open.ts";
import { Cursor } from "../../../shared/replay/cursor.ts";
import { copyOfSchema, onBothDatabases } from "../../support/databases.ts";
import { createSite } from "../../support/moderated.ts";
import { OPEN_FIELD, person } from "../../support/pit.ts";
import { NOON } from "../../support/records.ts";

async function serve(location) {
  const site = await createSite(location);
  const server = await site.serve();
  const as = (name, route, body) =>
    site.during(server.ask(route, body, { "snakepit-secret": person(name).secret }));
  return { site, server, as };
}

onBothDatabases((newLocation) => {
  test.each([1, 2, 3, 4, 5, 6])(
    "a secret of schema %i keeps its score, and shares it by a code",
    async (version) => {
      const location = await newLocation();
      const old = await connect(location, "command");
      await migrate(old, version);
      const board = { preset: "classic", tick_ms: 100, company: "alone", period: "all", since: 0 };
      const row = { ...board, player: hashSecret(person("Ann").secret), name: "Ann", score: 50, at: NOON };
      await old.db.insertInto("scores").values(row).execute();
      await old.close();

      const { as } = await serve(location);
      const ownOf = async (name) => (await as(name, "GET /api/scores?preset=classic&tickMs=100")).own;
      expect([await ownOf("Ann"), await ownOf("Laptop")]).toMatchObject([[{ score: 50 }], []]);
      const { code } = await as("Ann", "POST /api/me/link-code");
      await as("Laptop", "POST /api/me/link", { code });
      expect(await ownOf("Laptop")).toMatchObject([{ name: "Ann", score: 50 }]);
    },
  );
});

test.each([
  ["1", "Solo", { scores: expect.arrayContaining([expect.objectContaining({ name: "Solo", score: 20 })]) }],
  ["5", "Ann", { stars: 3, medals: { bronze: 1 }, hats: ["party", "sprout"], days: [{ score: 80 }] }],
  ["6", "Bo", { days: [{ name: "Bo", score: 30 }] }],
])(
  "in the fixture of schema %s, %s has all that they had, also on a new device",
  async (version, name, kept) => {
    const { as } = await serve(copyOfSchema(version));
    expect(await as(name, "GET /api/me/data")).toMatchObject({ kept });
    expect(await as("Laptop", "GET /api/me/data")).toMatchObject({
      kept: { stars: 0, scores: [], days: [] },
    });

    await as("Laptop", "PATCH /api/me", { name: "Zippy Boa" });
    await as("Laptop", "POST /api/progress/carry", { to: person(name).secret });
    expect(await as("Laptop", "GET /api/me/data")).toMatchObject({ name, kept });
  },
);

test("the seats of a released room are still their players', also on a new device", async () => {
  const { site, server, as } = await serve(copyOfSchema("5-rooms"));
  await site.database.db.updateTable("rooms").set({ saved_at: Date.now() }).execute();
  const knock = async (name) =>
    (await site.during(server.knock({ code: "H18Y80" }, name, person(name)))).answer;
  await as("Laptop", "POST /api/progress/carry", { to: person("Ann").secret });
  expect(await knock("Stranger")).toMatchObject({ code: "room-locked" });
  expect(await knock("Bo")).toMatchObject({ type: "welcome" });
  const { playerId, room } = await knock("Laptop");
  expect(room.players).toMatchObject([{ id: playerId, host: true }, { name: "Bo" }]);
});

/** A minute after it was made. `held` is what its people's browsers would hold. */
async function serveFixture(version) {
  const held = JSON.parse(readFileSync(`test/fixtures/schema-${version}.json`, "utf8"));
  vi.spyOn(Date, "now").mockReturnValue(held.madeAt + 60_000);
  return { held, ...(await serve(copyOfSchema(version))) };
}

test.each([7, 9])(
  "schema %i's devices, key, code, claim, ghost link, ban and standings all open",
  async (version) => {
    const { held, site, server, as } = await serveFixture(version);
    const kept = {
      stars: 3,
      medals: { bronze: 1 },
      scores: { length: 3 },
      days: [{ name: "Ann", score: 80 }],
    };
    expect(await as("Laptop", "GET /api/me/data")).toMatchObject({ id: held.id, name: "Ann", kept });
    expect(await as("Ann", "GET /api/me/data")).toMatchObject({ name: null, kept: { stars: 0 } });
    expect((await as("Tablet", "POST /api/me/link", { code: held.key })).id).toBe(held.id);
    const { ghosts } = await as("Cy", `GET /api/daily/scores?day=${dayOf(held.madeAt)}&ghost=${held.ghost}`);
    expect(ghosts.linked).toMatchObject({ name: "Ann", score: 80 });

    await site.during(server.admin(`POST /claims/${held.claim}`));
    expect((await as("Phone", "GET /api/me")).name).toBe("Bo");
    expect((await as("Desktop", "POST /api/me/link", { code: held.code })).name).toBe("Bo");
    const knock = async (name) =>
      (await site.during(server.knock({ code: held.room }, name, person(name)))).answer;
    expect(await knock("Dee")).toMatchObject({ code: "banned" });
    const { playerId, room } = await knock("Tablet");
    expect(room.players).toContainEqual(expect.objectContaining({ id: playerId, host: true }));
    expect(room.standings.map(({ name }) => name).sort()).toEqual(["Ann", "Bo", "Dee"]);
  },
);

test("the ninth schema's club, season, cup, shelf, map, programs and tournament all open", async () => {
  const { held, site, server, as } = await serveFixture(9);
  const club = await as("Bo", `GET /api/rooms/${held.room}/club`);
  expect(club).toMatchObject({
    counts: { matches: 2, cups: 1, evenings: 1 },
    people: [
      { name: "Bo", cups: 1, games: { arena: { played: 2, won: 1 } } },
      { name: "Ann", cups: 0, won: 1 },
      { name: "Dee", cups: 0, won: 0 },
    ],
    season: { number: 2, matches: 1, table: [{ name: "Ann", points: 3 }, {}, {}] },
    pastSeasons: [{ number: 1, winners: [{ name: "Bo" }] }],
  });
  expect(club.headToHead).toContainEqual({ ids: ["p2", "p1"], ahead: [1, 1], level: 0 });
  expect((await as("Bo", `GET /api/rooms/${held.room}/club/evenings/1/matches`)).matches).toHaveLength(2);
  const cup = await as("Bo", `GET /api/cups/${club.evenings[0].cups[0].id}`);
  expect(cup.games).toMatchObject([{ shelved: { name: "Open field" } }]);

  const ann = await site.during(server.join({ code: held.room }, "Ann", person("Laptop")));
  expect(ann.answer.room.shelf).toEqual([{ name: "Open field", preset: "arena" }]);
  ann.send({ type: "configure", preset: "duel" });
  await site.during(ann.next("room", ({ room }) => room.preset === "duel"));
  ann.send({ type: "configure", shelved: "Open field" });
  const { room } = await site.during(ann.next("room", ({ room }) => room.preset === "arena"));
  expect(room.settings).toMatchObject({ ...OPEN_FIELD, roundMs: 60_000 });

  const { maps } = await as("Laptop", "GET /api/me/maps");
  expect(maps).toMatchObject([{ name: "Pillar", map: expect.stringContaining("...##...") }]);
  const { changes } = await as("Laptop", "GET /api/me/workshop");
  expect(changes.map(({ item }) => item)).toMatchObject([
    { kind: "program", name: "Climber", source: expect.stringContaining('return "up"') },
    { kind: "version", name: "First try", program: "climber" },
  ]);

  const route = `GET /api/tournaments/${held.tournament}`;
  expect(await as("Teacher", route)).toMatchObject({ name: "Year 9", phase: "finished", isTeacher: true });
  expect((await as("Laptop", `${route}/programs`)).programs).toEqual({
    1: { language: "javascript", source: changes[0].item.source },
  });
  const table = await fetch(`${server.base}/api/tournaments/${held.tournament}/table.csv`);
  expect(await table.text()).toMatch(/1,"Ann".*"Champion"\s+2,"Bo".*"Final"/);
  const { replay, faults } = await as("Bo", `${route}/games/1-2-0`);
  expect(faults).toMatchObject([null, { kind: "bad-answer", answer: '"UP"' }]);
  const cursor = new Cursor({ ...replay, log: Uint8Array.from(replay.log) });
  while (!cursor.atEnd) cursor.advance();
  expect(cursor.game.snakes).toHaveLength(2);
});
