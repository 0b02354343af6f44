import { expect, test } from "vitest";
import { hordeBots } from "../../../../shared/games/horde/bots.ts";
import { Body } from "../../../../shared/rules/body.ts";
import { removeFromBoard } from "../../../../shared/rules/collisions.ts";
import { SPARED_MS } from "../../../../shared/rules/effects.ts";
import { addSnake, removeSnake } from "../../../../shared/rules/game.ts";
import { toCell } from "../../../../shared/rules/geometry.ts";
import { isSeatless } from "../../../../shared/rules/state.ts";
import { step } from "../../../../shared/rules/step.ts";
import { autoplay, newGame, settingsOf } from "../../../support/games.ts";

const friendsOf = ({ snakes }) => snakes.filter(({ part }) => part === "friend");
const hordeOf = ({ snakes }) => snakes.filter((snake) => isSeatless(snake) && snake.lives > 0);
const quietGame = (people, more = {}) =>
  newGame("horde", { people, map: null, pickups: [], spawnShieldMs: 0, foodCount: 0, ...more });

function put(game, snake, direction, ...points) {
  removeFromBoard(game.board, snake);
  const cells = points.map((point) => toCell(game.settings, point));
  Object.assign(snake, { body: new Body(cells), direction, lastMove: direction });
  game.board.occupyAll(cells, snake.slot);
}

function move(game) {
  step(game);
  step(game);
}

/** Skips to the tick in which this wave comes, with no survivors from the last. */
function skipTo(game, number) {
  for (const snake of game.snakes.filter(isSeatless)) removeSnake(game, snake);
  game.modeState = { ...game.modeState, number: number - 1, nextAtMs: 0 };
  move(game);
}

test("a friend's crash costs everyone a life, and the last one ends the game for all, with no winner", () => {
  const game = quietGame(2, { lives: 1 });
  expect(friendsOf(game).map(({ lives }) => lives)).toEqual([3, 3]);
  put(game, game.snakes[0], "up", [5, 0], [5, 1]);
  move(game);
  expect(friendsOf(game).map(({ lives }) => lives)).toEqual([2, 2]);
  while (!game.outcome) step(game);
  expect(friendsOf(game).map(({ lives }) => lives)).toEqual([0, 0]);
  expect(game.outcome).toEqual({ reason: "all-out", winners: [], matchWinners: [] });
});

test("friends pass through each other", () => {
  const game = quietGame(2);
  put(game, game.snakes[0], "right", [9, 5], [8, 5]);
  put(game, game.snakes[1], "down", [10, 6], [10, 5], [10, 4], [10, 3]);
  move(game);
  expect(game.snakes.every(({ body }) => body)).toBe(true);
});

test("a friend who joins brings lives, but not by leaving and joining again", () => {
  const game = quietGame(1);
  const { lives } = game.modeState;
  for (let visit = 0; visit < 3; visit++)
    removeSnake(game, addSnake(game, { id: "guest", bot: false, team: null }));
  expect(game.modeState.lives).toBe(lives + 2);
});

test("later waves are more, longer and more cunning, and so are those against more friends", () => {
  const wave = (people, number) => {
    const game = quietGame(people);
    skipTo(game, number);
    const [first] = hordeOf(game);
    return { count: hordeOf(game).length, length: first.body.length, ...hordeBots.styleOf(game, first) };
  };
  const [early, late] = [wave(1, 1), wave(1, 9)];
  expect(late.count).toBeGreaterThan(early.count);
  expect(late.length).toBeGreaterThan(early.length);
  expect(late.slowness).toBeLessThan(early.slowness);
  expect(wave(4, 9).count).toBeGreaterThan(late.count);
});

test("every fifth wave has a giant", () => {
  const game = quietGame(1, { lives: 99 });
  const withGiant = Array.from({ length: 11 }, (_, index) => index + 1).filter((number) => {
    skipTo(game, number);
    return hordeOf(game).some(({ part }) => part === "giant");
  });
  expect(withGiant).toEqual([5, 10]);
});

test("a giant takes three crashes, and then gives the friends a life", () => {
  const game = quietGame(1, { lives: 50 });
  skipTo(game, 5);
  const giant = hordeOf(game).find(({ part }) => part === "giant");
  put(game, giant, "up", [5, 0], [5, 1]);
  const startMs = game.elapsedMs;
  game.events = [];
  while (giant.body) step(game);
  const happened = (type) => game.events.filter((event) => event.type === type).map(({ id }) => id);
  expect(happened("spared")).toEqual([giant.id, giant.id]);
  expect(game.elapsedMs - startMs).toBeGreaterThan(2 * SPARED_MS);
  expect(happened("extra-life")).toEqual(["s00"]);
});

test("a game ends, the score is the wave reached, and beating a wave brings the next sooner", () => {
  const game = newGame("horde", { people: 2, lives: 1, botLevel: "easy" });
  const play = autoplay(game, 1);
  const waveStarts = [];
  while (!game.outcome) {
    play();
    waveStarts[game.modeState.number] ??= game.elapsedMs;
    expect(friendsOf(game).map(({ score }) => score)).toEqual([game.modeState.number, game.modeState.number]);
    expect(game.snakes.length).toBeLessThanOrEqual(32);
  }
  expect(game.modeState.number).toBeGreaterThan(1);
  expect(Math.min(...waveStarts.slice(2).map((ms, index) => ms - waveStarts[index + 1]))).toBeLessThan(
    24_000,
  );
});

test.each([
  [{ lives: null }, "need a number of lives"],
  [{ teams: 2 }, "no teams"],
  [{ maxPlayers: 9 }, "at most 8 seats"],
])("waves with %o are refused", (settings, reason) => {
  expect(() => settingsOf("horde", settings)).toThrow(reason);
});
