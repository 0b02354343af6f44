import { expect, test } from "vitest";
import { replenishFood } from "../../../shared/rules/feeding.ts";
import { startRound } from "../../../shared/rules/game.ts";
import { restoreGame, saveGame } from "../../../shared/rules/saved-game.ts";
import { newGame } from "../../support/games.ts";

const SMALL = { people: 1, width: 12, height: 12, foodCount: 1, fruitSeed: 7 };
const gameWith = (more = {}) => newGame("classic", { ...SMALL, ...more });

/** Takes the oldest fruit away, and returns the food once it is replenished. */
function takeFruit(game) {
  game.board.removeFood(game.board.food[0]);
  replenishFood(game);
  return [...game.board.food];
}

const nextFruit = (game, count) => Array.from({ length: count }, () => takeFruit(game)[0]);

test("the fruit follows the fruitSeed, whatever the match's own seed", () => {
  const fruit = nextFruit(gameWith({ seed: 1 }), 10);
  expect(nextFruit(gameWith({ seed: 2 }), 10)).toEqual(fruit);
  expect(nextFruit(gameWith({ fruitSeed: 8 }), 10)).not.toEqual(fruit);
  expect(new Set(fruit).size).toBe(10);
});

test("a fruit whose cell is under a snake waits for it, and those behind it wait too", () => {
  const [cell] = nextFruit(gameWith(), 1);
  const game = gameWith();
  game.board.occupy(cell, 1);
  expect(takeFruit(game)).toEqual([]);
  game.board.vacate(cell, 1);
  replenishFood(game);
  expect(game.board.food).toEqual([cell]);
});

test("a cell under a trail is passed over, since it will never be free", () => {
  const [covered, next] = nextFruit(gameWith(), 2);
  const game = gameWith({ trails: true });
  game.board.occupy(covered, 1);
  expect(takeFruit(game)).toEqual([next]);
});

test("cells that the walls have closed over are passed over", () => {
  const game = gameWith({ foodCount: 20 });
  game.board.closeRing();
  replenishFood(game);
  expect(game.board.food).toHaveLength(20);
});

test("a restored game goes on in the order, and a new round starts it again", () => {
  const game = gameWith();
  const first = [...game.board.food];
  nextFruit(game, 3);
  expect(nextFruit(restoreGame(game.settings, saveGame(game)), 3)).toEqual(nextFruit(game, 3));
  startRound(game);
  expect(game.board.food).toEqual(first);
});
