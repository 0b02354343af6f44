import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { lookIn, nextGameOf, stage } from "../../../../client/features/workshop/tournament/billing.ts";
import { MAX_HANGS, playGames, tryProgram } from "../../../../client/features/workshop/tournament/games.ts";
import { Outbox } from "../../../../client/features/workshop/tournament/outbox.ts";
import { MAX_SANDBOXES, playInPool } from "../../../../client/features/workshop/tournament/sandbox-pool.ts";
import { faultyAnswer } from "../../../../shared/features/workshop/program.ts";
import { playGame } from "../../../../shared/features/workshop/tournament/play.ts";
import { roundRobinOf, tableOf } from "../../../../shared/features/workshop/tournament/round-robin.ts";
import { snakesIn } from "../../../../shared/replay/cast.ts";

const NEVER = new AbortController().signal;
const UP = { move: "up", fault: null, printed: "", marks: [] };

beforeEach(() => vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => vi.useRealTimers());
const pass = (ms) => vi.setSystemTime(Date.now() + ms);

describe("the pool of sandboxes", () => {
  const classOf = (count) =>
    Array.from({ length: count }, (_, index) => ({ language: index % 2 ? "python" : "javascript" }));
  const pairingsOf = (authors) =>
    authors.flatMap((a) => authors.filter((b) => a !== b).map((b) => ({ authors: [a, b] })));

  function watchRunners() {
    const seen = { live: new Set(), mostLive: 0, pythons: 0 };
    function createRunner(language) {
      const runner = { language, close: () => seen.live.delete(runner) };
      seen.mostLive = Math.max(seen.mostLive, seen.live.add(runner).size);
      seen.pythons += Number(language === "python");
      return runner;
    }
    return { seen, createRunner };
  }

  test.each([
    [2, 1],
    [24, 20],
    [32, 36],
  ])(
    "%i authors play each game once, in their own sandboxes, with at most %i Pythons",
    async (count, most) => {
      const games = pairingsOf(classOf(count));
      const { seen, createRunner } = watchRunners();
      const [played, busy] = [[], new Set()];
      let mostBusy = 0;
      async function play(game, runners) {
        runners.forEach((runner, side) => {
          runner.author ??= game.authors[side];
          expect(runner.author).toBe(game.authors[side]);
          expect(busy.has(runner)).toBe(false);
          mostBusy = Math.max(mostBusy, busy.add(runner).size);
        });
        for (let turn = played.push(game) % 17; turn > 0; turn--) await null;
        for (const runner of runners) expect(seen.live.has(runner) && busy.delete(runner)).toBe(true);
      }
      await playInPool(games, createRunner, play, NEVER);
      expect([played.length, new Set(played).size]).toEqual([games.length, games.length]);
      expect(mostBusy).toBe(Math.min(count, 4));
      expect(seen.mostLive).toBeLessThanOrEqual(MAX_SANDBOXES);
      expect(seen.pythons).toBeLessThanOrEqual(most);
      expect(seen.live.size).toBe(0);
    },
  );

  test("a game that lasts holds up only its own authors", async () => {
    const games = pairingsOf(classOf(12));
    let [played, end] = [0, null];
    const play = () => (end ? Promise.resolve(played++) : new Promise((resolve) => (end = resolve)));
    const done = playInPool(games, watchRunners().createRunner, play, NEVER);
    await new Promise(setImmediate);
    expect(played).toBe(10 * 9);
    end();
    await done;
    expect(played).toBe(games.length - 1);
  });

  test("after an error, no game begins and every sandbox is closed", async () => {
    const { seen, createRunner } = watchRunners();
    const play = vi.fn().mockRejectedValue(new Error("No Python"));
    await expect(playInPool(pairingsOf(classOf(6)), createRunner, play, NEVER)).rejects.toThrow("No Python");
    expect([play.mock.calls.length, seen.live.size]).toEqual([2, 0]);
  });
});

describe("a round robin", () => {
  /** Each program is a function from its move's number in the game to its answer. `null` is a removed entry. */
  async function playAll(behaviours, stopped = NEVER) {
    const draw = { seed: 7, entries: behaviours.map((_, id) => ({ id })), outcomes: {} };
    const programs = Object.fromEntries(
      behaviours.flatMap((each, id) => (each ? [[id, { language: "python", source: String(id) }]] : [])),
    );
    function createRunner() {
      let [behave, moves] = [null, 0];
      const start = async (source) => {
        [behave, moves] = [behaviours[source], 0];
        return { ...UP, move: null };
      };
      return { start, move: async () => behave(++moves), prepare: async () => {}, close() {} };
    }
    const reports = [];
    const slowcoaches = new Set();
    await playGames(
      { preset: "duel", programs, createRunner, stopped },
      roundRobinOf(draw),
      ({ report }) => {
        draw.outcomes[report.id] = report.outcome;
        reports.push(report);
      },
      (entry) => slowcoaches.add(entry),
    );
    const rows = tableOf(draw).sort((a, b) => a.entry - b.entry);
    return { reports, slowcoaches, forfeits: rows.map(({ forfeits }) => forfeits) };
  }
  const sound = () => UP;
  const hangFor = (ms) => {
    pass(ms);
    return faultyAnswer({ kind: "hung" });
  };

  test("a program that fails, or was removed, forfeits only its own games", async () => {
    const { reports, forfeits } = await playAll([
      sound,
      () => faultyAnswer({ kind: "no-answer" }),
      sound,
      null,
    ]);
    expect(reports).toHaveLength(12);
    expect(forfeits).toEqual([0, 4, 0, 6]);
  });

  test("a program that hangs is tried twice in each of a few games, and then forfeits without playing", async () => {
    const stuck = vi.fn(() => hangFor(0));
    const { reports, forfeits } = await playAll([stuck, ...Array(5).fill(sound)]);
    expect(forfeits).toEqual([10, 0, 0, 0, 0, 0]);
    expect(stuck).toHaveBeenCalledTimes(2 * MAX_HANGS);
    expect(reports.filter(({ faults }) => faults.some((fault) => fault?.kind === "hung"))).toHaveLength(10);
  });

  test("hangs that do not repeat, as on a starved computer, cost no game", async () => {
    const starvedAt = [1, 2];
    const starved = (move) => (move === starvedAt[0] && starvedAt.shift() ? hangFor(5000) : UP);
    expect((await playAll([starved, sound])).forfeits).toEqual([0, 0]);
    expect(starvedAt).toEqual([]);
  });

  test("a computer that falls asleep costs no game, however often", async () => {
    let naps = 10;
    const sleepy = () => (naps-- > 0 ? hangFor(60_000) : UP);
    expect((await playAll([sleepy, sound])).forfeits).toEqual([0, 0]);
    expect(naps).toBeLessThan(0);
  });

  test("a program that dawdles just short of hanging runs out of time", async () => {
    let moves = 0;
    async function move() {
      pass(4000);
      return { ...UP, move: ["up", "left", "down", "right"][moves++ % 4] };
    }
    const dawdler = { start: async () => UP, move, prepare: async () => {} };
    expect(await tryProgram("duel", "", dawdler, NEVER)).toEqual({ kind: "hung" });
    expect(moves).toBe(2 * 3);
  });

  test("a program that is slow but within its time is named, and loses nothing by it", async () => {
    const circling = (ms) => async (move) => {
      // Both sides share the clock, so the quick one must answer before it moves.
      if (ms) await new Promise(setImmediate);
      pass(ms);
      return { ...UP, move: ["left", "down", "right", "up"][move % 4] };
    };
    const { slowcoaches, forfeits } = await playAll([circling(240), circling(0)]);
    expect([[...slowcoaches].at(-1), forfeits]).toEqual([0, [0, 0]]);
    expect([...(await playAll([circling(100), circling(100)])).slowcoaches]).toEqual([undefined]);
  });

  test("a game that is stopped half-way has no result", async () => {
    const stopper = new AbortController();
    const stopping = () => {
      stopper.abort();
      return UP;
    };
    await expect(playAll([stopping, sound], stopper.signal)).rejects.toThrow("aborted");
  });
});

test("finalists keep their looks when they change sides, and the class is told how each game ended", async () => {
  const entries = ["Ann", "Bob"].map((name, id) => ({ id, name }));
  const tournament = { seed: 7, entries, outcomes: { "0-1-0": "first", "1-0-0": "second" } };
  const side = { source: "", runner: { start: async () => UP, move: async () => UP } };
  for (const names of [
    ["Ann", "Bob"],
    ["Bob", "Ann"],
  ]) {
    const billing = nextGameOf(tournament);
    const played = await playGame("duel", billing.game, [side, side]);
    const { replay, notes } = stage(tournament, billing, played);
    const snakes = snakesIn(replay.log);
    expect(snakes.map(({ name }) => name)).toEqual(names);
    for (const { id, name } of entries)
      expect(snakes.find((snake) => snake.name === name)).toMatchObject(lookIn(billing.tie, id));
    expect(snakes[names.indexOf("Ann")].colour).toBe(snakesIn(played.bout.replay.log)[0].colour);
    expect(notes[0]).toMatch(/(Ann|Bob).* hit the wall\.$/);
    tournament.outcomes[played.report.id] = played.report.outcome;
  }
});

test("results wait through a cut, and then go in order, in batches", async () => {
  const batches = [];
  let isCut = true;
  const outbox = new Outbox(async (batch) => {
    if (isCut) throw new Error("Cut");
    batches.push(batch);
  });
  const reports = Array.from({ length: 40 }, (_, id) => ({ id }));
  for (const report of reports) outbox.add(report);
  await expect(outbox.flush()).rejects.toThrow("Cut");
  isCut = false;
  await outbox.flush();
  expect(batches.map(({ length }) => length)).toEqual([16, 16, 8]);
  expect(batches.flat()).toEqual(reports);
});
