// A name that is in more rows than can be rewritten while the admin waits.
import { expect, test } from "vitest";
import { clientOf } from "../../../server/app/stored-features.ts";
import { onBothDatabases, openForTest } from "../../support/databases.ts";
import { boardQuery, CODE, cupRecord, endedMatch, NOON, roomWrite } from "../../support/records.ts";

const CUP = { id: "c1", name: "Rude’s pit", endedAt: NOON, table: [{ id: "p1", name: "Rude" }], games: [] };

async function shown(query) {
  const answers = [
    await query("readScores", boardQuery()),
    await query("listMatches", CODE),
    await query("readRoom", CODE),
    await query("readCup", "c1"),
    Buffer.from(await query("readReplayFile", "m1")).toString(),
  ];
  return answers.map((answer) => JSON.stringify(answer).match(/Rude|Removed/g)?.[0]);
}

onBothDatabases((newLocation) => {
  async function beginRemoval() {
    const location = await newLocation();
    const database = await openForTest(location);
    const { query } = clientOf(database);
    const ended = [endedMatch("m1", "Rude", 30)];
    await query("writeRooms", "a", [
      roomWrite(CODE, { setup: { name: "Rude" }, ended, records: [cupRecord(CUP)], release: true }),
      roomWrite("111111", { setup: { name: "Rude 2" } }),
    ]);
    expect(await shown(query)).toEqual(Array(5).fill("Rude"));
    return { location, database, query, removal: await query("removeName", "Rude", 0) };
  }

  test("open rooms and boards go first, and nothing shows the name meanwhile", async () => {
    const { query, removal } = await beginRemoval();
    expect(removal).toEqual({
      pending: true,
      changed: {
        rooms: 1,
        scores: 3,
        players: 0,
        cups: 0,
        club_people: 0,
        maps: 0,
        workshop_items: 0,
        tournaments: 0,
        matches: 0,
        replays: 0,
      },
    });
    expect(await shown(query)).toEqual(Array(5).fill("Removed"));
    expect((await query("claim", CODE, "a", "open")).room.info.name).toBe("Removed");
  });

  test("the next server rewrites the rest", async () => {
    const restarted = await openForTest((await beginRemoval()).location);
    const { query } = clientOf(restarted);
    await query("finishRemovals");
    expect(await restarted.db.selectFrom("removals").selectAll().execute()).toEqual([]);
    expect(await shown(query)).toEqual(Array(5).fill("Removed"));
  });

  test("a removal that another process is working on is left to it", async () => {
    const { database, query } = await beginRemoval();
    await database.db
      .updateTable("removals")
      .set({ held_until: Date.now() + 60_000 })
      .execute();
    await query("finishRemovals");
    expect(await database.db.selectFrom("removals").select("name").execute()).toEqual([{ name: "Rude" }]);
  });
});
