import { expect, test } from "vitest";
import { countOf, lossesOf, Trials } from "../../../../client/features/workshop/trial/trial.ts";
import {
  describeChange,
  describeInterval,
  describeLead,
} from "../../../../client/features/workshop/trial/trial-words.ts";
import { watchGame } from "../../../../client/features/workshop/trial/watch.ts";
import { faultyAnswer } from "../../../../shared/features/workshop/program.ts";
import { idOfSide } from "../../../../shared/features/workshop/referee.ts";
import { Cursor } from "../../../../shared/replay/cursor.ts";
import { openWorkbench } from "../../../support/workbench.ts";

const STRAIGHT_ON = "function move(game) { return game.you.direction }";

async function setUp(change?) {
  const workbench = await openWorkbench("javascript", change);
  const trials = new Trials(workbench);
  async function play(source = workbench.program.value.source) {
    workbench.edit(source);
    await trials.play();
    return trials.latest.value;
  }
  return { workbench, trials, play };
}

const recordOf = ({ games }) => ["won", "lost", "drawn"].map((result) => countOf(games, result));

test("better code is found to be better, and any of its losses opens as it was played", async () => {
  const { workbench, trials, play } = await setUp();
  const starter = workbench.program.value.source;
  const poor = await play(STRAIGHT_ON);
  expect(describeLead(poor)).toBe("The rival is the stronger one.");
  expect(lossesOf(poor.games)[0][0]).toBe("wall");
  expect(trials.before(poor)).toBeUndefined();

  const good = await play(starter);
  expect(trials.before(good)).toBe(poor);
  expect(describeChange(good, poor)[0]).toBe("Better than the code you tried before!");
  expect(describeChange(poor, good)[0]).toBe("Worse than the code you tried before.");
  const losses = lossesOf(good.games);
  expect(losses.flatMap(([, numbers]) => numbers)).toHaveLength(countOf(good.games, "lost"));
  // The starter takes a free cell whenever there is one.
  expect(losses.map(([cause]) => cause)).toContain("trapped");
  expect(losses.map(([cause]) => cause)).not.toContain("wall");

  workbench.edit("// since changed");
  for (const [, [number]] of losses) {
    await trials.open(good, number);
    const { bout, side, program } = workbench.shown.value;
    expect([side, bout.results[side], program.source]).toEqual([number % 2, "lost", starter]);
  }
});

test("code that plays the same has the same luck, and no lead over itself", async () => {
  const { workbench, trials, play } = await setUp();
  const source = 'function move(game) { return game.free(game.ahead("up")) ? "up" : "left" }';
  workbench.choose("duel", { name: "Before", language: "javascript", source });
  const first = await play(source);
  const [won, lost] = recordOf(first);
  expect(won).toBeGreaterThan(0);
  expect(won).toBe(lost);
  expect(describeLead(first)).toContain("Too close to call");

  const second = await play(`${source} // the same`);
  expect(second.games).toEqual(first.games);
  expect(describeChange(second, first)[0]).toContain("Too close to call");
  workbench.choose("duel", "easy");
  expect(trials.before(await play(STRAIGHT_ON))).toBeUndefined();
});

test("a program keeps its colour when the sides are swapped", async () => {
  const { workbench } = await setUp();
  const series = { preset: "duel", sides: workbench.sides(), until: { moves: 1 } };
  const colours = [];
  for (const number of [0, 1]) {
    const { bout, side } = await watchGame(series, number, new AbortController().signal);
    const cursor = new Cursor(bout.replay);
    while (!cursor.atEnd) cursor.advance();
    colours.push([side, 1 - side].map((each) => cursor.badges.get(idOfSide(each)).colour));
  }
  expect(colours[1]).toEqual(colours[0]);
  expect(new Set(colours[0]).size).toBe(2);
});

test.each([
  [0, "win 0 to 4 games in 100, and lose 96 to 100"],
  [50, "win 40 to 60 games"],
  [100, "win 96 to 100 games in 100, and lose 0 to 4"],
])("%i wins are said as an interval", (won, words) => {
  const games = Array.from({ length: 100 }, (_, number) => ({ result: number < won ? "won" : "lost" }));
  expect(describeInterval({ games })).toContain(words);
});

test("a fault loses its game, and its line is marked", async () => {
  const { workbench, play } = await setUp();
  const trial = await play("function move(game) {\n  return up;\n}");
  expect(recordOf(trial)).toEqual([0, 100, 0]);
  expect(lossesOf(trial.games).map(([cause]) => cause)).toEqual(["fault"]);
  expect(workbench.fault.value).toMatchObject({ kind: "error", line: 2 });
});

test("a program that hangs ends the trial at once", async () => {
  const { trials, play } = await setUp(() => ({ move: async () => faultyAnswer({ kind: "hung" }) }));
  expect((await play()).games).toEqual([]);
  expect(trials.breakdown.value).toEqual({ fault: { kind: "hung" }, isOwn: true });
});

test("a stopped trial counts no unfinished game, and nothing is compared with it", async () => {
  let starts = 0;
  const { workbench, trials, play } = await setUp((runner) => ({
    start(source, seed) {
      if (++starts === 3) workbench.stop();
      return runner.start(source, seed);
    },
  }));
  expect((await play()).games).toHaveLength(2);
  expect(trials.before(await play(STRAIGHT_ON))).toBeUndefined();
});

test("where snakes come back, a crash is not the cause of a loss", async () => {
  const { workbench } = await setUp();
  workbench.edit(STRAIGHT_ON);
  const series = { preset: "arena", sides: workbench.sides() };
  expect(await watchGame(series, 0, new AbortController().signal)).toMatchObject({
    result: "lost",
    end: null,
  });
});
