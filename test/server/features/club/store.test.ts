import { expect, test } from "vitest";
import { clientOf } from "../../../../server/app/stored-features.ts";
import { storedClubs } from "../../../../server/features/club/queries.ts";
import { changePlayers, erase } from "../../../../server/players/changes.ts";
import { DEFAULT_RETENTION } from "../../../../server/store/limits.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { onBothDatabases, openForTest } from "../../../support/databases.ts";
import { CODE, DAY, endedMatch, NOON, roomWrite } from "../../../support/records.ts";

const IDS = { Ann: "p1", Bo: "p2", Cy: "p3" };
const ROOM = { code: CODE, people: [] };

/** The names are in order of place, and the winner scores `score`. */
function played(id, endedAt, names, { score = 0, ...fields } = {}) {
  const finishers = names.map((name, index) => ({
    id: IDS[name],
    name,
    place: index + 1,
    won: index === 0,
    score: index === 0 ? score : 0,
    team: null,
  }));
  const people = names.map((name) => ({ id: IDS[name], player: name }));
  return endedMatch(id, names[0], 0, { endedAt, finishers, people, records: [], ...fields });
}

const seasonEnd = (at) => ({ feature: "club-season", data: { id: `s${at}`, at } });
const pairsIn = ({ headToHead }) => headToHead.map(({ ids, ahead }) => `${ids} ${ahead}`);

onBothDatabases((newLocation) => {
  async function openClub() {
    const database = await openForTest(await newLocation());
    const { query } = clientOf(database);
    return {
      database,
      query,
      write: (ended, records = []) => query("writeRooms", "node", [roomWrite(CODE, { ended, records })]),
      read: (room = ROOM) => query("readClub", room, NOON),
    };
  }

  test("counts each finished match, cup and season once, in whatever order they come", async () => {
    const { write, read, query } = await openClub();
    const winners = [{ id: "p2", name: "Bo", player: "Bo" }];
    const cup = { feature: "club-cup", data: { id: "cup", at: NOON + 9 * DAY, matchIds: ["b"], winners } };
    const uncounted = [{ finished: false }, { challenge: { kind: "stage" } }, { people: [] }].map(
      (fields, index) => played(`x${index}`, NOON, ["Cy", "Ann"], fields),
    );
    const first = [
      [played("b", NOON, ["Bo", "Ann"]), ...uncounted],
      [cup, seasonEnd(NOON + 1)],
    ];
    await write(...first);
    await write([
      played("c", NOON + DAY, ["Ann", "Bo"], { settings: { ...PRESETS.classic.settings, edges: "wrap" } }),
    ]);
    await write(...first);
    await write([played("a", NOON - DAY, ["Bo", "Ann"])]);

    const club = await read();
    expect(club).toMatchObject({
      counts: { matches: 3, cups: 1, evenings: 3 },
      people: [
        { id: "p2", name: "Bo", cups: 1, games: { classic: { played: 3, won: 2 } } },
        { id: "p1", name: "Ann", cups: 0, games: { classic: { played: 3, won: 1 } } },
      ],
      lastMatch: { id: "c", houseRules: true },
      season: { number: 2, matches: 1, table: [{ name: "Ann", points: 1 }, { name: "Bo" }] },
      pastSeasons: [{ matches: 2, winners: [{ name: "Bo" }] }],
      evenings: [
        { number: 3 },
        { cups: [{ id: "cup", hasPage: false, winners: [{ name: "Bo" }] }] },
        { number: 1 },
      ],
    });
    expect(pairsIn(club)).toEqual(["p2,p1 2,1"]);
    expect((await query("readClubMatches", ROOM, 2)).matches).toMatchObject([{ id: "b", houseRules: false }]);
  });

  test("pages its evenings and their matches, and the race covers the latest evenings", async () => {
    const { write, read, query } = await openClub();
    const weekly = Array.from({ length: 70 }, (_, week) =>
      played(`w${week}`, NOON + 7 * week * DAY, ["Ann", "Bo"]),
    );
    const together = Array.from({ length: 60 }, (_, index) =>
      played(`t${index}`, NOON + (index % 2), ["Bo", "Ann"]),
    );
    await write([...weekly, ...together]);

    const { evenings, race } = await read();
    expect(evenings).toHaveLength(8);
    while (evenings.at(-1).number > 1)
      evenings.push(...(await query("readClubEvenings", ROOM, evenings.at(-1).number)).evenings);
    expect(evenings.map(({ number }) => number)).toEqual(weekly.map((_, index) => 70 - index));
    expect(race.lines.map(({ name, points }) => [name, points.length, points[0], points.at(-1)])).toEqual([
      ["Ann", 60, 11, 70],
      ["Bo", 60, 60, 60],
    ]);

    const first = await query("readClubMatches", ROOM, 1);
    const second = await query("readClubMatches", ROOM, 1, first.matches.at(-1).id);
    expect([first.hasMore, second.hasMore]).toEqual([true, false]);
    const ids = [...first.matches, ...second.matches].map(({ id }) => id);
    expect(ids.sort()).toEqual([weekly[0], ...together].map(({ id }) => id).sort());
    expect(await query("readClubMatches", ROOM, 71)).toBeNull();
  });

  test("joined players are one person, also in a match that both played", async () => {
    const { write, read, query } = await openClub();
    await write([played("a", NOON, ["Cy", "Ann", "Bo"]), played("b", NOON + 1, ["Bo", "Cy"])]);
    await query("joinPlayers", "Cy", "Ann", NOON);
    await write([played("c", NOON + 2, ["Ann", "Bo"])]);

    // The room has not heard of it yet.
    const club = await read({ code: CODE, people: [{ id: "p3", player: "Cy" }] });
    expect(club.people).toMatchObject([{ id: "p3", name: "Ann", played: 3, won: 2 }, { name: "Bo" }]);
    expect(pairsIn(club)).toEqual(["p3,p2 2,1"]);
    const { matches } = await query("readClubMatches", ROOM, 1);
    expect(matches.map(({ results }) => results.map(({ name }) => name).join())).toEqual([
      "Ann,Bo",
      "Bo,Ann",
      "Ann,Bo",
    ]);
  });

  test("an erased player leaves no name, and their record passes on but not their season", async () => {
    const { write, read, database } = await openClub();
    await write([played("a", NOON, ["Ann", "Bo", "Cy"], { score: 50 })], [seasonEnd(NOON + 1)]);
    await write([played("b", NOON + 2, ["Ann", "Bo", "Cy"]), played("c", NOON + 3, ["Bo"], { score: 20 })]);
    await changePlayers({ ...database, features: [storedClubs] }, NOON, (changing) =>
      erase(changing, "Ann", false),
    );
    await write([], [seasonEnd(NOON + 4)]);

    const club = await read();
    expect(club.records).toMatchObject([{ value: 20, holder: { name: "Bo" } }]);
    expect(club.pastSeasons.map(({ winners }) => winners.map(({ name }) => name))).toEqual([["Bo"], []]);
    expect(pairsIn(club)).toEqual(["p2,p3 2,0"]);
    const tables = ["clubs", "club_people", "club_entries", "club_evenings"];
    const rows = await Promise.all(
      tables.map((table) => database.db.selectFrom(table).selectAll().execute()),
    );
    expect(JSON.stringify([club, rows])).not.toContain("Ann");
  });

  test("a record's replay is kept while it holds the record and there is space, and the club says when it is gone", async () => {
    const { write, read, query } = await openClub();
    await write([played("a", NOON, ["Ann"], { score: 10 }), played("b", NOON + DAY, ["Bo"], { score: 20 })]);
    const replaysAfter = async (retention) => {
      await query("prune", { ...DEFAULT_RETENTION, keepRoomDays: 1e5, ...retention }, NOON + 100 * DAY);
      const { records, evenings, counts } = await read();
      return [records[0].hasReplay, evenings[1].records[0].hasReplay, counts.matches];
    };
    expect(await replaysAfter({})).toEqual([true, false, 2]);
    expect(await replaysAfter({ keepMatchMegabytes: 0.0001 })).toEqual([false, false, 2]);
  });

  test("damaged totals are counted again with the next match", async () => {
    const { write, read, database } = await openClub();
    await write([played("a", NOON, ["Ann", "Bo"])]);
    await database.write((trx) => trx.updateTable("clubs").set({ totals: "{}" }).execute());
    await write([played("b", NOON + 1, ["Ann", "Bo"])]);
    // Reading the club would mend them too.
    const { totals } = await database.db.selectFrom("clubs").select("totals").executeTakeFirst();
    expect(JSON.parse(totals).matches).toBe(2);
    expect(pairsIn(await read())).toEqual(["p1,p2 2,0"]);
  });
});
