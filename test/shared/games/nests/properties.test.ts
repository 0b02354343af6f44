import assert from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { layOut } from "../../../../shared/games/nests/layout.ts";
import { carriedBy, inYard } from "../../../../shared/games/nests/state.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { fitToCrowd } from "../../../../shared/rules/crowd.ts";
import { addSnake, removeSnake } from "../../../../shared/rules/game.ts";
import { DIRECTIONS, toCell, toPoint } from "../../../../shared/rules/geometry.ts";
import { MAPS } from "../../../../shared/rules/maps.ts";
import { nextCell } from "../../../../shared/rules/portals.ts";
import { createRandom, nextBelow, shuffled } from "../../../../shared/rules/random.ts";
import { advanceSnakes, step } from "../../../../shared/rules/step.ts";
import { createTerrain } from "../../../../shared/rules/terrain.ts";
import { queueTurn } from "../../../../shared/rules/turns.ts";
import { newGame, settingsOf } from "../../../support/games.ts";
import { maps } from "../../../support/generated.ts";
import { faultsOf } from "../../../support/invariants.ts";
import { runs } from "../../../support/quick.ts";

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const stepsBetween = ({ nests, steps }, terrain, from, to) =>
  Math.min(...nests[to].cells.map((point) => steps[from][toCell(terrain, point)]));

/** All the length in play: banked, carried or lying on the board. */
const wealthOf = ({ teams, snakes, board, settings }) =>
  sum(teams.map(({ score }) => score)) +
  sum(snakes.map(({ body }) => carriedBy(settings, body?.length ?? 0))) +
  board.food.length;

/** Each snake shuttles between the nests, with some turns at random. */
function steer({ snakes, board, modeState, elapsedMs, teams }, random) {
  for (const snake of snakes.filter(({ body }) => body)) {
    const steps = modeState.steps[(snake.slot + Math.floor(elapsedMs / 2000)) % teams.length];
    const stepsAfter = (way) => steps[nextCell(board.terrain, snake.body.head, way)] ?? -1;
    const ways = shuffled(random, DIRECTIONS).filter((way) => stepsAfter(way) >= 0);
    if (nextBelow(random, 4) > 0) ways.sort((a, b) => stepsAfter(a) - stepsAfter(b));
    ways.find((way) => way === snake.direction || queueTurn(snake, way));
    snake.holdsBoost = nextBelow(random, 3) === 0;
  }
}

const setups = fc.record({
  seed: fc.nat(999),
  map: fc.oneof(
    fc.constant(".............\n".repeat(9).trim()),
    maps.filter((map) => map.length < 400),
  ),
  teams: fc.constantFrom(2, 3, 4),
  edges: fc.constantFrom("solid", "wrap"),
  boost: fc.boolean(),
  startLength: fc.integer({ min: 1, max: 5 }),
  maxLength: fc.constantFrom(null, null, 8),
  graceTicks: fc.constantFrom(0, 2),
  headOn: fc.constantFrom("both-die", "longer-wins"),
  spawnShieldMs: fc.constantFrom(0, 1000),
  fruitSeed: fc.constantFrom(null, 7),
  pickups: fc.subarray(["ghost", "shield", "magnet", "slow"]),
});

/** `null` if the rules refuse the setup. */
function gameOf(setup) {
  const seats = { people: 2 * setup.teams, maxPlayers: 2 * setup.teams, growsWithPlayers: false };
  try {
    return newGame("nests", { ...setup, ...seats, foodCount: 10, respawnMs: 0, roundMs: 20_000 });
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

test("on any board, play makes no length, loses it only by a stated rule, and never sets team-mates on each other", () => {
  const seen = new Set();
  const holds = (setup) => {
    const game = gameOf(setup);
    if (!game) return;
    const { board, settings, modeState: layout } = game;
    for (const { team, cells } of layout.nests) {
      assert.equal(cells.length, layout.nests[0].cells.length);
      assert(stepsBetween(layout, settings, 0, team) >= 0);
      assert(!layout.nests.some((other) => other.team !== team && cells.some((at) => inYard(other, at))));
    }

    const random = createRandom(setup.seed);
    const teamOf = (id) => game.snakes.find((snake) => snake.id === id)?.team;
    for (let tick = 1; tick <= 160 && !game.outcome; tick++) {
      if (tick % 40 === 0) {
        const [leaver] = game.snakes;
        removeSnake(game, leaver);
        addSnake(game, { id: `t${tick}`, bot: false, team: (leaver.team + 1) % setup.teams });
      }
      game.events = [];
      steer(game, random);
      // A whole step lays new fruit, so length is counted over the ticks in which only the snakes move.
      const before = wealthOf(game);
      if (tick % 3 === 0) step(game);
      else {
        advanceSnakes(game);
        const isFull = board.randomFreeCell(random) < 0;
        const mayLose = setup.boost || setup.maxLength !== null || isFull;
        assert(mayLose ? wealthOf(game) <= before : wealthOf(game) === before);
      }
      for (const { type, id, cause, by } of game.events) {
        seen.add(cause ?? type);
        assert(!by || teamOf(by) !== teamOf(id));
      }
      assert(game.teams.every(({ score }) => score >= 0));
      assert(!board.food.some((cell) => board.isReserved(cell)));
      if (tick % 8 === 0) assert.deepEqual(faultsOf(game), []);
    }
  };
  fc.assert(fc.property(setups, holds), { seed: 1, numRuns: runs(60) });
  expect([...seen]).toEqual(expect.arrayContaining(["bank", "steal", "spill", "caught", "spared"]));
});

test("on the preset's board and the built-in maps, two or four teams have equal ground and equal ways to their rivals", () => {
  const boards = [2, 8, 32].map((crowd) => fitToCrowd(settingsOf("nests"), crowd));
  for (const map of Object.values(MAPS))
    boards.push(settingsOf("nests", { map, maxPlayers: 4, growsWithPlayers: false }));
  for (const terrain of boards.map(createTerrain)) {
    for (const teams of [2, 4]) {
      const layout = layOut(terrain, teams);
      const lots = layout.nests.map(({ team }) => [
        layout.ground[team].length,
        sum(layout.nests.map((rival) => stepsBetween(layout, terrain, team, rival.team))),
      ]);
      expect(lots).toEqual(Array(teams).fill(lots[0]));
    }
  }
});

test("three teams are each about as far from the other two", () => {
  for (const edges of ["solid", "wrap"]) {
    const terrain = createTerrain(fitToCrowd(settingsOf("nests", { edges }), 9));
    const layout = layOut(terrain, 3);
    const ways = [0, 1, 2].map((team) => stepsBetween(layout, terrain, team, (team + 1) % 3));
    const ground = layout.ground.map((cells) => cells.length);
    expect(Math.max(...ways) / Math.min(...ways)).toBeLessThan(1.25);
    expect(Math.max(...ground) / Math.min(...ground)).toBeLessThan(1.3);
  }
});

test.each([2, 8, 32])("each of %i snakes starts in its own yard", (people) => {
  const { snakes, settings, modeState } = newGame("nests", { people });
  const strays = snakes.filter(
    ({ team, body }) => !inYard(modeState.nests[team], toPoint(settings, body.head)),
  );
  expect(strays).toEqual([]);
});
