import { expect, test } from "vitest";
import { centreMap, formatMap } from "../../../shared/rules/game-map.ts";
import { distance, toPoint } from "../../../shared/rules/geometry.ts";
import { parseMap } from "../../../shared/rules/map-text.ts";
import { createTerrain } from "../../../shared/rules/terrain.ts";
import { board, rows, snakeOf, tick } from "../../support/ascii.ts";
import { autoplay, newGame, settingsOf, withoutHanging } from "../../support/games.ts";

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
  [".....11.....", "solid"],
  ["..12....21..", "solid"],
  ["1..........1", "wrap"],
  ["123456654321", "wrap"],
])("computer snakes play on the row %s with %s edges, and use its portals", (row, edges) => {
  const map = new Array(10).fill("............").with(4, row).join("\n");
  let trips = 0;
  withoutHanging(() => {
    const game = newGame("arena", { map, edges, people: 3, botLevel: "hard" });
    const play = autoplay(game, 1);
    for (let tick = 0; tick < 100; tick++) {
      play();
      for (const { body } of game.snakes)
        if (body?.hasNeck && distance(game.settings, body.head, body.at(1)) > 1) trips++;
    }
  });
  expect(trips).toBeGreaterThan(0);
});

test.each([
  ["side by side", "aA11... ....... ....... ....... .......", "solid", [4, 0]],
  ["one pair inside another", "aA1221. ....... ....... ....... .......", "solid", [6, 0]],
  ["on the edges of a board that wraps", "1...aA1 ....... ....... ....... .......", "wrap", [1, 0]],
])("a head passes through portals that lie %s", (_, picture, edges, head) => {
  const game = board(picture, { edges });
  tick(game);
  expect(bodyOf(game, "a")[0]).toEqual(head);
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
