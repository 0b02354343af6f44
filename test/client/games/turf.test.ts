import { describe, expect, test } from "vitest";
import { MODE_TEXTS } from "../../../client/games/text.ts";
import { nearestOn, outlinesOf } from "../../../client/games/turf/outline.ts";
import { lineOf } from "../../../client/games/turf/trails.ts";
import { describeDeath } from "../../../client/room/wording/events.ts";
import { createRandom, nextBelow } from "../../../shared/rules/random.ts";

const outlines = (rows, inset = 0) =>
  outlinesOf({ width: rows[0].length, height: rows.length }, (x, y) => rows[y][x].match(/\w/)?.[0], inset);

const snake = (id, more) => ({ id, name: id, team: null, colour: "sky", score: 2, body: [], ...more });
/** Ann has left her land at the top left, and Bo is at home. */
const snapshotOf = (ann, bo) => ({
  width: 9,
  height: 2,
  land: ["00.......", ".......11"],
  trails: [
    [
      [2, 0],
      [3, 0],
    ],
    [],
  ],
  snakes: [snake("Ann", { body: [[3, 0]], ...ann }), snake("Bo", bo)],
  events: [],
});

describe("borders", () => {
  test("enclose just the cells of each area, whatever its holes and islands", () => {
    const random = createRandom(1);
    const areaOf = (loop) => loop.reduce((sum, [x, y], at) => sum + (loop.at(at - 1)[0] - x) * y, 0);
    for (let round = 0; round < 200; round++) {
      const rows = Array.from({ length: 6 }, () =>
        Array.from({ length: 7 }, () => "aab."[nextBelow(random, 4)]),
      );
      for (const name of "ab") {
        const loops = outlines(rows).get(name) ?? [];
        const cells = rows.flat().filter((cell) => cell === name);
        expect(loops.reduce((sum, loop) => sum + areaOf(loop), 0)).toBe(cells.length);
      }
    }
  });

  test("lie inside the edge, round a hole too", () => {
    const [outer, hole] = outlines(["aaa", "a.a", "aaa"], 0.25).get("a");
    expect(new Set(outer.flat())).toEqual(new Set([-0.25, 2.25]));
    expect(new Set(hole.flat())).toEqual(new Set([0.25, 1.75]));
  });

  test("the way home leads to the nearest piece of land", () => {
    const loops = outlines(["a.....a", "a.....a", "a.....a"]).get("a");
    expect(nearestOn(loops, [4, 1], { width: 7, height: 3, edges: "solid" })).toEqual([5.5, 1]);
  });

  test.each([
    ["solid", [0.5, 0.5]],
    ["wrap", [6.5, 4.5]],
  ])("with %s edges, the way home from the far corner leads to %j", (edges, home) => {
    const loops = outlines(["a......", ...Array(4).fill(".......")]).get("a");
    expect(nearestOn(loops, [6, 4], { width: 7, height: 5, edges })).toEqual(home);
  });
});

describe("a trail", () => {
  const row = (...xs) => xs.map((x) => [x, 0]);

  test("reaches from the land to a head that is drawn far ahead of the snapshot", () => {
    const snapshot = snapshotOf();
    const drawn = { snake: snapshot.snakes[0], points: row(7.5), way: row(2, 3, 4, 5, 6, 7, 8) };
    expect(lineOf(snapshot, drawn)).toEqual(row(1.4, 2, 3, 4, 5, 6, 7, 7.5));
  });

  test("is not foreseen on the snake's own land", () => {
    const snapshot = snapshotOf({}, { body: [[8, 1]] });
    const way = [
      [8, 1],
      [7, 1],
    ];
    expect(lineOf(snapshot, { snake: snapshot.snakes[1], points: [[7.5, 1]], way })).toEqual([]);
  });
});

describe("in words and characters", () => {
  function rowsFor(snapshot, ownId) {
    const rows = snapshot.land.map((row) => [...row].fill(" "));
    for (const { glyph, cells } of MODE_TEXTS.turf.ground(snapshot, [ownId]))
      for (const [x, y] of cells) rows[y][x] = glyph;
    return rows.map((row) => row.join(""));
  }

  test("home, a rival's land and a trail differ without colour, and a team's land is home to all of it", () => {
    expect(rowsFor(snapshotOf(), "Ann")).toEqual(["HH**     ", "       --"]);
    expect(rowsFor(snapshotOf({ team: 1 }, { team: 1 }), "Ann")).toEqual(["HH**     ", "       HH"]);
  });

  test.each([
    ["head-on", [7, 1], "on its own land wins"],
    ["head-on", [4, 0], "2 cells long"],
    ["trail", [7, 1], "2 cells long"],
  ])("a death by %s at %j has its lesson", (cause, cell, lesson) => {
    expect(MODE_TEXTS.turf.lesson(snapshotOf(), { id: "Ann", by: "Bo", cause, cell })).toContain(lesson);
  });

  test.each([
    ["trail", "Ann", "Bo cut your trail"],
    ["trail", "Bo", "You cut Ann’s trail"],
    ["self", "Ann", "You crossed your own trail"],
  ])("a death by %s is told to %s", (cause, you, sentence) => {
    const told = describeDeath(snapshotOf(), { id: "Ann", cause, by: "Bo" }, you);
    expect(told.replace(/[\u2066-\u2069]/g, "")).toBe(sentence);
  });
});
