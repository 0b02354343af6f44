import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BotDriver } from "../../../shared/bots/bot-driver.ts";
import { inputsFor } from "../../../shared/bots/learned/features.ts";
import { logOdds, strideOf } from "../../../shared/bots/learned/network.ts";
import { learnedPlan, suitsNetworks } from "../../../shared/bots/learned/plan.ts";
import { FAR_TICKS, Race } from "../../../shared/bots/learned/race.ts";
import { NETWORKS } from "../../../shared/bots/learned/weights.ts";
import { bitboardOf, countIn, Grid, MAX_CELLS, WORDS } from "../../../shared/bots/model/bitboard.ts";
import { LEVEL_STYLES } from "../../../shared/bots/model/styles.ts";
import { FastBoard } from "../../../shared/bots/search/fast-board.ts";
import { DIRECTIONS, neighbour } from "../../../shared/rules/geometry.ts";
import { createRandom, nextFraction } from "../../../shared/rules/random.ts";
import { Learner, randomNetwork, sigmoid } from "../../bench/train/learner.ts";
import { selfPlay } from "../../bench/train/self-play.ts";
import { board } from "../../support/ascii.ts";
import { newGame } from "../../support/games.ts";
import { runs } from "../../support/quick.ts";

const problemOf = (game) => new BotDriver(game, 1).problem(() => LEVEL_STYLES.expert);
const inPit = (picture) => problemOf(board(picture, { preset: "duel" }));

test("a bitboard spreads to its cells' neighbours, and counts its squares, on a board of any shape", () => {
  const agrees = (width, seed) => {
    const size = { width, height: Math.floor(MAX_CELLS / width), edges: "solid" };
    const random = createRandom(seed);
    const has = Array.from({ length: width * size.height }, () => nextFraction(random) < (seed % 9) / 10);
    const beside = (cell, direction) => neighbour(size, cell, direction);
    const bits = bitboardOf(size, (cell) => has[cell]);
    const [grid, spread, all] = [new Grid(size), new Int32Array(WORDS), bitboardOf(size, () => true)];
    grid.spread(bits, 0, spread);
    expect(spread.map((word, at) => word & all[at])).toEqual(
      bitboardOf(size, (cell) => DIRECTIONS.some((direction) => has[beside(cell, direction)])),
    );
    const isCorner = (cell) =>
      [cell, beside(cell, "right"), cell + width, cell + width + 1].every((at) => has[at]);
    expect(grid.countSquares(bits, 0)).toBe([...has.keys()].filter(isCorner).length);
  };
  fc.assert(fc.property(fc.integer({ min: 5, max: 30 }), fc.nat(), agrees), { seed: 21, numRuns: runs(200) });
});

describe("the race", () => {
  function raceIn(picture) {
    const problem = inPit(picture);
    const race = new Race(new FastBoard(problem, problem.snakes), problem);
    race.run();
    return race;
  }
  const foodTaken = (race) => [0, 1].map((player) => countIn(race.taken, player * WORDS, race.food));

  test("gives a tie to the longer snake, and between equals to neither", () => {
    expect(foodTaken(raceIn("....... ....... aaA.*.B a.....b ......b"))).toEqual([1, 0]);
    expect(foodTaken(raceIn("....... ....... aaA.*.B ......b ......b"))).toEqual([0, 0]);
  });

  test("counts the ticks to food", () => {
    expect([...raceIn("aaA..*. ....... ....... ....... bbB....").foodIn.slice(0, 2)]).toEqual([3, FAR_TICKS]);
  });

  test("tells a snake that can wait for its tail from one that runs out of room", () => {
    expect(raceIn("..Aa... aaaa... a...... ....... ....bbB").slack[0]).toBeGreaterThanOrEqual(0);
    expect(raceIn(".Aa.... aaa.... aaaaaaa ....... ....bbB").slack[0]).toBeLessThan(0);
  });
});

describe("the networks", () => {
  function worthOf(picture) {
    const problem = inPit(picture);
    const plan = learnedPlan(problem, new FastBoard(problem, problem.snakes), NETWORKS, {});
    plan.survey();
    return plan.evaluate();
  }
  const EMPTY = "........... ".repeat(3);

  test("have a weight for each feature", () => {
    expect([strideOf(NETWORKS.duel), strideOf(NETWORKS.crowd)]).toEqual([inputsFor(1) + 2, inputsFor(3) + 2]);
  });

  test("prefer being longer", () => {
    const position = (a, b) => `${EMPTY} ${a} ${EMPTY} ${b} ${EMPTY}`;
    expect(worthOf(position("aaaaaA.....", "...bbB....."))).toBeGreaterThan(0);
    expect(worthOf(position("...aaA.....", "bbbbbB....."))).toBeLessThan(0);
  });

  test.each([
    ["duel", {}, true],
    ["duel", { width: 19, height: 19 }, false],
    ["duel", { edges: "wrap" }, false],
    ["duel", { headOn: "both-die" }, false],
    ["arena", { width: 11, height: 11, maxPlayers: 2, bots: 1 }, false],
  ])("are used in %s with %o: %s", (preset, settings, suits) => {
    expect(suitsNetworks(problemOf(newGame(preset, { people: 2, ...settings })))).toBe(suits);
  });

  test("learn the outcomes of a game of self-play", () => {
    const random = createRandom(1);
    const examples = selfPlay(3, NETWORKS, 500, random);
    const learner = new Learner(randomNetwork(inputsFor(1), random), random);
    const error = () =>
      examples.reduce(
        (sum, { inputs, target }) =>
          sum + (sigmoid(logOdds(learner.network, inputs, inputs.length)) - target) ** 2,
        0,
      );
    const before = error();
    for (const { inputs, target } of examples) learner.add(inputs, target);
    learner.train(100_000, 0.003);
    expect(error()).toBeLessThan(before / 10);
  });
});
