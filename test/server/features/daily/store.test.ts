import { expect, test } from "vitest";
import { clientOf } from "../../../../server/app/stored-features.ts";
import { DAILY_LIMITS } from "../../../../server/features/daily/course.ts";
import { addDays } from "../../../../server/lib/time.ts";
import { playerRow } from "../../../../server/players/records.ts";
import { copyDatabase } from "../../../../server/store/copy.ts";
import { DEFAULT_RETENTION } from "../../../../server/store/limits.ts";
import { migrate } from "../../../../server/store/migrate.ts";
import { connect } from "../../../../server/store/open.ts";
import { Recorder } from "../../../../shared/replay/recorder.ts";
import { createGame } from "../../../../shared/rules/game.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { newSqliteFile, onBothDatabases, openForTest } from "../../../support/databases.ts";
import { CODE, DAY, endedMatch, NOON, roomWrite } from "../../../support/records.ts";

const TODAY = "2026-12-25";
const MEDALS = { bronze: 100, silver: 200, gold: 300 };

const SETTINGS = { ...PRESETS.classic.settings, edges: "wrap", waitForKey: false, foodCount: 0 };
const PATHS = [];

/** The log of a snake that goes straight on. Each name of a path gets a distance of its own. */
function logOf(path) {
  if (!PATHS.includes(path)) PATHS.push(path);
  const recorder = new Recorder(createGame(SETTINGS, 1), 1);
  recorder.addSnake({ id: "p1", bot: false, team: null });
  recorder.startRound();
  for (let move = 0; move <= PATHS.indexOf(path); move++) recorder.step();
  return recorder.bytesFrom(0);
}

const run = (id, name, score, day = TODAY, path = id) =>
  endedMatch(id, name, score, {
    board: null,
    challenge: { kind: "daily", day, late: false },
    settings: SETTINGS,
    log: logOf(path),
  });

function storeOf(database) {
  const { query } = clientOf(database);
  return {
    database,
    query,
    add: (...ended) => query("writeRooms", "node", [roomWrite(CODE, { ended })]),
    board: (player, fields = {}) =>
      query("readDailyBoard", { day: TODAY, now: NOON, zone: "UTC", player, ghost: null, ...fields }),
  };
}

onBothDatabases((newLocation) => {
  const open = async () => storeOf(await openForTest(await newLocation()));

  test.each([1, 2, 3, 4, 5])(
    "schema %i keeps its rows through the migration, and then takes daily scores and tells progress",
    async (version) => {
      const location = await newLocation();
      const old = await connect(location, "command");
      await migrate(old, version);
      const where = { preset: "classic", tick_ms: 100, company: "alone", period: "all", since: 0 };
      const before = { ...where, player: "Old", name: "Old", score: 50, at: NOON, match_id: null };
      await old.db.insertInto("scores").values(before).execute();
      await old.close();

      const { database, add, board, query } = storeOf(await openForTest(location));
      await add(run("m2", "Ann", 120));
      expect(await database.db.selectFrom("scores").selectAll().execute()).toEqual([
        { ...before, payer: null },
      ]);
      expect((await board("Ann")).own).toMatchObject([{ score: 120, rank: 1, matchId: "m2" }]);
      expect((await query("readProgress", "Ann", NOON)).stars).toBe(0);
    },
  );

  test("equal scores share a rank, and a day keeps the medals that were stored first", async () => {
    const { add, board, query } = await open();
    await add(run("m1", "Bo", 50), { ...run("m2", "Ann", 50), endedAt: NOON + 1 }, run("m3", "Ann", 40));
    expect(await board("Ann")).toMatchObject({
      own: [{ rank: 1, matchId: "m2" }],
      scores: [
        { name: "Bo", rank: 1 },
        { name: "Ann", rank: 1 },
      ],
      ghosts: { above: { name: "Bo" } },
    });
    expect((await board("Bo")).ghosts.above).toBeNull();
    await query("addMedals", TODAY, MEDALS);
    expect(await query("addMedals", TODAY, { bronze: 1, silver: 2, gold: 3 })).toEqual(MEDALS);
  });

  test("a ghost outlives its match by a year, and medals and streaks outlive the ghost", async () => {
    const { add, board, query } = await open();
    for (const [index, score] of [300, 100, 299, 10, null, 100].entries()) {
      const day = addDays(TODAY, -index);
      await query("addMedals", day, MEDALS);
      if (score) await add(run(`m${index}`, "Ann", score, day));
    }
    expect((await board("Ann", { now: NOON + DAY })).streak).toBe(4);
    expect((await board("Ann", { now: NOON + 2 * DAY })).streak).toBe(0);

    await query("prune", DEFAULT_RETENTION, NOON + DAILY_LIMITS.days * DAY);
    const { own, ghosts } = await board("Ann");
    expect(own).toMatchObject([{ matchId: null }]);
    expect(await query("readGhost", ghosts.own.id)).toBeInstanceOf(Uint8Array);

    await query("prune", DEFAULT_RETENTION, NOON + (DAILY_LIMITS.days + 1) * DAY);
    expect(await board("Ann")).toMatchObject({ streak: 4, ghosts: { own: null } });
    expect((await query("readProgress", "Ann", NOON)).medals).toEqual({ bronze: 2, silver: 1, gold: 1 });
  });

  test("a join keeps each day's better run under the kept name, and every link to either's ghost", async () => {
    const { database, add, board, query } = await open();
    const yesterday = addDays(TODAY, -1);
    await add(run("m1", "phone", 300), run("m2", "laptop", 100), run("m3", "phone", 50, yesterday));
    await database.db
      .insertInto("players")
      .values({ ...playerRow("tablet", NOON), profile: '{"name":"Ann"}' })
      .execute();
    const links = [(await board("phone")).ghosts.own.id, (await board("laptop")).ghosts.own.id];
    const file = await query("readGhost", links[0]);
    await query("joinPlayers", "phone", "laptop", NOON);
    await query("joinPlayers", "laptop", "tablet", NOON);
    const best = { name: "Ann", score: 300 };
    expect(await board("tablet")).toMatchObject({ scores: [best], streak: 2, ghosts: { own: best } });
    for (const ghost of links) {
      expect((await board(null, { ghost })).ghosts.linked).toMatchObject(best);
      expect(await query("readGhost", ghost)).toEqual(file);
    }
  });

  test("twenty joins from one player, five at once, leave one row for their day", async () => {
    const { database, add, query } = await open();
    await add(run("m1", "phone", 300));
    const heirs = Array.from({ length: 20 }, (_, index) => `laptop ${index}`);
    // Five overfill the pool. A longer queue would only time how fast the machine is.
    while (heirs.length > 0)
      await Promise.all(heirs.splice(0, 5).map((to) => query("joinPlayers", "phone", to, NOON)));
    const player = await query("resolveDevice", "phone", NOON);
    expect(await database.db.selectFrom("daily_scores").selectAll().execute()).toMatchObject([
      { player, score: 300 },
    ]);
  });

  test("a repeated run earns its medal off the board, and displaces no run that ranks", async () => {
    const { add, board, query } = await open();
    const sent = (name, score, path) => run(name + path, name, score, TODAY, path);
    const shown = async () => (await board(null)).scores.map(({ name, score }) => `${name} ${score}`);
    await query("addMedals", TODAY, MEDALS);
    await add(sent("Ann", 300, "planned"), sent("Bo", 50, "own"));
    await add(...["Bo", "Cy", "Dee"].map((name) => sent(name, 300, "planned")));
    await add(sent("Cy", 20, "worse"), sent("Dee", 300, "another"));
    expect((await shown()).sort()).toEqual(["Ann 300", "Bo 50", "Dee 300"]);
    expect((await query("readProgress", "Cy", NOON)).medals.gold).toBe(1);

    await query("joinPlayers", "Cy", "phone", NOON);
    expect((await board("phone")).own).toEqual([]);
    await query("joinPlayers", "Bo", "phone", NOON);
    expect((await board("phone")).own).toMatchObject([{ score: 50 }]);
    expect((await query("readProgress", "phone", NOON)).medals.gold).toBe(1);
  });

  test("a run with a padded log keeps its score, and has no ghost", async () => {
    const { add, board } = await open();
    const better = run("m2", "Ann", 60);
    const log = Buffer.concat(new Array(DAILY_LIMITS.ghostBytes / 4).fill(better.log));
    await add(run("m1", "Ann", 50), { ...better, log });
    expect(await board("Ann")).toMatchObject({ own: [{ score: 60 }], ghosts: { own: null } });
  });

  test("a removed name leaves the board, a removed score takes its ghost along, and a copy has the rest", async () => {
    const { database, add, board, query } = await open();
    await query("addMedals", TODAY, MEDALS);
    await add(run("m1", "Rude", 100), run("m2", "Cheat", 900));
    const cheat = (await board("Cheat")).ghosts.own.id;
    expect((await query("removeName", "rude")).changed.scores).toBe(1);
    expect(await query("removeScore", "m2")).toBe(1);
    expect(await query("readGhost", cheat)).toBeNull();
    const left = await board("Rude");
    expect(left).toMatchObject({ scores: [{ name: "Removed" }], ghosts: { own: { name: "Removed" } } });

    const copy = storeOf(await openForTest(newSqliteFile()));
    await copyDatabase(database, copy.database);
    expect(await copy.board("Rude")).toEqual(left);
    expect((await copy.query("readProgress", "Rude", NOON)).medals).toEqual({
      bronze: 1,
      silver: 0,
      gold: 0,
    });
  });
});
