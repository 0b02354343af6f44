import { expect, test } from "vitest";
import { faultyAnswer } from "../../../../shared/features/workshop/program.ts";
import { fixtureOf } from "../../../../shared/features/workshop/tournament/fixtures.ts";
import {
  bracketOf,
  championOf,
  fixturesOf,
} from "../../../../shared/features/workshop/tournament/knock-out.ts";
import { playGame } from "../../../../shared/features/workshop/tournament/play.ts";
import { roundRobinOf, tableOf } from "../../../../shared/features/workshop/tournament/round-robin.ts";
import {
  OUTCOMES,
  TOURNAMENT_GAMES,
  TOURNAMENT_LIMITS,
} from "../../../../shared/features/workshop/tournament/tournament.ts";
import { createRandom, nextBelow, shuffled } from "../../../../shared/rules/random.ts";

const SIZES = Array.from({ length: TOURNAMENT_LIMITS.entries - 1 }, (_, index) => index + 2);

const drawOf = (ids, seed = 1, outcomes = {}) => ({ seed, entries: ids.map((id) => ({ id })), outcomes });
const upTo = (size) => Array.from({ length: size }, (_, index) => index + 1);
const due = (draw) => fixturesOf(draw).filter(({ outcome }) => !outcome);

/** Plays all that is due until nothing is. No game may change or go once it has come up. */
function playOut(draw, outcomeOf) {
  for (let games = due(draw); games.length > 0; games = due(draw))
    for (const game of games) draw.outcomes[game.id] = outcomeOf(game);
  expect(
    fixturesOf(draw)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(Object.keys(draw.outcomes).sort());
  return bracketOf(draw);
}

test.each(SIZES)("%i entries come to one champion, whatever the outcomes", (size) => {
  const random = createRandom(size);
  const ids = shuffled(random, upTo(100)).slice(0, size);
  const draw = drawOf(ids, size);
  const games = roundRobinOf(draw);
  const pairs = ids.flatMap((a) => ids.filter((b) => a !== b).map((b) => `${a},${b}`));
  expect(games.map(({ sides }) => `${sides}`).sort()).toEqual(pairs.sort());
  expect(games.every(({ sides, seed }) => fixtureOf(draw, sides.toReversed(), 0).seed === seed)).toBe(true);
  expect(new Set(games.map(({ seed }) => seed)).size).toBe(games.length / 2);
  expect(bracketOf(draw)).toEqual([]);

  const bracket = playOut(draw, () => OUTCOMES[nextBelow(random, OUTCOMES.length)]);
  const table = tableOf(draw);
  expect(table.map(({ played }) => played)).toEqual(ids.map(() => 2 * (size - 1)));
  expect(table.map(({ points }) => points)).toEqual(
    table.map(({ won, drawn }) => 3 * won + drawn).sort((a, b) => b - a),
  );

  const ties = bracket.flat();
  const byes = ties.filter(({ decidedBy }) => decidedBy === "bye").map(({ winner }) => winner.rank);
  expect(bracket).toHaveLength(Math.ceil(Math.log2(size)));
  expect(byes.sort((a, b) => a - b)).toEqual(upTo(2 ** bracket.length - size));
  const beaten = ties.flatMap(({ sides, winner }) => sides.filter((side) => side && side !== winner));
  expect([championOf(bracket), ...beaten.map(({ entry }) => entry)].sort()).toEqual(ids.toSorted());
  for (const { wins, sides, winner } of ties) expect(wins[sides.indexOf(winner)]).toBe(Math.max(...wins));
});

test.each(SIZES)("of %i entries that always beat the weaker, each round keeps the strongest", (size) => {
  const bracket = playOut(drawOf(upTo(size)), ({ sides: [a, b] }) => (a < b ? "first" : "second"));
  const kept = bracket.map((ties) => ties.map(({ winner }) => winner.entry).sort((a, b) => a - b));
  expect(kept).toEqual(bracket.map((ties) => upTo(ties.length)));
  expect(bracket.at(-1)[0].wins).toEqual([2, 0]);
});

test.each(["draw", "both-failed"])("a tie in which every game is %s goes to the better seed", (outcome) => {
  const draw = drawOf(upTo(4));
  const ties = playOut(draw, () => outcome).flat();
  expect(ties.map(({ games, winner, decidedBy }) => [games.length, winner.rank, decidedBy])).toEqual([
    [3, 1, "seed"],
    [3, 2, "seed"],
    [5, 1, "seed"],
  ]);
  expect(ties[0].games[1].sides).toEqual(ties[0].games[0].sides.toReversed());
  expect(tableOf(draw).map(({ place }) => place)).toEqual([1, 1, 1, 1]);
});

test("lots favour no entry", () => {
  const firsts = upTo(40).map((seed) => tableOf(drawOf(upTo(4), seed))[0].entry);
  expect(new Set(firsts).size).toBe(4);
});

test.each([
  ["their own games", { "1-2-0": "second", "1-3-0": "first", "2-4-0": "both-failed" }],
  ["wins", { "1-3-0": "draw", "3-1-0": "draw", "1-4-0": "draw", "2-4-0": "first" }],
  ["forfeits", { "1-3-0": "first", "2-3-0": "first", "1-4-0": "both-failed" }],
])("entries that are level on points are parted by %s", (_, outcomes) => {
  for (const seed of upTo(8)) {
    const [better, worse] = tableOf(drawOf(upTo(4), seed, outcomes)).filter(({ entry }) => entry <= 2);
    expect([better.entry, better.points, better.place < worse.place]).toEqual([2, worse.points, true]);
  }
});

const answering = (move) => ({
  source: "",
  runner: { start: async () => faultyAnswer(null), move: async (position) => move(position) },
});
const failing = answering(() => faultyAnswer({ kind: "no-answer" }));

/** It turns at almost every move, which makes for the longest logs. */
const zigzagging = answering(({ game: { you, width, height }, free }) => {
  const [x, y] = you.body[0];
  const ways = { up: [x, y - 1], left: [x - 1, y], down: [x, y + 1], right: [x + 1, y] };
  const isFree = ([x, y]) => x >= 0 && x < width && y < height && free[y * width + x] === "1";
  const open = Object.keys(ways).filter((way) => isFree(ways[way]));
  return { ...faultyAnswer(null), move: open.find((way) => way !== you.direction) ?? open[0] ?? "up" };
});

test.each([
  ["first-failed", [failing, zigzagging]],
  ["second-failed", [zigzagging, failing]],
  ["both-failed", [failing, failing]],
  ["first-failed", [null, zigzagging]],
  ["both-failed", [null, null]],
])("a program that fails or is gone forfeits its own side: %s", async (outcome, sides) => {
  expect((await playGame("duel", fixtureOf(drawOf([]), [1, 2], 0), sides)).report.outcome).toBe(outcome);
});

test.each(TOURNAMENT_GAMES)("a long game of %s keeps its replay", async (preset) => {
  const { report } = await playGame(preset, fixtureOf(drawOf([]), [1, 2], 0), [zigzagging, zigzagging]);
  expect(report.log).not.toBeNull();
});
