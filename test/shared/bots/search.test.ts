import assert from "node:assert";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { adviseMove } from "../../../shared/bots/advise.ts";
import { BotDriver } from "../../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../../shared/bots/model/styles.ts";
import { FastBoard } from "../../../shared/bots/search/fast-board.ts";
import { solve } from "../../../shared/bots/solve.ts";
import { DIRECTIONS } from "../../../shared/rules/geometry.ts";
import { createRandom, nextBelow } from "../../../shared/rules/random.ts";
import { advanceSnakes } from "../../../shared/rules/step.ts";
import { board, snakeOf, tick } from "../../support/ascii.ts";
import { newGame } from "../../support/games.ts";
import { runs } from "../../support/quick.ts";

const problemOf = (game, level = "expert") => new BotDriver(game, 1).problem(() => LEVEL_STYLES[level]);

test("the fast board plays every tick as the shared rules do, and undoes it", () => {
  const rules = fc.record({
    edges: fc.constantFrom("solid", "wrap"),
    headOn: fc.constantFrom("both-die", "longer-wins"),
    hunger: fc.constantFrom(null, 4, 12),
    startLength: fc.integer({ min: 1, max: 5 }),
    startShape: fc.constantFrom("laid-out", "unrolling"),
    foodCount: fc.integer({ min: 0, max: 12 }),
    map: fc.constantFrom(null, "......\n..#...\n......\n...#..\n......\n......"),
    growth: fc.constantFrom({}, {}, { maxLength: 5 }, { trails: true }),
  });
  const causes = new Set();
  const agrees = ({ growth, ...settings }, seed) => {
    const game = newGame("arena", {
      seed,
      people: 4,
      width: 6,
      height: 6,
      maxPlayers: 4,
      remains: false,
      ...settings,
      ...growth,
    });
    const random = createRandom(seed);
    const problem = problemOf(game);
    const fast = new FastBoard(problem, problem.snakes);
    const cells = [...game.board.terrain.ground.keys()];
    const picture = () => [cells.map((cell) => Math.max(0, fast.opensIn(cell))), [...fast.hasFood]];
    const start = picture();

    while (fast.ply < 30 && game.snakes.some(({ body }) => body)) {
      const sides = game.snakes.map(({ body }, player) => {
        const legal = [0, 1, 2, 3].filter(
          (side) => !body || fast.side(player) < 0 || side !== (fast.side(player) ^ 2),
        );
        const safe = legal.filter((side) => fast.opensIn(fast.next(player, side)) <= 1);
        const options = safe.length > 0 && nextBelow(random, 8) > 0 ? safe : legal;
        return options[nextBelow(random, options.length)];
      });
      for (const [player, snake] of game.snakes.entries()) snake.direction = DIRECTIONS[sides[player]];
      advanceSnakes(game);
      fast.play(sides.reduce((packed, side, player) => packed | (side << (2 * player)), 0));

      const real = game.snakes.map(({ body, health }) => body && [body.head, body.length, health]);
      const health = (player) => (settings.hunger === null ? null : fast.health(player));
      const searched = game.snakes.map((_, player) =>
        fast.length(player) ? [fast.head(player), fast.length(player), health(player)] : null,
      );
      assert.deepStrictEqual(searched, real);
      const food = cells.filter((cell) => fast.hasFood[cell]);
      assert.deepStrictEqual(
        food,
        game.board.food.toSorted((a, b) => a - b),
      );
    }
    for (const { cause } of game.events) if (cause) causes.add(cause);
    while (fast.ply > 0) fast.undo();
    assert.deepStrictEqual(picture(), start);
  };
  fc.assert(fc.property(rules, fc.nat(), agrees), { seed: 2026, numRuns: runs(1500) });
  expect(causes.size).toBe(6);
});

describe("expert", () => {
  const moveIn = (picture, options = {}) =>
    solve(problemOf(board(picture, { preset: "duel", ...options }))).get("a");

  test("takes the head-on that a shorter rival cannot avoid", () => {
    expect(moveIn("bbB.... ###Aaaa ......a ....... .......")).toBe("up");
  });

  test("goes for food before it starves, across a wrapping edge", () => {
    expect(
      moveIn("......... .Aaa....* ......... ......... ....bbB..", {
        edges: "wrap",
        snakes: { a: { health: 2 } },
      }),
    ).toBe("left");
  });

  test("shuts a rival in along a wall, and sees the kill through", () => {
    const game = board("bbbbB.... aaaaaaaA. ......... ......... .........", { preset: "duel" });
    for (let ticks = 0; ticks < 8 && snakeOf(game, "b").body; ticks++)
      tick(game, Object.fromEntries(solve(problemOf(game))));
    expect(game.snakes.map(({ body }) => body !== null)).toEqual([true, false]);
  });

  test("alone in its room with trails, fills every cell, and leaves the bottleneck for last", () => {
    const game = board("aA..#.... ....#.... ......... ######### bB.......", { preset: "blockade" });
    const a = snakeOf(game, "a");
    snakeOf(game, "b").direction = null;
    while (a.body && a.body.length < 25) tick(game, Object.fromEntries(solve(problemOf(game))));
    expect(a.body?.length).toBe(25);
  });

  test("repeats itself, since its budget is work and not time", () => {
    const problem = problemOf(newGame("arena", { people: 8 }));
    expect(solve(structuredClone(problem))).toEqual(solve(problem));
  });

  test("with no time at all, still makes a safe move", () => {
    const game = board("...aaaA ....... ....... ....... bbB....", {
      preset: "duel",
      snakes: { a: { stacked: 1 } },
    });
    expect(adviseMove(game, snakeOf(game, "a"), "expert", 1, () => false)).toBe("down");
  });
});
