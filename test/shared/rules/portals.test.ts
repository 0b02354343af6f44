import { expect, test } from "vitest";
import { centreMap, formatMap } from "../../../shared/rules/game-map.ts";
import { toPoint } from "../../../shared/rules/geometry.ts";
import { parseMap } from "../../../shared/rules/map-text.ts";
import { createTerrain } from "../../../shared/rules/terrain.ts";
import { board, rows, snakeOf, tick } from "../../support/ascii.ts";
import { settingsOf } from "../../support/games.ts";

const bodyOf = (game, id) =>
  snakeOf(game, id)
    .body.cells()
    .map((cell) => toPoint(game.settings, cell));

test("a head that enters a portal leaves by the other, the same way, and its body follows", () => {
  const game = board("aaA1... ....... ....... .1..... .......");
  tick(game);
  expect(bodyOf(game, "a")).toEqual([
    [2, 3],
    [2, 0],
    [1, 0],
  ]);
  tick(game);
  tick(game);
  expect(bodyOf(game, "a")).toEqual([
    [4, 3],
    [3, 3],
    [2, 3],
  ]);
});

test("one portal can lead straight into another", () => {
  const game = board("aA1.... ....... 12..... ....... ...2...");
  tick(game);
  expect(bodyOf(game, "a")[0]).toEqual([4, 4]);
});

test.each([
  ["an obstacle beyond the exit", "aA1.. ..... .1#.. ..... .....", { a: "obstacle" }],
  ["the edge beyond the exit", "aA1.. ..... ....1 ..... .....", { a: "wall" }],
  ["a body beyond the exit", "aA1.. ..b.. .1b.. ..B.. .....", { a: "body" }],
  [
    "a head that reaches the exit in the same tick",
    "aA1.. ..... .1.Bb ..... .....",
    { a: "head-on", b: "head-on" },
  ],
  ["a head that comes the other way through", "aA1.. ..... .1Bb. ..... .....", { a: "body", b: "body" }],
])("%s is a crash as anywhere else", (_, picture, deaths) => {
  expect(tick(board(picture))).toEqual(deaths);
});

test("a portal that leads straight back to where the head is, is a wall", () => {
  expect(tick(board("..... .1A1. ..a.. ..... ....."), { a: "right" })).toEqual({ a: "wall" });
});

test("both ends are wall once the closing walls have taken one", () => {
  const game = board("...1... ....... ....... .aA1... ....... ....... .......");
  game.board.closeRing();
  expect(tick(game)).toEqual({ a: "wall" });
});

test("floor that only a portal leads to is in play", () => {
  const floorOf = (picture) =>
    createTerrain(settingsOf("duel", { map: rows(picture).join("\n") })).floorCount;
  expect(floorOf("S..#... ...#... ...#... ...#... ...#...")).toBe(15);
  expect(floorOf("S..#... .1.#... ...#... ...#.1. ...#...")).toBe(28);
});

test("a portal whose other end is cropped away, or under the wall ring, is floor", () => {
  const map = rows("1...... ....... ...1... ....... ....... ....... .......").join("\n");
  expect(formatMap(centreMap(parseMap(map), { width: 5, height: 5 }))).not.toContain("1");
  expect(createTerrain(settingsOf("duel", { map, wallRing: true })).portals).toEqual([]);
});
