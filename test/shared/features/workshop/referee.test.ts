import { expect, test } from "vitest";
import { STARTERS } from "../../../../client/features/workshop/programs/starters.ts";
import { boutSettings, momentOf, opening, playBout } from "../../../../shared/features/workshop/referee.ts";
import { Cursor } from "../../../../shared/replay/cursor.ts";
import { PRESET_IDS } from "../../../../shared/rules/presets.ts";
import { runnerOf } from "../../../support/interpreters.ts";

const EASY = { name: "easy", level: "easy" };
const FAILS = "function move() {}";

const program = async (source = STARTERS.javascript, seat = 0) => ({
  name: "Ann",
  source,
  runner: await runnerOf("javascript", seat),
});

const play = (preset, sides, { roundMs = 20_000, goesOn = undefined } = {}) =>
  playBout(opening(preset, 3, sides, { ...boutSettings(preset), roundMs }), sides, goesOn);

function endOf({ replay }) {
  const cursor = new Cursor(replay);
  while (!cursor.atEnd) cursor.advance();
  return cursor.game;
}

test.each(PRESET_IDS.filter((id) => id !== "horde"))(
  "%s is played to the end that its replay has",
  async (preset) => {
    const bout = await play(preset, [await program(), EASY]);
    expect(bout.faults).toEqual([null, null]);
    const expected = { "": ["drawn", "drawn"], a: ["won", "lost"], b: ["lost", "won"] };
    expect(bout.results).toEqual(expected[endOf(bout).outcome.winners.join()]);
  },
);

test("the horde steers, and friends win or lose together", async () => {
  const headings = new Map();
  const goesOn = ({ snakes }) => {
    for (const { id, part, direction } of snakes)
      if (part === "raider" && direction) headings.set(id, new Set(headings.get(id)).add(direction));
    return true;
  };
  expect((await play("horde", [await program(), EASY], { goesOn })).results).toEqual(["won", "won"]);
  expect(Math.max(...[...headings.values()].map(({ size }) => size))).toBeGreaterThan(2);
  const reckless = [await program('move = () => "up"'), await program('move = () => "up"', 1)];
  expect((await play("horde", reckless, { roundMs: 120_000 })).results).toEqual(["lost", "lost"]);
  expect((await play("horde", [await program(FAILS), EASY])).results).toEqual(["lost", "lost"]);
});

test("a program that fails forfeits, even to one that is out", async () => {
  expect((await play("duel", [await program(FAILS), EASY])).results).toEqual(["lost", "won"]);
  expect((await play("duel", [await program(FAILS), await program(FAILS, 1)])).results).toEqual([
    "drawn",
    "drawn",
  ]);
  const failsLast = `${STARTERS.javascript}; const plain = move; move = (game) => game.snakes[0].alive ? plain(game) : null`;
  const bout = await play("classic", [await program('move = () => "up"'), await program(failsLast, 1)]);
  expect([bout.faults[1], bout.results]).toEqual([{ kind: "no-answer" }, ["won", "lost"]]);
});

test("nobody wins a bout that is stopped", async () => {
  const bout = await play("arena", [await program(), EASY], { goesOn: (_, tick) => tick < 5 });
  expect(bout.results).toEqual(["drawn", "drawn"]);
});

test("two programs play on from a moment as they did the first time", async () => {
  const sides = [await program(), await program(STARTERS.javascript, 1)];
  const whole = await play("arena", sides, { roundMs: 5000 });
  const again = await playBout(momentOf(whole.replay, 10), sides);
  const from = (bout) => [...bout.answers[0]].filter(([tick]) => tick >= 10);
  expect(from(again)).toHaveLength(whole.answers[0].size - 10);
  expect(from(again)).toEqual(from(whole));
});
