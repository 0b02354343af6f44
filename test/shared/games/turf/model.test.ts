// Random play on generated maps and settings, with snakes coming and going, against plain versions of the rules.
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyDelta } from "../../../../shared/protocol/deltas/decoder.ts";
import { DeltaEncoder } from "../../../../shared/protocol/deltas/encoder.ts";
import { takeSnapshot } from "../../../../shared/protocol/scene.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { hashGame } from "../../../../shared/replay/hash.ts";
import { addSnake, createGame, removeSnake, startRound } from "../../../../shared/rules/game.ts";
import { rotate, toCell, VECTORS } from "../../../../shared/rules/geometry.ts";
import { createRandom, nextBelow } from "../../../../shared/rules/random.ts";
import { restoreGame, saveGame } from "../../../../shared/rules/saved-game.ts";
import { advanceSnakes, step } from "../../../../shared/rules/step.ts";
import { queueTurn } from "../../../../shared/rules/turns.ts";
import { settingsOf } from "../../../support/games.ts";
import { maps } from "../../../support/generated.ts";
import { faultsOf } from "../../../support/invariants.ts";

const TICKS = 100;
const BADGE = { name: "A", colour: "red", pattern: "plain", bot: false, standIn: false };
const side = fc.integer({ min: 5, max: 18 });

const setups = fc.record({
  seed: fc.nat(),
  ground: fc.oneof(
    fc.record({ width: side, height: side }),
    fc.record({ map: maps.filter((map) => map.length < 400) }),
  ),
  rules: fc.record({
    edges: fc.constantFrom("solid", "wrap"),
    wallRing: fc.constantFrom(false, false, false, true),
    wallsCloseAfterMs: fc.constantFrom(null, null, 6000),
    teams: fc.constantFrom(null, null, 2),
    maxPlayers: fc.constantFrom(2, 4, 6),
    boost: fc.constantFrom(false, false, true),
    pickups: fc.constantFrom([], ["ghost", "shield", "slow"]),
    foodCount: fc.constantFrom(0, 3),
    startLength: fc.constantFrom(1, 4),
    graceTicks: fc.constantFrom(0, 5),
    spawnShieldMs: fc.constantFrom(0, 0, 2000),
    respawnMs: fc.constantFrom(0, 500),
    lives: fc.constantFrom(null, null, 3),
    roundMs: fc.constantFrom(8000, 120_000),
    growsWithPlayers: fc.boolean(),
  }),
});

const sideOf = (snake) => ((snake?.team ?? null) === null ? snake?.id : snake.team);

/** The side that holds each cell of a snapshot. */
const holdersIn = ({ land, snakes }) =>
  [...land.join("")].map((letter) => sideOf(snakes[Number.parseInt(letter, 36)]));

/** Floods the endless plane, on which a wrapping board repeats. A region with more cells than the board is open. */
function closedRegion(settings, isFence, seed) {
  const { width, height, edges } = settings;
  const found = new Map([[`${seed}`, seed]]);
  const cells = [];
  for (const [x, y] of found.values()) {
    const point = [((x % width) + width) % width, ((y % height) + height) % height];
    if (edges === "solid" && `${point}` !== `${[x, y]}`) return [];
    if (isFence(toCell(settings, point))) continue;
    if (cells.push(toCell(settings, point)) > width * height) return [];
    for (const [dx, dy] of Object.values(VECTORS)) found.set(`${[x + dx, y + dy]}`, [x + dx, y + dy]);
  }
  return cells;
}

/** The side that should hold each cell once this tick's claims are made. */
function holdersAfterClaims({ settings, board, events }, before) {
  const holders = holdersIn(before);
  const claimants = holders.map(() => new Set());
  for (const { id } of events.filter(({ type }) => type === "claim")) {
    const index = before.snakes.findIndex((snake) => snake.id === id);
    const own = sideOf(before.snakes[index]);
    const trail = before.trails[index].map((point) => toCell(settings, point));
    const isFence = (cell) => holders[cell] === own || trail.includes(cell);
    const regions = before.trails[index].flatMap(([x, y]) =>
      Object.values(VECTORS).flatMap(([dx, dy]) => closedRegion(settings, isFence, [x + dx, y + dy])),
    );
    for (const cell of [...trail, ...regions])
      if (holders[cell] !== own && board.terrain.ground[cell] === 0 && !board.hazardAt(cell))
        claimants[cell].add(own);
  }
  return holders.map((holder, cell) => (claimants[cell].size === 1 ? [...claimants[cell]][0] : holder));
}

function checkScores({ land, snakes, teams }) {
  const cells = snakes.map((_, index) => land.join("").split(index.toString(36)).length - 1);
  const totals = teams.map((_, team) =>
    cells.reduce((sum, n, at) => sum + (snakes[at].team === team ? n : 0), 0),
  );
  expect(`${[...snakes, ...teams].map(({ score }) => score)}`).toBe(`${[...cells, ...totals]}`);
}

/** Plays the snakes' moves on a restored copy, with the snakes in this order. */
function movesOf(game, order) {
  const copy = restoreGame(game.matchSettings, JSON.parse(JSON.stringify(saveGame(game))));
  expect(hashGame(copy)).toBe(hashGame(game));
  copy.snakes = order(copy.snakes);
  copy.elapsedMs += copy.tickMs;
  advanceSnakes(copy);
  return copy;
}

function checkTick(game, before, sceneOf, counts) {
  const [moved, mirrored] = [(all) => all, (all) => all.toReversed()].map((order) => movesOf(game, order));
  const resultOf = ({ modeState, events }) =>
    `${modeState.owners} ${events.map((event) => (event.type === "death" ? JSON.stringify(event) : "")).sort()}`;
  expect(resultOf(mirrored)).toBe(resultOf(moved));

  const between = takeSnapshot(sceneOf(moved));
  const deaths = moved.events.filter(({ type }) => type === "death");
  const holders = holdersIn(before);
  for (const { id, cell } of deaths.filter(({ by }) => by !== null)) {
    expect(holders[toCell(game.settings, cell)]).not.toBe(
      sideOf(before.snakes.find((each) => each.id === id)),
    );
    counts.cuts++;
  }
  if (deaths.length === 0) {
    expect(`${holdersIn(between)}`).toBe(`${holdersAfterClaims(moved, before)}`);
    counts.claims += moved.events.filter(({ type }) => type === "claim").length;
  }

  game.events = [];
  step(game);
  // What follows the moves, such as a spawn, may only fill cells that are nobody's land or trail.
  const { owners, trailsAt } = moved.modeState;
  const taken = [...owners.keys()].filter(
    (cell) =>
      game.modeState.owners[cell] !== (game.board.hazardAt(cell) ? 0 : owners[cell]) &&
      (owners[cell] || trailsAt[cell] || game.board.hazardAt(cell)),
  );
  const onTrails = game.events.filter(
    ({ type, cell }) => type === "spawn" && trailsAt[toCell(game.settings, cell)],
  );
  expect([...taken, ...onTrails, ...faultsOf(game)]).toEqual([]);
}

function play(settings, seed, counts) {
  const game = createGame(settings, seed);
  const random = createRandom(seed);
  const badges = new Map();
  function join() {
    const id = `p${nextBelow(random, 1000)}-${badges.size}`;
    badges.set(id, BADGE);
    addSnake(game, { id, bot: false, team: settings.teams && badges.size % settings.teams });
  }
  let tick = 0;
  const sceneOf = (game) => {
    const phase = game ? "playing" : "lobby";
    return { tick, time: 0, phase, startTick: 0, settings: game?.settings ?? settings, game, badges };
  };
  const encoder = new DeltaEncoder(sceneOf(null));
  let seen = takeSnapshot(sceneOf(null));
  function send(game) {
    tick++;
    seen = applyDelta(seen, encoder.encode(sceneOf(game)));
    const { land, trails, events } = takeSnapshot(sceneOf(game));
    expect(JSON.stringify([seen.land, seen.trails, seen.events])).toBe(
      JSON.stringify([land, trails, events]),
    );
    checkScores(seen);
  }

  while (game.snakes.length < settings.maxPlayers) join();
  startRound(game);
  while (tick < TICKS) {
    send(game);
    game.events = [];
    if (game.outcome) startRound(game);
    else if (nextBelow(random, 30) === 0) {
      if (game.snakes.length > 1) removeSnake(game, game.snakes[nextBelow(random, game.snakes.length)]);
      if (nextBelow(random, 3) > 0) join();
    } else {
      // Mostly right turns, which make loops.
      for (const snake of game.snakes.filter(({ body, direction }) => body && direction)) {
        queueTurn(snake, rotate(snake.direction, [0, 0, 0, 0, 1, 1, 1, 3][nextBelow(random, 8)]));
        snake.holdsBoost = nextBelow(random, 4) === 0;
      }
      checkTick(game, seen, sceneOf, counts);
    }
  }
  send(null);
  expect(seen.land).toEqual(Array(settings.height).fill(".".repeat(settings.width)));
}

test("scores, claims, cuts, spawns, deltas and checkpoints hold, whatever the order of the snakes", () => {
  const counts = { claims: 0, cuts: 0 };
  const property = fc.property(setups, ({ seed, ground, rules }) => {
    let settings = null;
    try {
      settings = settingsOf("turf", { ...ground, ...rules, bots: 0 });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    fc.pre(!!settings);
    play(settings, seed, counts);
  });
  fc.assert(property, { seed: 30, numRuns: 8, endOnFailure: true });
  expect(Math.min(counts.claims, counts.cuts)).toBeGreaterThan(20);
});
