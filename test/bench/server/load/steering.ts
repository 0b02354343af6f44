// A plain player: it makes for the nearest food, looks one cell ahead, and turns at a steady mean rate.
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  distance,
  neighbour,
  OFF_BOARD,
  rotate,
  type Surface,
} from "../../../../shared/rules/geometry.ts";
import { SETTINGS, TURNS_PER_SECOND } from "../scenario.js";
import type { SnakeView, View } from "./dialect.ts";

const BOARD: Surface = { width: SETTINGS.width, height: SETTINGS.height, edges: "solid" };
const TURNS_PER_TICK = (TURNS_PER_SECOND * SETTINGS.tickMs) / 1000;
/** How many turns a player may be ahead of its rate, or behind it, before the rate outweighs the food. */
const SLACK_TURNS = 1.5;
/** In steps toward food. */
const COSTS = { turn: 0.5, offRate: 10, crash: 1000 };

function isBlocked(cell: Cell, snakes: SnakeView[]): boolean {
  return cell === OFF_BOARD || snakes.some(({ body }) => body.includes(cell));
}

export class Steering {
  readonly #name: string;
  #turnsOwed = SLACK_TURNS * (2 * Math.random() - 1);

  constructor(name: string) {
    this.#name = name;
  }

  /** Call once a tick. */
  nextTurn({ tick, snakes, food = [] }: View): Direction | null {
    this.#turnsOwed += TURNS_PER_TICK;
    const turn = snakes ? this.#choose(snakes, food) : this.#turnsOwed > 0 ? DIRECTIONS[tick & 3] : null;
    if (turn) this.#turnsOwed--;
    return turn;
  }

  #choose(snakes: SnakeView[], food: Cell[]): Direction | null {
    const snake = snakes.find(({ name }) => name === this.#name);
    if (!snake?.direction || snake.body.length === 0) return null;
    const turnCost =
      Math.abs(this.#turnsOwed) > SLACK_TURNS ? -Math.sign(this.#turnsOwed) * COSTS.offRate : COSTS.turn;

    let best: Direction | null = null;
    let leastCost = Infinity;
    for (const rightTurns of [0, 1, 3]) {
      const direction = rotate(snake.direction, rightTurns);
      const cell = neighbour(BOARD, snake.body[0], direction);
      let cost = COSTS.crash;
      if (!isBlocked(cell, snakes))
        for (const fruit of food) cost = Math.min(cost, distance(BOARD, cell, fruit));
      if (rightTurns !== 0) cost += turnCost;
      if (cost >= leastCost) continue;
      leastCost = cost;
      best = rightTurns === 0 ? null : direction;
    }
    return best;
  }
}
