// One damaged row harms only itself, in every table.
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { clientOf } from "../../../server/app/stored-features.ts";
import { copyDatabase } from "../../../server/store/copy.ts";
import { intact } from "../../../server/store/damage.ts";
import { DEFAULT_RETENTION } from "../../../server/store/limits.ts";
import { onNotice } from "../../../server/store/notices.ts";
import { STAGES } from "../../../shared/features/ladder/stages.ts";
import { describeWithPostgres, newSqliteFile, openForTest, usePostgres } from "../../support/databases.ts";
import { createSite } from "../../support/moderated.ts";
import { createCluster } from "../../support/nodes.ts";
import { hearNotices, spoil } from "../../support/notices.ts";
import { boardQuery, CODE, cupRecord, endedMatch, NOON, roomWrite } from "../../support/records.ts";

const DAY = "2026-12-25";
const DAMAGED = { code: "damaged-record" };
const ann = { id: "p1", name: "Ann" };

/** Gives every table a row under the key "bad", and one under "good". All of them have the name Ann. */
async function fill(database) {
  const { query } = clientOf(database);
  const insert = (table, row) => database.db.insertInto(table).values(row).execute();
  for (const id of ["bad", "good"]) {
    const match = endedMatch(id, "Ann", 10, { player: id, code: "good" });
    const state = JSON.stringify({ id, seed: 1, tick: 1, game: {}, cast: {} });
    await query("writeRooms", "a", [
      roomWrite(id, {
        setup: { name: "Ann" },
        checkpoint: { state, logStart: 0, log: match.log },
        records: [cupRecord({ id, name: "Ann", endedAt: NOON, table: [ann], games: [] })],
        release: true,
      }),
    ]);
  }
  for (const id of ["bad", "good"]) {
    const match = endedMatch(id, "Ann", 10, { player: id, code: "lobby" });
    await query("writeRooms", "a", [roomWrite("lobby", { ended: [match] })]);
    const report = { id, at: NOON, room: ann, from: ann, about: ann, reason: "", chat: [] };
    const record = JSON.stringify({ stages: {}, lastAttempt: null });
    await insert("reports", { id, at: NOON, player: id, address: id, report: JSON.stringify(report) });
    await insert("bans", { id, name: "Ann", player: id, expires_at: NOON + 1 });
    await insert("progress", { player: id, stars: 0, used_at: NOON, record });
    await insert("daily_medals", { day: id, bronze: 1, silver: 2, gold: 3 });
    await insert("daily_scores", {
      id,
      day: DAY,
      player: id,
      name: "Ann",
      score: 10,
      at: NOON,
      match_id: id,
    });
    await insert("daily_ghosts", { id, day: DAY, bytes: await query("readReplayFile", id) });
  }
  return query;
}

const refusedAlone = (ask) => async (query) => {
  await expect(ask(query, "bad")).rejects.toMatchObject(DAMAGED);
  expect(await ask(query, "good")).toBeTruthy();
};
const leftOut = (list) => async (query) => expect(await list(query)).toHaveLength(1);

async function opensInTheLobby(query) {
  expect(await query("claim", "bad", "b", "open")).toMatchObject({ status: "claimed", running: null });
  expect((await query("claim", "good", "b", "open")).running).toBeTruthy();
}

async function ranksTheOtherFirst(query) {
  const { scores, own } = await query("readScores", boardQuery({ player: "good" }));
  expect([...scores, ...own].map(({ rank }) => rank)).toEqual([1, 1]);
}

const JSON_DAMAGE = {
  "cut short": (column) => sql`substr(${column}, 1, 9)`,
  "of the wrong shape": '{"stages":[7]}',
  null: "null",
};
const BYTES_DAMAGE = { "cut short": (column) => sql`substr(${column}, 1, 9)` };
/** Only SQLite takes these. */
const NOT_UTF8 = { "cut inside a letter": () => sql`cast(x'7b22e282' as text)` };
const NOT_A_NUMBER = { "not a number": "ten" };

/** A table, its key, the column to damage, the ways to, and what must hold then. */
const casesWith = (json) => [
  ["rooms", "code", "state", json, refusedAlone((query, code) => query("claim", code, "b", "open"))],
  ["checkpoints", "code", "state", json, opensInTheLobby],
  ["log_parts", "code", "bytes", BYTES_DAMAGE, opensInTheLobby],
  ["matches", "id", "results", json, leftOut((query) => query("listMatches", "lobby"))],
  ["replays", "match_id", "bytes", BYTES_DAMAGE, refusedAlone((query, id) => query("readReplayFile", id))],
  ["cups", "id", "record", json, refusedAlone((query, id) => query("readCup", id))],
  ["daily_ghosts", "id", "bytes", BYTES_DAMAGE, refusedAlone((query, id) => query("readGhost", id))],
  ["reports", "id", "report", json, leftOut((query) => query("readReports", NOON))],
  ["progress", "player", "record", json, refusedAlone((query, id) => query("readProgress", id, NOON))],
];

const SQLITE_CASES = [
  ...casesWith({ ...JSON_DAMAGE, ...NOT_UTF8 }),
  ["scores", "player", "score", NOT_A_NUMBER, ranksTheOtherFirst],
  [
    "daily_scores",
    "id",
    "score",
    NOT_A_NUMBER,
    leftOut(async (query) => (await query("readDailyBoard", { day: DAY, now: NOON })).scores),
  ],
  ["bans", "id", "expires_at", NOT_A_NUMBER, leftOut((query) => query("readBans", NOON))],
  [
    "daily_medals",
    "day",
    "gold",
    NOT_A_NUMBER,
    async (query) => expect(await query("readMedals", "bad")).toBeUndefined(),
  ],
];

function defineFor(cases, newLocation) {
  const each = cases.flatMap(([table, key, column, ways, holds]) =>
    Object.entries(ways).map(([way, value]) => [
      `${table}.${column}`,
      way,
      { table, key, column, value, holds },
    ]),
  );

  test.each(each)("%s, %s", async (_, __, { table, key, column, value, holds }) => {
    const database = await openForTest(await newLocation(), () => NOON);
    const [query, heard] = [await fill(database), hearNotices()];
    await spoil(database, table, { [key]: "bad" }, column, value);
    const findRow = () => database.db.selectFrom(table).selectAll().where(key, "=", "bad").executeTakeFirst();
    const damaged = (await findRow())[column];

    await query("prune", DEFAULT_RETENTION, NOON);
    expect((await query("removeName", "Ann", Infinity)).changed.scores).toBeGreaterThan(0);
    expect(await query("readCup", "good")).toMatchObject({ name: "Removed" });
    await holds(query);
    const named = table === "log_parts" ? "checkpoints" : table;
    expect(heard).toContainEqual(
      expect.objectContaining({ table: named, key: expect.stringContaining("bad") }),
    );

    const aside = await database.db
      .selectFrom("set_aside")
      .select("content")
      .where("source", "=", table)
      .execute();
    const kept = (await findRow()) ?? JSON.parse(aside[0].content)[0];
    const asText = (value) => (typeof value === "string" ? value : Buffer.from(value).toString("base64"));
    expect(asText(kept[column])).toBe(asText(damaged));
    expect(await copyDatabase(database, await openForTest(":memory:"))).toMatchObject({ cups: 2 });
  });

  test("damaged progress is set aside when its player ends a stage, and the whole batch is stored", async () => {
    const database = await openForTest(await newLocation());
    const query = await fill(database);
    await spoil(database, "progress", { player: "bad" }, "record", '{"stag');
    const [{ id: stage }] = STAGES;
    const ended = [endedMatch("m1", "Bo", 10, { player: "bad", challenge: { kind: "stage", stage } })];
    expect(await query("writeRooms", "a", [roomWrite(CODE, { ended }), roomWrite("111111")])).toEqual([]);
    expect((await query("readProgress", "bad", NOON)).stages[stage].attempts).toBe(1);
    const [{ content }] = await database.db.selectFrom("set_aside").select("content").execute();
    expect(JSON.parse(content)).toMatchObject([{ player: "bad", record: '{"stag' }]);
  });

  test("asking for a damaged record says so, and the server stays ready", async () => {
    const site = await createSite(await newLocation());
    await fill(site.database);
    await spoil(site.database, "cups", { id: "bad" }, "record", "{");
    const { ask, admin, base } = await site.serve({ logLevel: "silent" });
    expect(await ask("GET /api/cups/bad")).toMatchObject({ status: 500, error: DAMAGED });
    expect((await fetch(`${base}/readyz`)).status).toBe(200);
    expect(await admin("POST /removals", { name: "Ann" })).toMatchObject({
      status: 200,
      changed: { cups: 1 },
    });
  });

  test("a write that breaks a constraint is blamed on its data", async () => {
    const { query } = clientOf(await openForTest(await newLocation()));
    const ended = [endedMatch("m1", "Ann", 10, { code: "no such room" })];
    await expect(query("writeRooms", "a", [roomWrite(CODE, { ended })])).rejects.toMatchObject(DAMAGED);
  });
}

describe("on SQLite", () => defineFor(SQLITE_CASES, () => ":memory:"));
describeWithPostgres("on PostgreSQL", () =>
  defineFor(casesWith({ "cut short": JSON_DAMAGE["cut short"] }), usePostgres().newDatabase),
);

describe.each([
  ["scores", {}],
  ["daily_scores", { board: null, challenge: { kind: "daily", day: DAY, late: false } }],
])("text in the place of a score in %s", (table, terms) => {
  async function withDamagedAnn() {
    const database = await openForTest(":memory:");
    const { query } = clientOf(database);
    const play = (id, name, score) =>
      query("writeRooms", "a", [roomWrite(CODE, { ended: [endedMatch(id, name, score, terms)] })]);
    const scoresOf = async (player) =>
      (
        await database.db.selectFrom(table).select("score").distinct().where("player", "=", player).execute()
      ).map(({ score }) => score);
    await play("m1", "Bo", 30);
    await play("m2", "Ann", 10);
    await database.db.updateTable(table).set({ score: "ten" }).where("player", "=", "Ann").execute();
    return { database, query, play, scoresOf };
  }

  test("is set aside for its player's next score", async () => {
    const { database, play, scoresOf } = await withDamagedAnn();
    await play("m3", "Ann", 20);
    expect([await scoresOf("Ann"), await scoresOf("Bo")]).toEqual([[20], [30]]);
    const { content } = await database.db.selectFrom("set_aside").select("content").executeTakeFirst();
    expect(JSON.parse(content)).toMatchObject([{ player: "Ann", score: "ten" }]);
  });

  test("is set aside in a join, and displaces no real one", async () => {
    const { query, scoresOf } = await withDamagedAnn();
    await query("joinPlayers", "Ann", "Bo", NOON);
    expect([await scoresOf("Ann"), await scoresOf("Bo")]).toEqual([[], [30]]);
  });
});

test("a listener hears of the same damage once", () => {
  const heard = [];
  const stop = onNotice(({ details }) => heard.push(details.key));
  for (const id of ["a", "b", "a"]) intact("cups", { id }, () => JSON.parse("{"));
  stop();
  expect(heard).toEqual(["a", "b"]);
});

describe("a node", () => {
  async function withRooms(count) {
    const cluster = await createCluster(newSqliteFile());
    const node = await cluster.addNode();
    const rooms = [];
    while (rooms.length < count) rooms.push(await node.create({ settings: { autoStart: false } }));
    return { cluster, node, rooms };
  }

  test("stores the other rooms while one's write fails, names it, and stores it once it can", async () => {
    const { cluster, node, rooms } = await withRooms(5);
    const { db } = cluster.database;
    const { code } = rooms[3];
    await sql`create trigger refuse before update on rooms when new.code = ${sql.lit(code)}
      begin select raise(abort, 'refused'); end`.execute(db);
    const peopleStored = () =>
      Promise.all(
        rooms.map(async (room) => (await cluster.query("readRoom", room.code)).info.players.length),
      );
    for (const room of rooms) node.join(room, { name: "Ann" });
    await cluster.pass(2000);
    expect(await peopleStored()).toEqual([1, 1, 1, 0, 1]);
    expect([node.node.problems, node.logged]).toMatchObject([[], [{ room: code }]]);

    await sql`drop trigger refuse`.execute(db);
    await cluster.pass(10_000);
    expect(await peopleStored()).toEqual([1, 1, 1, 1, 1]);
  });

  async function stoppedInAMatch() {
    const {
      cluster,
      node,
      rooms: [room],
    } = await withRooms(1);
    node.join(room, { name: "Ann" }).send({ type: "start" });
    await cluster.until(() => room.phase === "playing");
    await node.stop();
    return { cluster, code: room.code, node: await cluster.addNode() };
  }

  test("keeps a checkpoint that it cannot resume, and opens the room in the lobby", async () => {
    const { cluster, code, node } = await stoppedInAMatch();
    await spoil(
      cluster.database,
      "checkpoints",
      { code },
      "state",
      (state) => sql`json_set(${state}, '$.game', json('{}'))`,
    );
    expect((await node.directory.describe(code)).phase).toBe("lobby");
    const aside = await cluster.database.db
      .selectFrom("set_aside")
      .select("source")
      .orderBy("source")
      .execute();
    expect(aside).toEqual([{ source: "checkpoints" }, { source: "log_parts" }]);
  });

  test("lets go of a room that it cannot open, and stays ready", async () => {
    const { cluster, code, node } = await stoppedInAMatch();
    await spoil(
      cluster.database,
      "rooms",
      { code },
      "state",
      (state) => sql`json_set(${state}, '$.visitors', 7)`,
    );
    await expect(node.directory.describe(code)).rejects.toMatchObject(DAMAGED);
    expect(node.node.problems).toEqual([]);
    expect(await cluster.database.db.selectFrom("rooms").select("owner").execute()).toEqual([
      { owner: null },
    ]);
  });
});
