// The secrets that browsers hold from before there were players are still the same people.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { dayOf } from "../../../server/lib/time.ts";
import { migrate } from "../../../server/store/migrate.ts";
import { connect } from "../../../server/store/open.ts";
import { copyOfSchema, onBothDatabases } from "../../support/databases.ts";
import { createSite } from "../../support/moderated.ts";
import { person } from "../../support/pit.ts";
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

test("the seventh schema's devices, key, code, claim, ghost link, ban and standings all open", async () => {
  const held = JSON.parse(readFileSync("test/fixtures/schema-7.json", "utf8"));
  vi.spyOn(Date, "now").mockReturnValue(held.madeAt + 60_000);
  const { site, server, as } = await serve(copyOfSchema(7));
  const kept = { stars: 3, medals: { bronze: 1 }, scores: { length: 3 }, days: [{ name: "Ann", score: 80 }] };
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
});
