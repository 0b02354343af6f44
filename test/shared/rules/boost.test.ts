import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rotate } from "../../../shared/rules/geometry.ts";
import { BOOST } from "../../../shared/rules/pace.ts";
import { createRandom, nextBelow } from "../../../shared/rules/random.ts";
import { step } from "../../../shared/rules/step.ts";
import { queueTurn } from "../../../shared/rules/turns.ts";
import { board, draw, snakeOf, tick } from "../../support/ascii.ts";
import { newGame } from "../../support/games.ts";
import { runs } from "../../support/quick.ts";

const EMPTY_ROW = ".".repeat(30);
const lanes = (...rows) =>
  [...rows.map((row) => row.padEnd(30, ".")), EMPTY_ROW, EMPTY_ROW, EMPTY_ROW, EMPTY_ROW].join(" ");

function ticks(game, count) {
  const deaths = {};
  for (let left = count; left > 0; left--) Object.assign(deaths, tick(game));
  return deaths;
}

function boosting(picture, options = {}) {
  const game = board(picture, { boost: true, ...options });
  snakeOf(game, "a").holdsBoost = true;
  return game;
}

test("a boosting snake goes twice as fast, and the segment that pays for it drops as food", () => {
  const game = boosting(lanes("aaaaaA", "bbbbbB"), { snakes: { a: { score: 30 } } });
  ticks(game, BOOST.moves);
  expect(draw(game).slice(0, 2)).toEqual([".*.......aaaaA".padEnd(30, "."), "....bbbbbB".padEnd(30, ".")]);
  expect(snakeOf(game, "a").score).toBe(20);
});

test("without the setting, holding the boost does nothing", () => {
  const game = boosting(lanes("aaaaaA"), { boost: false, pickups: ["slow"] });
  ticks(game, 8);
  expect(draw(game)[0]).toBe("....aaaaaA".padEnd(30, "."));
});

test("a snake that has run short goes on at the ordinary pace", () => {
  const game = boosting(lanes("aaaA"));
  ticks(game, BOOST.moves + 6);
  const { body } = snakeOf(game, "a");
  expect(body.length).toBe(BOOST.shortest);
  expect(body.head).toBe(3 + BOOST.moves + 3);
});

test("after a boost of any length, a snake is back on the beat of the others", () => {
  for (let held = 1; held < 6; held++) {
    const game = boosting(lanes("aaaaaA", "bbbbbB"));
    ticks(game, held);
    snakeOf(game, "a").holdsBoost = false;
    ticks(game, 2);
    expect(snakeOf(game, "a").rest).toBe(snakeOf(game, "b").rest);
  }
});

test("of two heads that reach a cell a tick apart, the first keeps it", () => {
  const game = boosting("......b ......b ......B aaaaA.. .......", {});
  expect(ticks(game, 2)).toEqual({ a: "body" });
});

test("two snakes at the ordinary pace still meet head-on", () => {
  expect(ticks(board("..... aA.Bb ..... ..... .....", { boost: true }), 2)).toEqual({
    a: "head-on",
    b: "head-on",
  });
});

test("a fruit gives a little boost that costs no segment", () => {
  const game = board(lanes("aaaaA*"), { boost: true });
  ticks(game, 2);
  snakeOf(game, "a").holdsBoost = true;
  ticks(game, BOOST.perFruit);
  expect(snakeOf(game, "a").body.head).toBe(5 + BOOST.perFruit);
  expect(snakeOf(game, "a").body.length).toBe(6);
});

describe.each(["flat", "by-length"])("boosting round one's own droppings, with %s scoring", (scoring) => {
  test("never gains a point, a segment, a life or health", () => {
    let meals = 0;
    const circles = (seed, score) => {
      const settings = {
        boost: true,
        foodCount: 0,
        startLength: 9,
        hunger: 500,
        lives: 1,
        extraLifeEvery: 10,
        scoring,
      };
      const game = newGame("arena", { seed, ...settings });
      const [snake] = game.snakes;
      snake.score = score;
      const random = createRandom(seed);
      for (let moves = 1; moves < 200; moves++) {
        if (moves % 4 === 0) queueTurn(snake, rotate(snake.direction, 1));
        if (nextBelow(random, 5) === 0) snake.holdsBoost = !snake.holdsBoost;
        do step(game);
        while (snake.rest > 0);
        expect(snake.score).toBeLessThanOrEqual(score);
        expect(snake.body.length).toBeLessThanOrEqual(9);
        expect(snake.lives).toBe(1);
        expect(snake.health).toBe(500 - moves);
      }
      meals += game.events.filter(({ type }) => type === "eat").length;
    };
    fc.assert(fc.property(fc.nat(), fc.constantFrom(0, 10, 500), circles), { seed: 19, numRuns: runs(10) });
    expect(meals).toBeGreaterThan(5);
  });
});

describe("a helping hand", () => {
  test("for pace makes one snake take three ticks to another's two", () => {
    const game = board(lanes("aaA", "bbB"), { helpingHands: [{ id: "a", help: "pace" }] });
    ticks(game, 12);
    expect(draw(game).slice(0, 2)).toEqual(["....aaA".padEnd(30, "."), "......bbB".padEnd(30, ".")]);
  });

  test("for leeway lets that snake alone wait at a wall", () => {
    const game = board("..aaA ..... ..bbB ..... .....", { helpingHands: [{ id: "a", help: "leeway" }] });
    expect(ticks(game, 5)).toEqual({ b: "wall" });
    expect(ticks(game, 1)).toEqual({ a: "wall" });
  });
});
