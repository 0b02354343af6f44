// With a `fruitSeed`, fruit comes in the same places in the same order, however anyone plays.
import type { Cell } from "./geometry.ts";
import { createRandom, nextFraction } from "./random.ts";
import type { Game } from "./state.ts";
import { FLOOR, type Terrain } from "./terrain.ts";

/** Kept by terrain alone, since a terrain belongs to one game and so to one seed. */
const orders = new WeakMap<Terrain, Cell[]>();

/** All the floor cells, shuffled. Each comes once, so that a fruit is not sent to where an earlier one still lies. */
function fruitOrder(terrain: Terrain, seed: number): Cell[] {
  let order = orders.get(terrain);
  if (!order) {
    const random = createRandom(seed);
    const lots = Array.from(terrain.ground, () => nextFraction(random));
    order = [...lots.keys()].filter((cell) => terrain.ground[cell] === FLOOR);
    order.sort((a, b) => (lots[a] as number) - (lots[b] as number));
    orders.set(terrain, order);
  }
  return order;
}

/** Lays the fruit that is due. One whose cell is taken waits for it, unless a wall or a trail has it for good. */
export function laySetFruit(game: Game, seed: number): void {
  const { board, settings } = game;
  const order = fruitOrder(board.terrain, seed);
  for (let left = order.length; left > 0 && board.food.length < settings.foodCount; left--) {
    const cell = order[game.fruitLaid % order.length] as Cell;
    const isLost =
      board.hazardAt(cell) !== null || board.isReserved(cell) || (settings.trails && board.ownerOf(cell) > 0);
    if (board.isFree(cell)) board.addFood(cell);
    else if (!isLost) return;
    game.fruitLaid++;
  }
}
