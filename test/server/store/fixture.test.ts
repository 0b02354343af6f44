// Databases as releases left them. Every later release must open each whole, so these files never change.
import { expect, test } from "vitest";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { deviceRow, playerRow } from "../../../server/players/records.ts";
import { copyDatabase } from "../../../server/store/copy.ts";
import { migrate } from "../../../server/store/migrate.ts";
import { connect } from "../../../server/store/open.ts";
import { PRIMARY_KEYS } from "../../../server/store/tables.ts";
import { Playback } from "../../../shared/replay/playback.ts";
import { readReplay } from "../../../shared/replay/read-file.ts";
import { copyOfSchema, newSqliteFile, onBothDatabases, openForTest } from "../../support/databases.ts";
import { serveAt } from "../../support/dated-server.ts";
import { createSite } from "../../support/moderated.ts";
import { createCluster } from "../../support/nodes.ts";
import { person } from "../../support/pit.ts";
import { boardQuery, NOON } from "../../support/records.ts";

const DEN = { code: "09K3R7", token: "OEXgA7XSQl_QV27nQYxxt5f3", hostToken: "64PlVw_hlJzWqwdOZA_VZaWl" };

const firstSchemaFile = () => copyOfSchema(1);

async function openDen() {
  const cluster = await createCluster(firstSchemaFile());
  await cluster.database.db.updateTable("rooms").set({ saved_at: Date.now() }).execute();
  const node = await cluster.addNode();
  const room = await node.directory.reach(DEN.code);
  return { cluster, node, room, host: node.join(room, DEN) };
}

test("the first schema's rooms, seats, running match, replays and scores all open", async () => {
  const { cluster, node, room, host } = await openDen();
  expect(host.room).toMatchObject({
    name: "The den",
    listed: true,
    settings: { map: expect.stringContaining("#") },
    standings: { length: 5 },
  });
  expect([host.snake.name, host.snapshot.elapsedMs]).toEqual(["Host 🐍", 3120]);

  await cluster.until(() => room.phase === "results");
  const matches = await node.matches(DEN.code);
  expect(matches).toHaveLength(2);
  for (const { id, results } of matches) {
    const playback = new Playback(readReplay(await node.replay(id)));
    playback.survey();
    expect(playback.results()).toEqual(
      expect.arrayContaining(results.map((row) => expect.objectContaining(row))),
    );
  }
  const { own } = await node.node.store.query(
    "readScores",
    boardQuery({ tickMs: 50, player: hashSecret("the secret of Solo") }),
  );
  expect(own).toMatchObject([{ name: "Solo", score: 20, rank: 1 }]);
});

test("the first release's running match keeps its rules through restarts, and the next has today's", async () => {
  const old = { anyFirstFruit: true, fruitBlocksSpawns: true, returnsFromZero: true };
  const mended = { anyFirstFruit: false, fruitBlocksSpawns: false, returnsFromZero: false };
  const { cluster, node: first, room: before } = await openDen();
  expect(before.match.game.settings).toMatchObject(old);
  await cluster.until(() => before.phase === "playing");

  await first.stop();
  const node = await cluster.addNode();
  const room = await node.directory.reach(DEN.code);
  const host = node.join(room, DEN);
  expect(room.match.game.settings).toMatchObject(old);

  await cluster.until(() => room.phase === "results");
  host.send({ type: "start" });
  expect(room.match.game.settings).toMatchObject(mended);
  await cluster.pass(4000);
  await node.stop();
  const last = await (await cluster.addNode()).directory.reach(DEN.code);
  expect(last.match.game.settings).toMatchObject(mended);
});

test("the fifth schema's stars, daily score, ghost, finished cup and running cup all open", async () => {
  const database = copyOfSchema(5);
  const { db } = await openForTest(database);
  await db.updateTable("rooms").set({ saved_at: Date.now() }).execute();
  const { get, ghostResults, visit, clock } = await serveAt("2027-01-01T12:03:00Z", { database });
  expect(await get("/api/progress")).toMatchObject({ stars: 3, medals: { bronze: 1 } });
  const { own, ghosts } = await get("/api/daily/scores");
  expect(own).toMatchObject([{ name: "Ann", score: 80 }]);
  expect(await ghostResults(ghosts.own.id)).toMatchObject([{ score: 80 }]);

  const { code, champions, cup } = await get("/api/rooms/6F7MXM");
  expect((await get(`/api/cups/${champions[0].cupId}`)).table).toMatchObject([
    { name: "Ann" },
    { name: "Bo" },
  ]);
  expect(cup).toMatchObject({
    game: 2,
    table: [
      { name: "Bo", points: 100 },
      { name: "Ann", points: 10 },
    ],
  });
  const { room } = visit(code, "Ann");
  expect(room.match.game.elapsedMs).toBe(12_025);
  clock.advance(20_000);
  expect(room.describe().champions).toHaveLength(2);
});

test("the fifth schema's daily, stage and locked rooms go on with their matches, on their own terms", async () => {
  const database = copyOfSchema("5-rooms");
  const { db } = await openForTest(database);
  await db.updateTable("rooms").set({ saved_at: Date.now() }).execute();
  const { get, visit, clock } = await serveAt("2026-12-31T10:12:00Z", { database });
  const codes = ["R4XCW8", "WCX6Q8", "H18Y80"];
  expect(await Promise.all(codes.map((code) => get(`/api/rooms/${code}`)))).toMatchObject([
    { challenge: { kind: "daily", day: "2026-12-31" }, ranked: true, pausesAllowed: 3 },
    { challenge: { kind: "stage", stage: "fruit" }, ranked: false },
    { locked: true, players: [{ name: "Ann" }, { name: "Bo" }] },
  ]);
  const [daily, stage, locked] = codes.map((code) => visit(code, "Ann"));
  expect([daily, stage, locked].map(({ room }) => room.match.game.elapsedMs)).toEqual([405, 1700, 1560]);
  visit("H18Y80", "Bo");
  expect(locked.room.describe().players).toMatchObject([{ name: "Ann", host: true }, { host: false }]);
  expect(visit("H18Y80", "Stranger").peer.last("error").code).toBe("room-locked");

  while (daily.room.phase !== "playing") clock.advance(50);
  daily.eat(1);
  expect(daily.retry()).toMatchObject({ unranked: null });
  expect((await get("/api/daily/scores")).own).toMatchObject([{ name: "Ann" }]);
  stage.retry();
  expect(stage.room.describe()).toMatchObject({ phase: "countdown", lineUp: { length: 2 } });
});

test("the sixth schema's repeated run stays off the board, and its running match remembers a death", async () => {
  const cluster = await createCluster(copyOfSchema(6));
  await cluster.database.db.updateTable("rooms").set({ saved_at: Date.now() }).execute();
  const node = await cluster.addNode();
  const day = "2027-01-01";
  const player = hashSecret(person("Bo").secret);
  expect(
    await node.node.store.query("readDailyBoard", {
      day,
      now: Date.parse(day),
      zone: "UTC",
      player,
      ghost: null,
    }),
  ).toMatchObject({
    scores: [{ name: "Ann", score: 30 }],
    own: [],
    streak: 1,
  });
  expect((await node.directory.reach("QYWFH2")).match.game.elapsedMs).toBe(3720);

  node.freeze();
  await cluster.query("retire", "all");
  expect(await (await cluster.addNode()).directory.describe("QYWFH2")).toMatchObject({ phase: "lobby" });
});

async function contents({ db }, names = Object.keys(PRIMARY_KEYS), leftOut = {}) {
  const tables = names.map(async (table) => {
    const rows = await PRIMARY_KEYS[table]
      .reduce((query, column) => query.orderBy(column), db.selectFrom(table).selectAll())
      .execute();
    expect(rows.length, table).toBeGreaterThan(0);
    const texts = rows.map((row) =>
      JSON.stringify({ ...row, ...leftOut, bytes: row.bytes && Buffer.from(row.bytes).toString("hex") }),
    );
    return texts.sort();
  });
  return Promise.all(tables);
}

const LATER_COLUMNS = { payer: undefined, deaths: undefined };
const FIRST_TABLES = ["rooms", "checkpoints", "log_parts", "matches", "replays", "scores"];

/** Fills an empty database with the fixture's rows, at the first schema. Returns its contents. */
async function fillAtFirstSchema(location) {
  const source = await connect(firstSchemaFile(), "command");
  const target = await connect(location, "command");
  await migrate(target, 1);
  for (const table of FIRST_TABLES) {
    const rows = await source.db.selectFrom(table).selectAll().execute();
    const values = rows.map((row) => (row.bytes ? { ...row, bytes: new Uint8Array(row.bytes) } : row));
    await target.db.insertInto(table).values(values).execute();
  }
  await expect(target.db.selectFrom("bans").selectAll().execute()).rejects.toThrow(/bans/);
  return contents(source, FIRST_TABLES).finally(() => Promise.all([source.close(), target.close()]));
}

onBothDatabases((newLocation) => {
  test("the first schema is migrated with every row as it was, and is then played on and moderated", async () => {
    const location = await newLocation();
    const before = await fillAtFirstSchema(location);
    const site = await createSite(location);
    const { db } = site.database;
    expect(await db.selectFrom("migrations").selectAll().execute()).toEqual(
      [1, 2, 3, 4, 5, 6, 7, 8, 9].map((version) => ({ version })),
    );
    expect(await contents(site.database, FIRST_TABLES, LATER_COLUMNS)).toEqual(before);

    await db.updateTable("rooms").set({ saved_at: Date.now() }).execute();
    const { admin, ask, join } = await site.serve();
    const host = await join(DEN, "Host", { token: DEN.token });
    expect((await host.next("snapshot")).elapsedMs).toBe(3120);
    expect((await admin("POST /removals", { name: "Host 🐍" })).changed.rooms).toBe(1);
    const back = await join(DEN, "Host", { token: DEN.token });
    expect((await back.next("snapshot")).elapsedMs).toBe(3120);
    await admin(`POST /rooms/${DEN.code}/people/${back.id}/ban`, { minutes: 5 });
    expect((await admin("GET /bans")).bans).toMatchObject([{ name: "Removed" }]);
    expect((await ask("GET /api/scores?preset=classic&tickMs=50")).scores).toMatchObject([{ name: "Solo" }]);
  });

  test("a copy is whole, and goes only into an empty database", async () => {
    const [source, target] = [await openForTest(firstSchemaFile()), await openForTest(await newLocation())];
    const [score] = await source.db.selectFrom("scores").selectAll().execute();
    const moreThanAPage = Array.from({ length: 450 }, (_, index) => ({ ...score, player: `p${index}` }));
    await source.db.insertInto("scores").values(moreThanAPage).execute();
    const reported = { id: "1", player: "a hash", address: "another hash" };
    const belonging = { id: "1", player: "a hash", size: 1, saved_at: NOON, used_at: NOON };
    const day = "2026-12-25";
    const laterRows = {
      bans: { ...reported, name: "Bo", expires_at: NOON },
      reports: { ...reported, at: NOON, report: "{}" },
      cups: { id: "1", ended_at: NOON, record: "{}" },
      daily_medals: { day, bronze: 1, silver: 2, gold: 3 },
      daily_scores: { id: "1", day, player: "a hash", name: "Bo", score: 2, at: NOON, match_id: "m" },
      daily_ghosts: { id: "1", day, bytes: Uint8Array.of(0, 255) },
      daily_links: { id: "2", day, player: "a hash" },
      players: playerRow("a hash", NOON),
      devices: deviceRow("a hash", "a hash", NOON),
      link_codes: { code: "1", player: "a hash", expires_at: NOON },
      visits: { player: "a hash", code: DEN.code, at: NOON },
      claims: {
        id: "1",
        player: "a hash",
        regular: "p1",
        code: DEN.code,
        device: "",
        state: "waiting",
        at: NOON,
        seen_at: NOON,
      },
      owner_key: { id: 1, key: "a key", root: "http://localhost", code: "a code", code_until: NOON },
      name_rulings: { id: "1", name: "Bo", verdict: "allowed", stems: "[]", at: NOON },
      pupils: { name: "Zippy Boa", player: "a hash", label: "Bo", seen_at: NOON },
      progress: { player: "a hash", stars: 1, used_at: NOON, record: "{}" },
      set_aside: { id: "1", source: "progress", at: NOON, content: "{}" },
      removals: { id: "1", name: "Bo", place: "{}", held_until: NOON },
      match_casts: { record: score.match_id, id: "p1", player: "a hash", result: 0 },
      cup_casts: { record: "1", id: "p1", player: "a hash" },
      clubs: { code: DEN.code, evenings: 2, played_at: NOON, replays: "[]", totals: "{}" },
      club_people: { code: DEN.code, id: "p1", last_id: "p2", seen_at: NOON, profile: "{}" },
      club_entries: { code: DEN.code, id: "1", kind: "season", at: NOON, entry: "{}" },
      club_evenings: { code: DEN.code, number: 1, totals: "{}" },
      maps: { ...belonging, label: "{}", map: "#" },
      workshop_items: { ...belonging, worth: 2, content: "{}" },
      tournaments: { code: "T", player: "a hash", state: "{}", size: 1, opened_at: NOON, used_at: NOON },
      tournament_entries: { code: "T", id: 1, program: "{}", faults: "{}" },
      tournament_replays: { code: "T", id: "1-2-0", bytes: Uint8Array.of(0, 255) },
    };
    for (const [table, row] of Object.entries(laterRows))
      await source.db.insertInto(table).values(row).execute();
    expect(await copyDatabase(source, target)).toMatchObject({
      rooms: 2,
      matches: 2,
      scores: 453,
      bans: 1,
      reports: 1,
    });
    expect(await contents(target)).toEqual(await contents(source));
    await expect(copyDatabase(source, target)).rejects.toThrow(/already holds rooms/);

    const back = await openForTest(newSqliteFile());
    await copyDatabase(target, back);
    expect(await contents(back)).toEqual(await contents(source));
  });
});
