// When a table is full, the heaviest payer loses its own first.

import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { clientOf } from "../../../server/app/stored-features.ts";
import { KEPT_CUPS } from "../../../server/features/cup/queries.ts";
import { DAILY_LIMITS } from "../../../server/features/daily/course.ts";
import { KEPT_PLAYERS } from "../../../server/features/ladder/queries.ts";
import { MODERATION_LIMITS } from "../../../server/features/moderation/options.ts";
import { SCORE_LIMITS } from "../../../server/features/scores/queries.ts";
import { Guards } from "../../../server/guards/guards.ts";
import { EDGE_LIMITS } from "../../../server/guards/limits.ts";
import { inChunks } from "../../../server/store/database.ts";
import { DEFAULT_RETENTION } from "../../../server/store/limits.ts";
import { onBothDatabases, openForTest } from "../../support/databases.ts";
import { ManualClock } from "../../support/manual-clock.ts";
import { boardQuery, CODE, cupRecord, endedMatch, NOON, roomWrite } from "../../support/records.ts";

const TODAY = "2026-12-25";
const SMALL_CACHES = { ...EDGE_LIMITS, rememberedRates: 1, rememberedCodes: 1, sockets: 1 };
const BOARD = { preset: "classic", tick_ms: boardQuery().tickMs, company: "alone", period: "all", since: 0 };
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

/** For this test, since millions of rows take too long to write. */
function lower(limits, lowered) {
  const before = { ...limits };
  Object.assign(limits, lowered);
  onTestFinished(() => void Object.assign(limits, before));
}

/** The payer that a newly started server makes of an address. */
const payerAfterRestart = (address) =>
  new Guards(new ManualClock(), { limits: SMALL_CACHES }).budgetOf(address).id;

onBothDatabases((newLocation) => {
  async function open() {
    const database = await openForTest(await newLocation(), () => NOON);
    const { db } = database;
    const { query } = clientOf(database);
    return {
      db,
      query,
      fill: (table, rows) => inChunks(rows, (chunk) => db.insertInto(table).values(chunk).execute()),
      write: (...writes) => query("writeRooms", "node", writes),
      prune: (retention) => query("prune", { ...DEFAULT_RETENTION, ...retention }, NOON),
      async held(table) {
        const counts = db.selectFrom(table).select(["payer", db.fn.countAll().as("count")]);
        const rows = await counts.groupBy("payer").execute();
        return Object.fromEntries(rows.map(({ payer, count }) => [payer, count]));
      },
    };
  }

  test("a flood of cups pushes out only its own, and none from before there were payers", async () => {
    const { fill, write, prune, held, query } = await open();
    const cup = { id: "any", name: "Any", table: [], games: [] };
    const record = JSON.stringify(cup);
    const cups = (payer, count, from) =>
      many(count, (index) => ({ id: `${payer}${index}`, payer, ended_at: from + index, record }));
    await write(
      roomWrite(CODE, { payer: "club", records: [cupRecord({ id: "final", endedAt: NOON - 9000 })] }),
    );
    await fill("cups", [...cups(null, 12_000, NOON - 20_000), ...cups("troll", 9000, NOON)]);
    await prune();
    expect(await held("cups")).toEqual({ club: 1, null: 12_000, troll: KEPT_CUPS.count - 12_001 });
    expect([await query("readCup", "troll0"), await query("readCup", "troll8999")]).toEqual([null, cup]);
  });

  test("large cups push out only their own", async () => {
    lower(KEPT_CUPS, { bytes: 10_000 });
    const { fill, prune, held } = await open();
    const large = many(20, (id) => ({
      id: `${id}`,
      payer: "troll",
      ended_at: NOON,
      record: "x".repeat(1000),
    }));
    await fill("cups", [
      { id: "final", payer: "club", ended_at: NOON - 1, record: "x".repeat(500) },
      ...large,
    ]);
    await prune();
    expect(await held("cups")).toEqual({ club: 1, troll: 9 });
  });

  test("a medal, a streak, a ghost and a best outlast an address that floods a little after each restart", async () => {
    lower(DAILY_LIMITS, { scores: 200, ghosts: 100 });
    lower(SCORE_LIMITS, { kept: 200 });
    const { fill, write, prune, query, held } = await open();
    const [home, troll] = ["192.0.2.1", "192.0.2.2"].map(payerAfterRestart);
    const challenge = { kind: "daily", day: "2026-12-24", late: false };
    await query("addMedals", challenge.day, { bronze: 100, silver: 200, gold: 300 });
    const ended = [
      endedMatch("m1", "Ann", 100, { board: null, challenge, payer: home }),
      endedMatch("m2", "Ann", 100, { payer: home }),
    ];
    await write(roomWrite(CODE, { ended }));

    const flood = many(300, (index) => ({
      id: `p${index}`,
      day: TODAY,
      payer: payerAfterRestart("192.0.2.2"),
    }));
    const better = ({ id, payer }) => ({ payer, player: id, name: "", score: 500, at: NOON });
    await fill(
      "scores",
      flood.map((row) => ({ ...better(row), ...BOARD })),
    );
    await fill(
      "daily_scores",
      flood.map((row) => ({ ...better(row), ...row, match_id: "" })),
    );
    await fill(
      "daily_ghosts",
      flood.map((row) => ({ ...row, bytes: Uint8Array.of(0) })),
    );
    await prune();

    expect(await Promise.all(["scores", "daily_scores", "daily_ghosts"].map(held))).toEqual([
      { [home]: 3, [troll]: 197 },
      { [home]: 1, [troll]: 199 },
      { [home]: 1, [troll]: 99 },
    ]);
    expect(
      await query("readDailyBoard", {
        day: challenge.day,
        now: NOON,
        zone: "UTC",
        player: "Ann",
        ghost: null,
      }),
    ).toMatchObject({ streak: 1, ghosts: { own: { score: 100 } } });
    expect((await query("readProgress", "Ann", NOON)).medals.bronze).toBe(1);
  });

  test("heavy payers are cut to one level, and once all are within their share the oldest go", async () => {
    const { fill, prune, held } = await open();
    const matches = (payer, count, from) =>
      many(count, (index) => ({
        id: `${payer}${index}`,
        payer,
        preset: "classic",
        ended_at: from + index,
        finished: 1,
        size: 2 ** 20,
        results: "[]",
      }));
    await fill("matches", [
      ...matches(null, 100, NOON - 1000),
      ...matches("big", 90, NOON),
      ...matches("middling", 60, NOON),
      ...matches("small", 20, NOON - 2000),
    ]);
    await prune({ keepMatchMegabytes: 200 });
    expect(await held("matches")).toEqual({ null: 100, big: 40, middling: 40, small: 20 });
    await prune({ keepMatchMegabytes: 100 });
    expect(await held("matches")).toEqual({ null: 98, big: 1, middling: 1 });
  });

  test("rooms are bounded in bytes, with the matches that sleep in them, and stay their makers'", async () => {
    const { write, prune, held } = await open();
    await write(roomWrite(CODE, { payer: "club" }));
    await write(roomWrite(CODE, { payer: "troll", isNew: false, release: true }));
    const checkpoint = { state: "x".repeat(150_000), logStart: 0, log: new Uint8Array(150_000) };
    await write(
      ...many(6, (index) => roomWrite(`00000${index}`, { payer: "troll", release: true, checkpoint })),
    );
    await prune({ keepRoomMegabytes: 1 });
    expect(await held("rooms")).toEqual({ club: 1, troll: 3 });
  });

  test("a flood of reports pushes out only its own", async () => {
    const { fill, query, held } = await open();
    const report = (payer, at) => ({ id: `${at}`, at, payer, player: "", address: "", report: "{}" });
    await fill("reports", [
      report("victim", 0),
      ...many(MODERATION_LIMITS.reports, (at) => report("troll", at + 1)),
    ]);
    await query("addReport", report("witness", NOON));
    expect(await held("reports")).toEqual({ victim: 1, witness: 1, troll: MODERATION_LIMITS.reports - 2 });
  });

  test("a person's only star outlasts a flood of better players", async () => {
    const { db, fill, prune, held } = await open();
    const flood = (count, table, columns, values) =>
      sql`with recursive n(i) as (select 1 union all select i + 1 from n where i < ${sql.lit(count)})
        insert into ${sql.table(table)} (payer, ${sql.raw(columns)}) select 'troll', ${sql.raw(values)} from n`.execute(
        db,
      );
    const ann = { payer: "home", player: "Ann" };
    await fill("progress", [{ ...ann, stars: 1, used_at: NOON - 1, record: "{}" }]);
    await flood(KEPT_PLAYERS, "progress", "player, stars, used_at, record", `'p' || i, 9, ${NOON}, ''`);
    await prune();
    expect(await held("progress")).toEqual({ home: 1, troll: KEPT_PLAYERS - 1 });
  });

  test("a medal, a streak, a ghost and a personal best outlast 10,000 better scores", async () => {
    const { fill, write, prune, query, held } = await open();
    const challenge = { kind: "daily", day: TODAY, late: false };
    const better = many(10_001, (index) => ({ player: `p${index}`, name: "", score: 500 }));
    await query("addMedals", TODAY, { bronze: 100, silver: 200, gold: 300 });
    const ended = [
      endedMatch("m1", "Ann", 100, { board: null, challenge, payer: "home" }),
      endedMatch("m2", "Ann", 100, { payer: "home" }),
    ];
    await write(roomWrite(CODE, { ended }));
    await fill(
      "scores",
      better.map((row) => ({ ...row, ...BOARD, at: 0 })),
    );
    await fill(
      "daily_scores",
      better.map((row) => ({ ...row, id: row.player, day: TODAY, at: 0, match_id: "" })),
    );
    await prune();

    expect(
      await query("readDailyBoard", { day: TODAY, now: NOON, zone: "UTC", player: "Ann", ghost: null }),
    ).toMatchObject({
      own: [{ rank: 10_002 }],
      streak: 1,
      ghosts: { own: { score: 100 } },
    });
    expect((await query("readProgress", "Ann", NOON)).medals.bronze).toBe(1);
    expect((await query("readScores", boardQuery({ player: "Ann" }))).own).toMatchObject([{ rank: 10_002 }]);
    expect(await Promise.all(["matches", "scores", "daily_scores", "daily_ghosts"].map(held))).toMatchObject(
      [2, 3, 1, 1].map((home) => ({ home })),
    );
  });
});
