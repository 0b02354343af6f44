import { expect, test } from "vitest";
import {
  gameRecords,
  gridOf,
  leadersOf,
  rivalriesOf,
  spreadOut,
  topAndOwn,
} from "../../../../client/features/club/page/figures.ts";

const idsOf = (rows) => rows.map(({ id }) => id).join("");

test("the best at a game has the most wins in the fewest matches, and the favourite game comes first", () => {
  const people = [
    { id: "a", won: 9, games: { duel: { played: 9, won: 3 }, horde: { played: 1, won: 0 } } },
    { id: "b", won: 3, games: { duel: { played: 4, won: 3 }, arena: { played: 2, won: 1 } } },
    { id: "c", won: 2, games: { duel: { played: 1, won: 1 }, arena: { played: 2, won: 1 } } },
  ];
  expect(gameRecords(people).map(({ preset, rows, best }) => [preset, idsOf(rows), idsOf(best)])).toEqual([
    ["duel", "bac", "b"],
    ["arena", "bc", "bc"],
    ["horde", "a", ""],
  ]);
});

test("rivalries are told from one person's side, and a long, even one is the closest", () => {
  const club = {
    people: [..."abcd"].map((id) => ({ id })),
    headToHead: [
      { ids: ["a", "b"], ahead: [1, 1], level: 0 },
      { ids: ["b", "c"], ahead: [30, 2], level: 0 },
      { ids: ["d", "b"], ahead: [12, 9], level: 3 },
      { ids: ["a", "c"], ahead: [50, 50], level: 0 },
    ],
  };
  expect(rivalriesOf(club, "b")).toEqual([
    { rival: { id: "d" }, ahead: 9, behind: 12, level: 3 },
    { rival: { id: "c" }, ahead: 30, behind: 2, level: 0 },
    { rival: { id: "a" }, ahead: 1, behind: 1, level: 0 },
  ]);
});

test("nobody leads a table in which nobody has scored", () => {
  const row = { id: "a", place: 1, points: 0, cups: 0, won: 0 };
  expect(leadersOf([row])).toEqual([]);
  expect(leadersOf([{ ...row, won: 1 }])).toHaveLength(1);
});

test("a shortened table keeps the reader's own row", () => {
  const rows = [..."abcde"].map((id) => ({ id }));
  expect(idsOf(topAndOwn(rows, 2, ["a", "e"]))).toBe("abe");
});

test("a chart's grid is a few whole numbers that just cover its lines", () => {
  for (let most = 1; most < 30_000; most += 1 + (most >> 4)) {
    for (const least of [0, -3, -7 * most]) {
      const grid = gridOf([least, most]);
      expect(grid.every(Number.isInteger) && grid.length <= 7, `${grid}`).toBe(true);
      expect(grid[0] >= most && grid[1] < most, `${grid}`).toBe(true);
      expect(grid.at(-1) <= least && grid.at(-2) > least, `${grid}`).toBe(true);
    }
  }
  expect(gridOf([0, 0])).toEqual([0, -1]);
});

test("a chart's names stay by their lines unless they would overlap or fall off it", () => {
  expect(spreadOut([0, 40, 90], 10)).toEqual([0, 40, 90]);
  expect(spreadOut([5, 5, 6, 100, 100], 10)).toEqual([5, 15, 25, 90, 100]);
});
