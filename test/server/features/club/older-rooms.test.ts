import { describe, expect, test } from "vitest";
import { clientOf } from "../../../../server/app/stored-features.ts";
import { hashSecret } from "../../../../server/lib/secrets.ts";
import { copyDatabase } from "../../../../server/store/copy.ts";
import { DEFAULT_RETENTION } from "../../../../server/store/limits.ts";
import { migrate } from "../../../../server/store/migrate.ts";
import { connect } from "../../../../server/store/open.ts";
import { copyOfSchema, onBothDatabases, openForTest } from "../../../support/databases.ts";
import { createCluster } from "../../../support/nodes.ts";
import { person } from "../../../support/pit.ts";
import { DAY } from "../../../support/records.ts";

const FRIDAY = "6F7MXM";
const CUP = "11aacfd1db8b651eee32";
const ANNS_WIN = "44c3867e0422db32ebdc";
const keyOf = (name) => hashSecret(person(name).secret);

/** A release's database, which `change` may alter before it is upgraded. */
async function upgraded(schema, change = async (_) => {}) {
  const file = copyOfSchema(schema);
  const released = await connect(file, "command");
  await change(released.db);
  await released.close();
  const database = await openForTest(file);
  const { query } = clientOf(database);
  const read = (code = FRIDAY) => query("readClub", { code, people: [] }, Date.now());
  return {
    db: database.db,
    query,
    read,
    adopt: (code = FRIDAY) => query("adoptOlderRooms").then(() => read(code)),
  };
}

async function changeRoom(db, change) {
  const { state } = await db
    .selectFrom("rooms")
    .select("state")
    .where("code", "=", FRIDAY)
    .executeTakeFirst();
  const room = JSON.parse(state);
  change(room);
  await db
    .updateTable("rooms")
    .set({ state: JSON.stringify(room) })
    .where("code", "=", FRIDAY)
    .execute();
}

const figuresOf = ({ people }) =>
  Object.fromEntries(
    people.map(({ name, played, won, cups, earlier }) => [name, [played, won, cups, earlier]]),
  );
const WHOLE = { Ann: [2, 1, 1, undefined], Bo: [2, 1, 0, undefined] };

onBothDatabases((newLocation) => {
  test("a release's matches and cup are in the club, and outlast their rows", async () => {
    const [source, target] = [
      await connect(copyOfSchema(5), "source"),
      await connect(await newLocation(), "command"),
    ];
    try {
      await copyDatabase(source, target);
      await migrate(target);
      const { query } = clientOf(target);
      await query("prune", { ...DEFAULT_RETENTION, keepRoomDays: 10_000 }, Date.UTC(2027, 0, 1) + 200 * DAY);
      const club = await query("readClub", { code: FRIDAY, people: [] }, Date.now());
      expect(figuresOf(club)).toEqual(WHOLE);
      expect(club).toMatchObject({
        counts: { matches: 2, cups: 1, evenings: 1 },
        headToHead: [{ ids: ["p1", "p2"], ahead: [1, 1], level: 0 }],
        evenings: [{ cups: [{ id: CUP, winners: [{ name: "Ann", colour: "orange" }] }] }],
      });
      expect(await target.db.selectFrom("clubs").select("code").execute()).toEqual([{ code: FRIDAY }]);
    } finally {
      await Promise.all([source.close(), target.close()]);
    }
  });
});

test("a club that is read before its room's turn has come is whole already", async () => {
  const { read } = await upgraded(5);
  expect((await Promise.all([read(), read()])).map(figuresOf)).toEqual([WHOLE, WHOLE]);
});

test("the first release's room lists its people only, in the places that its results showed", async () => {
  const club = await (await upgraded(1)).adopt("09K3R7");
  expect(figuresOf(club)).toEqual({ "Host 🐍": [1, 0, 0, undefined], Guest: [1, 0, 0, undefined] });
  expect(club.lastMatch.results[0]).toMatchObject({ name: "Host 🐍", place: 4, score: 10 });
  expect(club.records.filter(({ kind }) => kind !== "score")).toEqual([]);
});

test("someone who was erased before the upgrade does not come back", async () => {
  const club = await (await upgraded(7)).adopt("754MXY");
  expect(Object.keys(figuresOf(club)).sort()).toEqual(["Ann", "Bo", "Dee"]);
});

test("nor does someone who is erased just after it", async () => {
  const { query, adopt } = await upgraded(5);
  await query("erasePlayer", keyOf("Ann"), false, Date.now());
  const club = await adopt();
  expect(figuresOf(club)).toEqual({ Bo: WHOLE.Bo });
  expect(JSON.stringify(club)).not.toContain("Ann");
});

describe("what the release had cleared away", () => {
  test("is counted from the standings and the champions, in no game and against nobody", async () => {
    const { adopt } = await upgraded(5, async (db) => {
      await db.deleteFrom("matches").where("id", "=", ANNS_WIN).execute();
      await db.deleteFrom("cups").execute();
    });
    const club = await adopt();
    expect(figuresOf(club)).toEqual({
      Ann: [1, 0, 1, { played: 1, won: 1 }],
      Bo: [1, 1, 0, { played: 1, won: 0 }],
    });
    expect(club.headToHead[0].ahead.toSorted()).toEqual([0, 1]);
  });

  test("includes a match whose replay is damaged", async () => {
    const { adopt } = await upgraded(5, (db) =>
      db
        .updateTable("replays")
        .set({ bytes: new Uint8Array(9) })
        .where("match_id", "=", ANNS_WIN)
        .execute(),
    );
    expect(figuresOf(await adopt()).Ann).toEqual([1, 0, 1, { played: 1, won: 1 }]);
  });

  test("is nothing where the standings had been reset", async () => {
    const { adopt } = await upgraded(5, (db) =>
      changeRoom(db, (room) =>
        Object.assign(room, { identities: {}, info: { ...room.info, standings: [] } }),
      ),
    );
    expect(figuresOf(await adopt())).toEqual(WHOLE);
  });
});

test("a cup that has dropped off the list of champions is found by its matches", async () => {
  const { adopt } = await upgraded(5, (db) =>
    changeRoom(db, ({ info }) => {
      info.champions = [{ ...info.champions[0], name: "Bo", cupId: "later", at: info.champions[0].at + 1 }];
    }),
  );
  expect(figuresOf(await adopt())).toEqual({ Ann: WHOLE.Ann, Bo: [2, 1, 1, undefined] });
});

test("a room that is adopted twice, as after a stop, counts everything once", async () => {
  const { db, adopt } = await upgraded(5, (released) =>
    released.deleteFrom("matches").where("id", "=", ANNS_WIN).execute(),
  );
  const rows = await db.selectFrom("older_rooms").selectAll().execute();
  const first = await adopt();
  await db.insertInto("older_rooms").values(rows).execute();
  expect(await adopt()).toEqual(first);
  expect(await db.selectFrom("older_rooms").selectAll().execute()).toEqual([]);
});

test("a damaged room holds up no other, and a server adopts them as it starts", async () => {
  const cluster = await createCluster(copyOfSchema(1));
  await cluster.database.db
    .updateTable("older_rooms")
    .set({ state: "{" })
    .where("code", "=", "09K3R7")
    .execute();
  await cluster.addNode();
  await expect.poll(() => cluster.database.db.selectFrom("older_rooms").select("code").execute()).toEqual([]);
  const club = await cluster.query("readClub", { code: "M1KWHR", people: [] }, 0);
  expect(figuresOf(club)).toEqual({ Solo: [1, 0, 0, undefined] });
});
