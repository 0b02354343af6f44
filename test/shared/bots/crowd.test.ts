import { describe, expect, test } from "vitest";
import { BotDriver } from "../../../shared/bots/bot-driver.ts";
import { fruitNear } from "../../../shared/bots/crowd/fruit.ts";
import { risksOf } from "../../../shared/bots/crowd/risks.ts";
import { Traffic } from "../../../shared/bots/crowd/traffic.ts";
import { headOf, stepsFrom } from "../../../shared/bots/model/problem.ts";
import { LEVEL_STYLES } from "../../../shared/bots/model/styles.ts";
import { solve } from "../../../shared/bots/solve.ts";
import { neighbour } from "../../../shared/rules/geometry.ts";
import { board } from "../../support/ascii.ts";
import { autoplay, newGame } from "../../support/games.ts";
import { isQuick } from "../../support/quick.ts";

const style = LEVEL_STYLES.expert;
/** As many as an expert draws. */
const ROLLOUTS = 125;

function contextIn(picture) {
  const problem = new BotDriver(board(picture), 1).problem(({ id }) => (id === "a" ? style : null));
  const me = problem.snakes.find(({ id }) => id === "a");
  const others = problem.snakes.filter((snake) => snake !== me);
  return { problem, me, others, style, work: style.work, hasTime: () => true };
}

function riskOf(picture, direction) {
  const context = contextIn(picture);
  const { rules, opensIn } = context.problem;
  return risksOf(
    context,
    [neighbour(rules, headOf(context.me), direction)],
    new Traffic(opensIn.length, 1),
    ROLLOUTS,
  )[0];
}

describe("the risk of a move", () => {
  test("is nothing in a loop that the snake fits, and high once fruit would make it too long", () => {
    expect(riskOf("..... .###. .###. aaaaA #####", "up")).toBe(0);
    expect(riskOf("***** *###* *###* aaaaA #####", "up")).toBeGreaterThan(0.5);
  });

  test("in a corridor depends on whether a rival can get to its far end", () => {
    const corridor = (rival) =>
      `aaA........... ..#######..... ..#######${rival} .............. .............. ..............`;
    expect(riskOf(corridor("....."), "right")).toBe(0);
    expect(riskOf(corridor(".Bbbb"), "right")).toBeGreaterThan(0.05);
  });
});

test("a heap outlasts a rival's arrival, since it eats one fruit at a time", () => {
  const { problem, me, others } = contextIn("aA..... ....... ...*... ..*B*.. ...b...");
  const fruit = fruitNear(problem, me, others, stepsFrom(problem, others.map(headOf), 0));
  expect(fruit.map(({ contestedAt }) => contestedAt)).toEqual([1, 1, 1]);
  expect(fruit.map(({ goneAt }) => goneAt).sort()).toEqual([1, 3, 5]);
});

test.each([
  ["no time", { hasTime: () => false }],
  ["no effort", { effort: 0 }],
])("with %s, a snake in a crowd still passes food in a dead end", (_, budget) => {
  const { problem } = contextIn("....... ....##. aaaA.*# a..###. ...#... ...#Bbb");
  expect(solve(problem, budget).get("a")).not.toBe("right");
});

test.skipIf(isQuick)(
  "alone on a wide board, a searching snake fetches far fruit as briskly as medium does",
  () => {
    const [medium, hard] = ["medium", "hard"].map((level) => {
      const game = newGame("classic", { people: 0, computers: 1 });
      const play = autoplay(game, 1, () => LEVEL_STYLES[level]);
      for (let ticks = 0; ticks < 800; ticks++) play();
      return game.snakes[0].score;
    });
    expect(medium).toBeGreaterThan(100);
    expect(hard).toBeGreaterThan(0.75 * medium);
  },
);
