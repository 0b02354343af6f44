import { describe, expect, test } from "vitest";
import { step } from "../../../shared/rules/step.ts";
import { board, draw, rows, snakeOf, tick } from "../../support/ascii.ts";

describe("one tick", () => {
  test.each([
    [
      "a snake gains a head and loses its tail",
      "..... aaA.. ..... ..... .....",
      {},
      "..... .aaA. ..... ..... .....",
      {},
    ],
    [
      "a solid edge kills",
      "..... ..aaA ..... ..... .....",
      {},
      "..... ..... ..... ..... .....",
      { a: "wall" },
    ],
    [
      "a wrapping edge leads to the far side",
      "..... ..aaA ..... ..... .....",
      { edges: "wrap" },
      "..... A..aa ..... ..... .....",
      {},
    ],
    [
      "the top wraps to the bottom",
      ".A... .a... ..... ..... .....",
      { edges: "wrap" },
      ".a... ..... ..... ..... .A...",
      {},
    ],
    [
      "an obstacle kills",
      "..... aaA#. ..... ..... .....",
      {},
      "..... ...#. ..... ..... .....",
      { a: "obstacle" },
    ],
    [
      "a ring of wall cells kills as a wall",
      "..... ..aA. ..... ..... .....",
      { wallRing: true },
      "##### #...# #...# #...# #####",
      { a: "wall" },
    ],
    [
      "a rival's body kills",
      "...B. aaAb. ...b. ...b. .....",
      { edges: "wrap" },
      "...b. ...b. ...b. ..... ...B.",
      { a: "body" },
    ],
    ["a rival's tail has moved on", "..... aaAb. ...b. ...B. .....", {}, "..... .aaA. ...b. ...b. ...B.", {}],
    [
      "a repeated tail has not",
      "..... aaAb. ...b. ...B. .....",
      { snakes: { b: { stacked: 1 } } },
      "..... ...b. ...b. ...b. ...B.",
      { a: "body" },
    ],
    [
      "the tail of a rival that eats in this tick has moved on",
      "..... aaAb. ...b. ...B. ...*.",
      {},
      "..... .aaA. ...b. ...b. ...B.",
      {},
    ],
    [
      "heads that meet both die",
      "..... aA.Bb ....b ..... .....",
      {},
      "..... ..... ..... ..... .....",
      { a: "head-on", b: "head-on" },
    ],
    [
      "with longer-wins the longer lives",
      "..... aA.Bb ....b ..... .....",
      { headOn: "longer-wins" },
      "..... ..Bbb ..... ..... .....",
      { a: "head-on" },
    ],
    [
      "with longer-wins equals both die",
      "..... aA.Bb ..... ..... .....",
      { headOn: "longer-wins" },
      "..... ..... ..... ..... .....",
      { a: "head-on", b: "head-on" },
    ],
    [
      "snakes that swap places die by body",
      "..... aABb. ..... ..... .....",
      {},
      "..... ..... ..... ..... .....",
      { a: "body", b: "body" },
    ],
    [
      "single cells that swap places die head-on",
      "..... .AB.. ..... ..... .....",
      { snakes: { a: { direction: "right" }, b: { direction: "left" } } },
      "..... ..... ..... ..... .....",
      { a: "head-on", b: "head-on" },
    ],
    [
      "a single cell that swaps with a longer snake takes it along",
      "..... .ABbb ..... ..... .....",
      { headOn: "longer-wins", snakes: { a: { direction: "right" } } },
      "..... ..... ..... ..... .....",
      { a: "body", b: "body" },
    ],
    [
      "a single cell may follow another",
      "..... .AB.. ..... ..... .....",
      { snakes: { a: { direction: "right" }, b: { direction: "right" } } },
      "..... ..AB. ..... ..... .....",
      {},
    ],
    [
      "a snake that hits a wall blocks nobody",
      "...B. aaAb. ...b. ...b. .....",
      {},
      "..... .aaA. ..... ..... .....",
      { b: "wall" },
    ],
    [
      "a snake that starves blocks nobody",
      "...b. aaAb. ...B. ..... .....",
      { hunger: 9, snakes: { b: { health: 1, stacked: 1 } } },
      "..... .aaA. ..... ..... .....",
      { b: "hunger" },
    ],
    [
      "a snake that hits a body still blocks",
      "...c. bbBc. .A.c. .a.C. .....",
      { snakes: { c: { stacked: 1 } } },
      "...c. ...c. ...c. ...c. ...C.",
      { a: "body", b: "body" },
    ],
    [
      "a snake yet to unroll is all head",
      "..... aaAB. ..... ..... .....",
      { snakes: { b: { stacked: 4 } } },
      "..... ..... ..... ..... .....",
      { a: "head-on", b: "head-on" },
    ],
    [
      "a snake unrolls from its first cell",
      "..... .A... ..... ..... .....",
      { snakes: { a: { direction: "down", stacked: 4 } } },
      "..... .a... .A... ..... .....",
      {},
    ],
    [
      "a trail keeps its tail",
      "..... aaA.. ..... ..... .....",
      { trails: true },
      "..... aaaA. ..... ..... .....",
      {},
    ],
    [
      "remains are every other segment",
      "..... aaaaA ..... ..... .....",
      { remains: true },
      "..... .*.*. ..... ..... .....",
      { a: "wall" },
    ],
  ])("%s", (_, before, options, after, deaths) => {
    const game = board(before, options);
    expect(tick(game)).toEqual(deaths);
    expect(draw(game)).toEqual(rows(after));
  });

  test("a snake may follow its own tail, but not into its own body", () => {
    expect(tick(board("aA... aa... ..... ..... .....", { snakes: { a: { direction: "left" } } }))).toEqual(
      {},
    );
    expect(tick(board("a.... aA... aa... ..... .....", { snakes: { a: { direction: "left" } } }))).toEqual({
      a: "self",
    });
  });

  test("a death names the rival that caused it", () => {
    const game = board("..... aA.Bb ....b ..... .....", { headOn: "longer-wins" });
    tick(game);
    expect(game.events).toEqual([{ type: "death", id: "a", cause: "head-on", by: "b", cell: [2, 1] }]);
  });
});

describe("eating", () => {
  test("classic's first fruit: the length is 2 at once, and the tail shows on the next tick", () => {
    const game = board("..... A*... ..... ..... .....", { preset: "classic" });
    expect(tick(game, { a: "right" })).toEqual({});
    expect(snakeOf(game, "a")).toMatchObject({ score: 10, body: { length: 2 } });
    expect(draw(game)[1]).toBe(".A...");
    expect(tick(game)).toEqual({});
    expect(draw(game)[1]).toBe(".aA..");
  });

  test("food on the last point of health saves a snake", () => {
    const game = board("aaA*. ..... ..... ..... .....", { hunger: 100, snakes: { a: { health: 1 } } });
    expect(tick(game)).toEqual({});
    expect(snakeOf(game, "a").health).toBe(100);
  });

  test("heads that meet on a fruit both score", () => {
    const game = board("aA*Bb ..... ..... ..... .....");
    tick(game);
    expect(game.snakes.map(({ score }) => score)).toEqual([10, 10]);
    expect(game.board.food.length).toBe(0);
  });

  test("arcade scores 10 a segment before growing, and speeds up by 2% down to 50 ms", () => {
    const game = board("aaA** ..... ..... ..... .....", { preset: "arcade", snakes: { a: { stacked: 5 } } });
    tick(game);
    expect([snakeOf(game, "a").score, game.tickMs]).toEqual([80, 98]);
    game.tickMs = 50.5;
    tick(game);
    expect([snakeOf(game, "a").score, game.tickMs]).toEqual([170, 50]);
  });

  test("a speed-up never slows a game that was set faster than its floor", () => {
    const game = board("aaA*. ..... ..... ..... .....", { preset: "arcade", tickMs: 40 });
    tick(game);
    expect(game.tickMs).toBe(40);
  });

  test("at 100 segments an arcade snake only scores, and 2,000 points bring a life", () => {
    const game = board("aaA*. ..... ..... ..... .....", {
      preset: "arcade",
      snakes: { a: { stacked: 97, score: 1500 } },
    });
    tick(game);
    expect(snakeOf(game, "a")).toMatchObject({ score: 2500, lives: 4, body: { length: 100 } });
    expect(game.events.map(({ type }) => type)).toEqual(["eat", "extra-life"]);
  });

  test("wraparound takes new length × (height ÷ width + 10) µs off the tick, down to 30 ms", () => {
    const game = board("aaA**..... .......... .......... .......... ..........", { preset: "wraparound" });
    tick(game);
    expect(game.tickMs).toBeCloseTo(100 - 4 * 0.0105, 9);
    game.tickMs = 30.01;
    tick(game);
    expect(game.tickMs).toBe(30);
  });

  test("eating the last free cell wins", () => {
    const game = board("aaaaa aaaaa aaaaa aaaaa aaaA*", {
      preset: "classic",
      snakes: { a: { direction: "right" } },
    });
    tick(game, {}, step);
    expect(game.outcome).toEqual({ reason: "board-full", winners: ["a"], matchWinners: ["a"] });
  });

  test("with more fruit than free cells there is less fruit, and none in a walled-off pocket", () => {
    const game = board("aaA.. ..... ..... ##... .#...", { foodCount: 500 });
    tick(game, {}, step);
    expect(draw(game)).toEqual(rows("*aaA* ***** ***** ##*** .#***"));
  });
});

describe("turns", () => {
  const FIELD = "....... ....... ....... ..aaA.. ....... ....... .......";
  const headings = (game, count) =>
    Array.from({ length: count }, () => tick(game) && snakeOf(game, "a").direction);

  test("up and left within one tick happen on two ticks", () => {
    const game = board(FIELD);
    tick(game, { a: ["up", "left"] });
    expect([snakeOf(game, "a").direction, ...headings(game, 1)]).toEqual(["up", "left"]);
    expect(draw(game).slice(2, 4)).toEqual(["...Aa..", "....a.."]);
  });

  test("of a burst of keys three follow, and a held key counts once", () => {
    const game = board(FIELD);
    tick(game, { a: ["up", "up", "up", "left", "left", "up", "right", "down", "left", "down"] });
    expect(headings(game, 3)).toEqual(["left", "up", "up"]);
  });

  test("at length 2 the opposite key is ignored", () => {
    const game = board("..... .aA.. ..... ..... .....");
    expect(tick(game, { a: "left" })).toEqual({});
    expect(draw(game)[1]).toBe("..aA.");
  });

  test.each(["up", "down", "left", "right"])("a snake stays until its first key, which may be %s", (key) => {
    const game = board("..... ..... ..A.. ..... .....", { snakes: { a: { stacked: 4 } } });
    tick(game);
    expect(draw(game)[2]).toBe("..A..");
    expect(tick(game, { a: key })).toEqual({});
    expect([snakeOf(game, "a").direction, draw(game)[2][2]]).toEqual([key, "a"]);
  });
});
