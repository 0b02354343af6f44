// The store's one suite, on both databases.

import { beforeEach, describe, expect, test } from "vitest";
import { clientOf } from "../../../server/app/stored-features.ts";
import { SCORE_LIMITS } from "../../../server/features/scores/queries.ts";
import { DEFAULT_RETENTION, STORE_LIMITS } from "../../../server/store/limits.ts";
import { openDatabase } from "../../../server/store/open.ts";
import { readReplay } from "../../../shared/replay/read-file.ts";
import { onBothDatabases, openForTest } from "../../support/databases.ts";
import { boardQuery, CODE, DAY, endedMatch, NOON, roomWrite } from "../../support/records.ts";

onBothDatabases((newLocation) => {
  let location: string;
  let database: Awaited<ReturnType<typeof openForTest>>;
  let ask: ReturnType<typeof clientOf>["query"];
  let now: number;
  beforeEach(async () => {
    now = NOON;
    location = await newLocation();
    database = await openForTest(location, () => now);
    ask = clientOf(database).query;
  });

  const renew = (id) => ask("renew", { id, url: `http://${id}`, players: 3 });
  const write = (fields, node = "a") => ask("writeRooms", node, [roomWrite(CODE, fields)]);
  const store = (...ended) => write({ ended });
  const board = async (fields) =>
    (await ask("readScores", boardQuery(fields))).scores.map(({ name, score }) => `${name} ${score}`);
  const matchIds = async () =>
    (await database.db.selectFrom("matches").select("id").orderBy("id").execute()).map(({ id }) => id);
  const checkpoint = (id, logStart, ...log) => ({
    checkpoint: {
      state: JSON.stringify({ id, seed: 1, tick: 0, game: {}, cast: {} }),
      logStart,
      log: Uint8Array.from(log),
    },
  });

  test("a database from a newer release is refused", async () => {
    await database.db.insertInto("migrations").values({ version: 99 }).execute();
    await expect(openDatabase(location, "server")).rejects.toThrow(/newer release.*schema 99/);
  });

  describe("leases", () => {
    test("a room is its node's until the lease runs out, and then one taker's", async () => {
      await renew("a");
      await write();
      expect(await ask("claim", CODE, "b", "take over")).toMatchObject({
        status: "elsewhere",
        url: "http://a",
      });
      now += STORE_LIMITS.leaseMs;
      await Promise.all([renew("b"), renew("c")]);
      expect(await ask("claim", CODE, "b", "open")).toEqual({ status: "waiting" });
      const claims = await Promise.all(["b", "c"].map((node) => ask("claim", CODE, node, "take over")));
      expect(claims.map(({ status }) => status).sort()).toEqual(["claimed", "elsewhere"]);
      expect((await renew("a")).owned.size).toBe(0);
      expect(await ask("claim", "000000", "b", "take over")).toEqual({ status: "unknown" });
    });

    test("an owner may renew a lease that ran out and that nobody took", async () => {
      await renew("a");
      await write();
      now += DAY;
      expect((await renew("a")).owned).toEqual(new Map([[CODE, 1]]));
      expect((await renew("b")).peers).toEqual([
        { id: "a", url: "http://a", players: 3, rooms: 1, silentMs: 0 },
      ]);
    });

    test("nothing of a former owner's write is stored, even if the room has come back to it", async () => {
      await write();
      const late = {
        setup: { name: "Stale" },
        ended: [endedMatch("m1", "Ann", 10)],
        ...checkpoint("stale", 0, 1),
      };
      await ask("claim", CODE, "b", "take over");
      expect(await write(late)).toEqual([CODE]);
      await ask("claim", CODE, "a", "take over");
      expect(await write(late)).toEqual([CODE]);
      expect(await ask("claim", CODE, "a", "take over")).toMatchObject({
        room: { info: { name: "Snakepit" } },
        running: null,
      });
      expect(await matchIds()).toEqual([]);
    });

    test("a released room, or a retired node's, is anyone's at once", async () => {
      await renew("a");
      await ask("writeRooms", "a", [roomWrite("111111", { release: true }), roomWrite("222222")]);
      expect(await ask("claim", "111111", "b", "open")).toMatchObject({ status: "claimed", epoch: 2 });
      await ask("retire", ["a"]);
      expect(await ask("claim", "222222", "b", "open")).toMatchObject({ status: "claimed" });
    });

    test("a code is given once, and only live nodes' listed rooms are listed", async () => {
      await Promise.all([renew("a"), renew("b")]);
      const { row } = roomWrite(CODE, { setup: { listed: true } });
      expect([await ask("placeRoom", "a", row), await ask("placeRoom", "b", row)]).toEqual([true, false]);
      await ask("placeRoom", "a", roomWrite("111111").row);
      expect(await ask("listedElsewhere", "b", 9)).toMatchObject([
        { room: { info: { code: CODE } }, url: "http://a" },
      ]);
      now += STORE_LIMITS.leaseMs;
      expect(await ask("listedElsewhere", "b", 9)).toEqual([]);
      expect(await ask("placeRoom", "a", roomWrite("222222").row)).toBe(false);
    });
  });

  test("a checkpoint's log is put together again, through retries, and goes with its match", async () => {
    const running = async () => {
      const claim = await ask("claim", CODE, "a", "open");
      await database.db.updateTable("rooms").set({ epoch: 1 }).execute();
      return claim.running && [claim.running.state.id, ...claim.running.log];
    };
    await write(checkpoint("first", 0, 1, 2));
    await write(checkpoint("second", 2, 3));
    await write(checkpoint("second again", 2, 3, 0));
    await write(checkpoint("third", 4));
    expect(await running()).toEqual(["third", 1, 2, 3, 0]);
    await write(checkpoint("next match", 0, 3));
    expect(await running()).toEqual(["next match", 3]);
    await write();
    expect(await running()).toBe(null);
  });

  test("a match that is written twice is stored once, newest first, with its replay", async () => {
    const first = endedMatch("m1", "Ann'; --", 10);
    await store(first);
    await store(first, endedMatch("m2", "Bo 🐍", 20, { endedAt: NOON + 1, finished: false }));
    expect(await ask("listMatches", CODE)).toEqual([
      {
        id: "m2",
        preset: "classic",
        endedAt: NOON + 1,
        finished: false,
        results: [{ name: "Bo 🐍", score: 20, bot: false, won: false }],
      },
      { id: "m1", preset: "classic", endedAt: NOON, finished: true, results: first.results },
    ]);
    expect(readReplay(await ask("readReplayFile", "m1")).log).toEqual(first.log);
    expect([await ask("listMatches", "000000"), await ask("readReplayFile", "m3")]).toEqual([null, null]);
  });

  describe("scores", () => {
    test("a board has each player's best, and a name earns nothing", async () => {
      await store(endedMatch("m1", "Ann", 30), endedMatch("m2", "Ann", 50));
      await store(endedMatch("m3", "Ann", 40), endedMatch("m4", "Ann", 10, { player: "impostor" }));
      await store(endedMatch("m5", "Bo", 50, { endedAt: NOON + 1 }));
      expect(await board()).toEqual(["Ann 50", "Bo 50", "Ann 10"]);
      const own = async (player) => (await ask("readScores", boardQuery({ player }))).own;
      expect(await own("impostor")).toEqual([
        { name: "Ann", score: 10, matchId: "m4", company: "alone", rank: 3, at: NOON },
      ]);
      expect([await own("Bo"), await own("stranger")]).toMatchObject([[{ rank: 1 }], []]);
    });

    test("days and weeks, speeds and company rank apart", async () => {
      const monday = Date.UTC(2026, 11, 21);
      await store(
        endedMatch("m1", "Sunday", 40, { endedAt: monday - 1 }),
        endedMatch("m2", "Monday", 30, { endedAt: monday }),
        endedMatch("m3", "Friday", 20),
        endedMatch("m4", "Sociable", 25, { company: "together" }),
        endedMatch("m5", "Quick", 99, { settings: { ...endedMatch("", "", 0).settings, tickMs: 50 } }),
      );
      expect(await board()).toEqual(["Sunday 40", "Monday 30", "Friday 20"]);
      expect(await board({ period: "week" })).toEqual(["Monday 30", "Friday 20"]);
      expect(await board({ period: "today" })).toEqual(["Friday 20"]);
      expect(await board({ tickMs: 50 })).toEqual(["Quick 99"]);
      const both = await ask("readScores", boardQuery({ period: "today", companies: ["alone", "together"] }));
      expect(both.scores).toMatchObject([
        { name: "Sociable", rank: 1 },
        { name: "Friday", rank: 1 },
      ]);
    });
  });

  describe("retention", () => {
    const crowd = Array.from({ length: SCORE_LIMITS.shown }, (_, index) =>
      endedMatch(`top${index}`, `Top ${index}`, 100),
    );

    test("old matches go, but not those on a board, and a lower score outlives its replay", async () => {
      await store(
        ...crowd,
        endedMatch("low", "Low", 10),
        endedMatch("new", "Low", 5, { endedAt: NOON + 2 * DAY }),
      );
      now += 91 * DAY;
      await ask("prune", DEFAULT_RETENTION, now);
      expect(await matchIds()).toEqual(["new", ...crowd.map(({ id }) => id).sort()]);
      expect(await ask("readReplayFile", "low")).toBe(null);
      expect((await ask("readScores", boardQuery({ player: "Low" }))).own).toMatchObject([
        { score: 10, matchId: null },
      ]);
      expect(await board({ period: "week" })).toEqual([]);
    });

    test("the oldest matches go until the rest fit", async () => {
      const big = (id, age) =>
        endedMatch(id, "Ann", 0, { log: new Uint8Array(400_000), records: [], endedAt: NOON - age });
      await store(big("m1", 3), big("m2", 2), big("m3", 1), big("m4", 0));
      await ask("prune", { ...DEFAULT_RETENTION, keepMatchMegabytes: 1 }, now);
      expect(await matchIds()).toEqual(["m3", "m4"]);
    });

    test("a room goes a year after it was last open, even a dead node's, and its best match stays", async () => {
      await renew("a");
      await store(endedMatch("m1", "Ann", 10));
      await ask("writeRooms", "b", [roomWrite("111111")]);
      now += 364 * DAY;
      await ask("prune", DEFAULT_RETENTION, now);
      expect(await ask("readRoom", CODE)).not.toBe(null);
      now += 2 * DAY;
      await renew("b");
      await ask("prune", DEFAULT_RETENTION, now);
      expect([await ask("readRoom", CODE), await ask("readRoom", "111111")]).toMatchObject([
        null,
        { info: {} },
      ]);
      expect(await matchIds()).toEqual(["m1"]);
    });

    test("beyond the bound on rooms, those without a match go first", async () => {
      await write({ release: true, ended: [endedMatch("m1", "Ann", 10)] });
      now++;
      await ask(
        "writeRooms",
        "a",
        ["111111", "222222"].map((code) => roomWrite(code, { release: true })),
      );
      await ask("prune", { ...DEFAULT_RETENTION, keepRooms: 1 }, now);
      expect(await database.db.selectFrom("rooms").select("code").execute()).toEqual([{ code: CODE }]);
    });
  });

  describe("moderation", () => {
    test("a name is replaced everywhere, and an open room is made to reopen", async () => {
      await write({
        setup: { name: "RUDE one" },
        ended: [endedMatch("m1", "Rude One", 30, { player: "x" }), endedMatch("m2", "Ann", 20)],
      });
      expect((await clientOf(database).query("removeName", "rudeone")).changed).toEqual({
        scores: 3,
        players: 0,
        matches: 1,
        replays: 1,
        rooms: 1,
        cups: 0,
        club_people: 0,
        maps: 0,
        workshop_items: 0,
        tournaments: 0,
      });
      expect(await board()).toEqual(["Removed 30", "Ann 20"]);
      const stored = [
        await ask("listMatches", CODE),
        await ask("readRoom", CODE),
        Buffer.from(await ask("readReplayFile", "m1")).toString(),
      ];
      expect(JSON.stringify(stored)).not.toMatch(/rude/i);
      expect(await write()).toEqual([CODE]);
    });

    test("a score leaves every board, and the others in its match stay", async () => {
      const records = ["Ann", "Bo"].map((name) => ({ player: name, name, score: 10 }));
      await store(endedMatch("m1", "Ann", 10, { records }));
      expect(await clientOf(database).query("removeScore", "m1", "ann")).toBe(3);
      expect([await board(), await board({ period: "today" })]).toEqual([["Bo 10"], ["Bo 10"]]);
    });
  });
});
