import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BotDriver } from "../../../shared/bots/bot-driver.ts";
import { suitsNetworks } from "../../../shared/bots/learned/choice.ts";
import { INPUTS, STEPS } from "../../../shared/bots/learned/features.ts";
import { Judge } from "../../../shared/bots/learned/judge.ts";
import { MonteCarlo } from "../../../shared/bots/learned/monte-carlo.ts";
import { HIDDEN, Network, OUTPUT_AT, WEIGHTS } from "../../../shared/bots/learned/network.ts";
import { FAR_TICKS, Race } from "../../../shared/bots/learned/race.ts";
import { isTrap } from "../../../shared/bots/learned/traps.ts";
import { NETWORKS } from "../../../shared/bots/learned/weights.ts";
import { bitboardOf, countIn, Grid, MAX_CELLS, WORDS } from "../../../shared/bots/model/bitboard.ts";
import { LEVEL_STYLES } from "../../../shared/bots/model/styles.ts";
import { FastBoard } from "../../../shared/bots/search/fast-board.ts";
import { DIRECTIONS, neighbour } from "../../../shared/rules/geometry.ts";
import { createRandom, nextFraction } from "../../../shared/rules/random.ts";
import { Learner, randomWeights } from "../../bench/train/learner.ts";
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

  test("counts the head, and each first move that no longer rival can meet", () => {
    const race = raceIn("....... ....... aaA.B.. a...b.. ....b..");
    expect([race.moves[1], race.areaAfter(1, 1), race.areaAfter(1, 0)]).toEqual([3, 1 + 2, 1 + 3]);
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
  function chancesIn(picture) {
    const problem = inPit(picture);
    const judge = new Judge(problem, new FastBoard(problem, problem.snakes), NETWORKS);
    judge.run();
    return [...judge.chances];
  }
  const EMPTY = "........... ".repeat(3);

  test("have a weight for each step of each input", () => {
    expect([NETWORKS.duel.weights.length, NETWORKS.crowd.weights.length]).toEqual([WEIGHTS, WEIGHTS]);
  });

  test("draw straight lines between an input's steps, and level ones beyond them", () => {
    const weights = new Float64Array(WEIGHTS);
    for (const [index, step] of STEPS[0].entries()) weights[index * HIDDEN] = step ** 2;
    weights[OUTPUT_AT] = 1;
    const network = new Network(weights);
    const strengthAt = (length) => network.strength(new Int16Array(INPUTS).fill(length, 0, 1), 0);
    expect([1, 3, 6, 8, 10, 50, 120].map(strengthAt)).toEqual([9, 9, 36, 68, 100, 2500, 2500]);
  });

  test("share out one chance of winning among a crowd", () => {
    const chances = chancesIn(
      `aaaaA...bbB ${EMPTY} .....*..... ${EMPTY} cccC....ddD ........... ...........`,
    );
    expect(Math.min(...chances)).toBeGreaterThan(0);
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 2);
    expect(Math.max(...chances)).toBe(chances[0]);
  });

  test("prefer being longer", () => {
    const position = (a, b) => `${EMPTY} ${a} ${EMPTY} ${b} ${EMPTY}`;
    expect(chancesIn(position("aaaaaA.....", "...bbB....."))[0]).toBeGreaterThan(0.5);
    expect(chancesIn(position("...aaA.....", "bbbbbB....."))[0]).toBeLessThan(0.5);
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

  test.each(["duel", "crowd"])("learn the outcomes of a %s's self-play", (kind) => {
    const random = createRandom(1);
    const examples = selfPlay(kind, 3, NETWORKS, 500, random);
    const learner = new Learner(new Network(randomWeights(random)), random);
    const error = () =>
      examples.flatMap((example) => learner.errors(example)).reduce((sum, each) => sum + each ** 2, 0);
    const before = error();
    for (const example of examples) learner.add(example);
    learner.train(30_000, 0.003);
    expect(error()).toBeLessThan(before / 10);
  });
});

describe("the tree search", () => {
  function treeIn(picture, work = 30_000) {
    const problem = inPit(picture);
    const fast = new FastBoard(problem, problem.snakes);
    const tree = new MonteCarlo(fast, new Judge(problem, fast, NETWORKS));
    tree.grow({ work, hasTime: () => true });
    return { tree, fast };
  }
  const sideOf = (direction) => DIRECTIONS.indexOf(direction);

  test("leaves a fruit to a rival as long, who may not give way, but takes it from a shorter one", () => {
    const goesForIt = (picture) => treeIn(picture).tree.shares(0)[sideOf("right")];
    const around = (row) => `${"........... ".repeat(5)}${row}${" ...........".repeat(5)}`;
    expect(goesForIt(around("..aaA*Bbb.."))).toBeLessThan(0.2);
    expect(goesForIt(around(".aaaA*Bbb.."))).toBeGreaterThan(0.5);
  });

  test("gives a snake that must guess some chance, and one that cannot escape none", () => {
    const bestChance = (picture) => {
      const { tree } = treeIn(picture);
      const shares = tree.shares(0);
      return tree.chanceAfter(0, shares.indexOf(Math.max(...shares)));
    };
    expect(bestChance("aaA.... ...Bbbb ....... ....... ....... ....... .......")).toBeGreaterThan(0.02);
    expect(bestChance("aaA.... ###Bbbb ....... ....... ....... ....... .......")).toBeLessThan(0.02);
  });

  test("stops when its buffers are full, and leaves the board as it was", () => {
    const { tree, fast } = treeIn("aaA.. ..... ..*.. ..... ..Bbb", Infinity);
    expect([fast.ply, fast.head(0), fast.length(1)]).toEqual([0, 2, 3]);
    expect(tree.shares(0).reduce((sum, share) => sum + share)).toBeCloseTo(1);
  });

  test("stops when nothing is left to explore", () => {
    const { tree } = treeIn("aaA.Bbb ####### ....... ....... .......", Infinity);
    expect(tree.shares(0)[sideOf("right")]).toBe(1);
  });
});

test("a move is a trap if the rival can then force a win, however likely it is to miss that", () => {
  const trapsIn = (picture) => {
    const problem = inPit(picture);
    const fast = new FastBoard(problem, problem.snakes);
    return ["right", "down"].filter((direction) => isTrap(fast, DIRECTIONS.indexOf(direction)));
  };
  const FLOOR = " .........".repeat(5);
  expect(trapsIn(`aaA...... ...#####. ......... .....bbbB${FLOOR}`)).toEqual(["right"]);
  expect(trapsIn(`aaA...... ...#####. .........${FLOOR} Bbbb.....`)).toEqual([]);
});
