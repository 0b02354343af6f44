import { expect, onTestFinished, test } from "vitest";
import { clientOf } from "../../../../server/app/stored-features.ts";
import { addEntries } from "../../../../server/features/club/store.ts";
import { KEPT_CLUBS } from "../../../../server/features/club/upkeep.ts";
import { copyDatabase } from "../../../../server/store/copy.ts";
import { DEFAULT_RETENTION } from "../../../../server/store/limits.ts";
import { onBothDatabases, openForTest } from "../../../support/databases.ts";
import { createSite } from "../../../support/moderated.ts";
import { CODE, DAY, roomWrite } from "../../../support/records.ts";

const TABLES = ["clubs", "club_entries", "club_evenings", "club_people"];

function bound(bounds) {
  const usual = { ...KEPT_CLUBS };
  Object.assign(KEPT_CLUBS, bounds);
  onTestFinished(() => Object.assign(KEPT_CLUBS, usual));
}

/** A closed room with one match a day, each a list of names with its winner first. The first also wins a cup and a season. */
async function addClub(database, code, matches, { payer = "home", setup = {} } = {}) {
  await clientOf(database).query("writeRooms", "node", [roomWrite(code, { release: true, setup })]);
  const everyone = [...new Set(matches.flat())];
  const personOf = (name) => ({ id: `p${everyone.indexOf(name)}`, name, player: name });
  const arrivals = matches.map((names, day) => {
    const people = names.map(personOf);
    const results = people.map(({ id }, index) => ({
      id,
      place: index + 1,
      score: 90 - index,
      won: index === 0,
      team: null,
    }));
    const entry = {
      kind: "match",
      id: `${code}${day}`,
      at: day * DAY,
      preset: "duel",
      houseRules: false,
      results,
    };
    return { code, payer, people, entry };
  });
  const cup = { kind: "cup", id: "cup", at: 0, winners: ["p0"] };
  const season = { kind: "season", id: "season", at: 0 };
  const more = [cup, season].map((entry) => ({ code, payer, entry, people: [] }));
  await database.write((trx) => addEntries(trx, [...arrivals, ...more]));
}

const weeks = (count, names = ["Ann", "Bo"]) => Array(count).fill(names);
const read = (database, code = CODE) => clientOf(database).query("readClub", { code, people: [] }, 0);
const prune = (database, now = Date.now()) => clientOf(database).query("prune", DEFAULT_RETENTION, now);

/** The rooms that each of the club's tables has rows of. */
const codesIn = ({ db }) =>
  Promise.all(
    TABLES.map(async (table) =>
      (await db.selectFrom(table).select("code").distinct().orderBy("code").execute()).map(
        ({ code }) => code,
      ),
    ),
  );

onBothDatabases((newLocation) => {
  test("new rooms that nobody plays in do not push out a club whose matches have been cleared away", async () => {
    const database = await openForTest(await newLocation());
    await addClub(database, CODE, weeks(2));
    await database.db
      .updateTable("rooms")
      .set({ saved_at: Date.now() - 100 * DAY })
      .execute();
    const { query } = clientOf(database);
    await query("writeRooms", "node", [roomWrite("AAAAAA", { release: true })]);
    await query("prune", { ...DEFAULT_RETENTION, keepRooms: 1 }, Date.now());
    expect(await database.db.selectFrom("rooms").select("code").execute()).toEqual([{ code: CODE }]);
    expect((await read(database)).counts.matches).toBe(2);
  });

  test("the payer who holds most loses whole clubs, but none that is open, and the rest go with their rooms", async () => {
    const database = await openForTest(await newLocation());
    await addClub(database, "AAAAAA", weeks(2));
    for (const code of ["BBBBBB", "CCCCCC", "DDDDDD"])
      await addClub(database, code, weeks(3), { payer: "flood" });
    const openRoom = (owner) =>
      database.db.updateTable("rooms").set({ owner }).where("code", "=", "BBBBBB").execute();
    await openRoom("node");
    bound({ bytes: 9000 });
    await prune(database);
    expect(await codesIn(database)).toEqual(Array(4).fill(["AAAAAA", "BBBBBB"]));
    await openRoom(null);
    await prune(database, Date.now() + 366 * DAY);
    expect(await codesIn(database)).toEqual(Array(4).fill([]));
  });

  test("a full club's oldest matches become a count, and only their people are forgotten", async () => {
    const database = await openForTest(await newLocation());
    const strangers = Array.from({ length: 110 }, (_, index) => ["Ann", `Stranger ${index}`]);
    await addClub(database, CODE, [...weeks(5), ...strangers, ...weeks(300)]);
    for (const bytesEach of [60_000, 50_000]) {
      bound({ bytesEach });
      await prune(database);
      const { people, counts } = await read(database);
      const allOf = ({ played, won, cups, earlier }) => [played + earlier.played, won + earlier.won, cups];
      expect(["Ann", "Bo"].map((name) => allOf(people.find((each) => each.name === name)))).toEqual([
        [415, 415, 1],
        [305, 0, 0],
      ]);
      expect(counts.matches).toBeLessThan(300);
      const entries = await database.db.selectFrom("club_entries").select("entry").execute();
      expect(entries.reduce((sum, { entry }) => sum + entry.length, 0)).toBeLessThanOrEqual(bytesEach);
    }
    expect(await database.db.selectFrom("club_people").select("id").execute()).toHaveLength(100);
  });

  test("a copy has the whole club", async () => {
    const [source, target] = [await openForTest(":memory:"), await openForTest(await newLocation())];
    await addClub(source, CODE, weeks(3));
    await copyDatabase(source, target);
    expect(await codesIn(target)).toEqual(Array(4).fill([CODE]));
    expect(await read(target)).toEqual(await read(source));
  });
});

test.each(["{", "null", "{}"])("a row that is damaged to %s harms only itself", async (damage) => {
  const database = await openForTest(":memory:");
  const { db } = database;
  await addClub(database, CODE, weeks(3));
  const whole = await read(database);
  await db.updateTable("clubs").set({ totals: damage, replays: damage }).execute();
  await prune(database);
  expect(await read(database)).toEqual(whole);

  await db.updateTable("club_evenings").set({ totals: damage }).where("number", "=", 2).execute();
  await db.updateTable("club_people").set({ profile: damage }).where("player", "=", "Bo").execute();
  expect(await read(database)).toMatchObject({
    evenings: [{ number: 3 }, { number: 1 }],
    people: [{ name: "Ann", won: 3 }],
  });

  await db.updateTable("club_entries").set({ entry: damage }).where("id", "=", `${CODE}1`).execute();
  await db.updateTable("clubs").set({ totals: damage }).execute();
  expect((await read(database)).people).toMatchObject([{ name: "Ann", won: 2, cups: 1 }]);
});

async function clubOf(name, options = {}, setup = {}) {
  const site = await createSite();
  await addClub(site.database, CODE, weeks(2, [name, "Bo"]), { setup: { name: `${name}’s pit`, ...setup } });
  const server = await site.serve(options);
  const paths = ["", "/evenings", "/evenings/1/matches"];
  /** Whether each of the club's answers has this text. */
  const shows = (text) =>
    Promise.all(
      paths.map(async (path) => {
        const answer = await server.ask(`GET /api/rooms/${CODE}/club${path}`);
        expect(answer.status).toBe(200);
        return JSON.stringify(answer).includes(text);
      }),
    );
  return { site, shows };
}

const [EVERYWHERE, NOWHERE] = [Array(3).fill(true), Array(3).fill(false)];

test("a removed name is in no answer from the start of its removal, and in no row at its end", async () => {
  const { site, shows } = await clubOf("Rudolf");
  const { db } = site.database;
  expect(await shows("Rudolf")).toEqual(EVERYWHERE);
  await db.insertInto("removals").values({ id: "1", name: "rudolf", place: "{}", held_until: 0 }).execute();
  expect([await shows("Rudolf"), await shows('"Bo"')]).toEqual([NOWHERE, EVERYWHERE]);
  await site.query("finishRemovals");
  expect(await shows("Rudolf")).toEqual(NOWHERE);
  const { profile } = await db
    .selectFrom("club_people")
    .selectAll()
    .where("id", "=", "p0")
    .executeTakeFirst();
  expect(JSON.parse(profile).name).toBe("Removed");
});

test("the word filter hides a name once the room has been listed, and a classroom shows no typed name", async () => {
  expect(await (await clubOf("Shithead")).shows("Shithead")).toEqual(EVERYWHERE);
  expect(await (await clubOf("Shithead", {}, { wasListed: true })).shows("Shithead")).toEqual(NOWHERE);
  expect(await (await clubOf("Rudolf", { classroom: true })).shows("Rudolf")).toEqual(NOWHERE);
});
