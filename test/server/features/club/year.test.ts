import { expect, test } from "vitest";
import { playEvenings } from "../../../support/evenings.ts";
import { createSite } from "../../../support/moderated.ts";
import { recount } from "./recount.ts";

/** Lists in which equals may come in any order. */
const UNORDERED = ["people", "headToHead", "records", "table", "winners", "lines", "results"];

/** The same figures with each person as their name, and with those lists and all keys sorted. */
function plain(value, key = "") {
  if (Array.isArray(value)) {
    const items = value.map((item) => plain(item, key === "winners" ? "holder" : ""));
    return UNORDERED.includes(key)
      ? items.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1))
      : items;
  }
  if (typeof value !== "object" || value === null) return value;
  if (key === "holder") return value.name;
  const fields = Object.keys(value).filter(
    (field) => !("name" in value && ["id", "colour", "pattern"].includes(field)),
  );
  return Object.fromEntries(fields.sort().map((field) => [field, plain(value[field], field)]));
}

function expectRecount(
  { name: _, tonight: __, lastMatch, headToHead, pastSeasons, ...club },
  { matches, ...counted },
) {
  const nameOf = (id) => club.people.find((person) => person.id === id).name;
  const pairs = headToHead.map(({ ids, ahead, level }) => ({
    [nameOf(ids[0])]: ahead[0],
    [nameOf(ids[1])]: ahead[1],
    level,
  }));
  const withoutTables = (seasons) => seasons.map((season) => ({ ...season, table: null }));
  expect(plain({ ...club, lastMatch, headToHead: pairs, pastSeasons: withoutTables(pastSeasons) })).toEqual(
    plain({
      ...counted,
      lastMatch: matches[0],
      pastSeasons: withoutTables(counted.pastSeasons),
      evenings: counted.evenings.slice(0, club.evenings.length),
    }),
  );
  // A past season keeps the top of its table.
  for (const [index, { table }] of pastSeasons.entries()) {
    const whole = counted.pastSeasons[index].table;
    expect(whole).toEqual(expect.arrayContaining(plain(table)));
    expect(table.length).toBeGreaterThanOrEqual(2);
    expect(table.map(({ place }) => place)).toEqual(
      whole
        .map(({ place }) => place)
        .sort()
        .slice(0, table.length),
    );
  }
}

test("after each part of a year, every figure equals a recount from the matches", async () => {
  const site = await createSite();
  const { db } = site.database;
  async function recountOf(happened) {
    const stored = await db
      .selectFrom("matches")
      .select("id")
      .union(db.selectFrom("cups").select("id"))
      .execute();
    return recount(happened, new Set(stored.map(({ id }) => id)));
  }
  // A join and an erasure each count the club again, so the running totals are checked before them too.
  async function afterEach({ number, code, happened }) {
    if (![1, 19, 20, 29, 30].includes(number)) return;
    expectRecount(await site.query("readClub", { code, people: [] }, Date.now()), await recountOf(happened));
  }
  const { code, happened } = await playEvenings(site.database, 52, { afterEach });
  const counted = await recountOf(happened);

  const server = await site.serve();
  async function get(path) {
    const { status, ...answer } = await server.ask(`GET /api/rooms/${code}${path}`);
    expect(status).toBe(200);
    expect(JSON.stringify(answer)).not.toMatch(/"(Eve|Deedee)"/);
    return answer;
  }
  const club = await get("/club");
  while (club.evenings.at(-1).number > 1)
    club.evenings.push(...(await get(`/club/evenings?before=${club.evenings.at(-1).number}`)).evenings);
  expectRecount(club, counted);
  const matches = [];
  for (const { number } of club.evenings)
    matches.push(...(await get(`/club/evenings/${number}/matches`)).matches);
  expect(plain(matches)).toEqual(plain(counted.matches));
  const people = (await get("")).standings.filter(({ bot }) => !bot).map(({ id, name }) => ({ id, name }));
  expect(club.people).toEqual(expect.arrayContaining(people.map((each) => expect.objectContaining(each))));

  // The year had all that it is meant to try.
  expect([club.tonight, club.evenings.length, club.pastSeasons.length, club.people.length]).toEqual([
    52, 52, 3, 7,
  ]);
  expect(club.counts.cups).toBeGreaterThan(10);
  expect(matches.filter(({ hasReplay }) => !hasReplay).length).toBeGreaterThan(matches.length / 2);
  expect(new Set(club.records.map(({ kind }) => kind))).toEqual(
    new Set(["score", "length", "cutOffs", "run"]),
  );
  const hasBoth = ({ results = [] }) => results.filter(({ who }) => who.startsWith("Dee")).length === 2;
  expect(happened.filter(hasBoth).length).toBeGreaterThan(0);
}, 120_000);
