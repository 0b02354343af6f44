import { type Cell, ringOf } from "../../rules/geometry.ts";
import { movesUntilFree } from "../../rules/movement.ts";
import { neighbourTable } from "../model/occupancy.ts";
import { headOf, type Problem, type SearchSnake } from "../model/problem.ts";
import { chanceOf, type Fruit } from "./fruit.ts";
import type { Traffic } from "./traffic.ts";

/** A gain or a loss is multiplied by this for each tick that it lies ahead. */
export const DISCOUNT = 0.95;
/** What a path gains or loses besides fruit. The unit is one fruit. */
const WORTH = {
  /** A rival gets in the way, or the path ends. */
  blocked: -3,
  /** For each tick and each ring from the edge, up to `INNER_RING`. */
  inland: 0.01,
  /** For each tick with only one, or two, ways on. */
  corridor: -0.09,
  alongside: -0.03,
};
const INNER_RING = 8;

/** The last step of a path, linked to the steps before it. */
interface Step {
  cell: Cell;
  before: Step | null;
  meals: number;
  /** The set of rollouts in which a rival has been in the way. */
  blockedIn: number;
  worth: number;
}

/** Plans the next few ticks. Where paths reach one cell at one tick, only the best is kept, so they stay few. */
export class Paths {
  readonly #problem: Problem;
  readonly #perRing: number;
  readonly #me: SearchSnake;
  readonly #traffic: Traffic;
  readonly #neighbours: Int32Array;
  readonly #fruit: Map<Cell, Fruit>;
  /** For each cell, the index of the path that ends there. It is never cleared, so check an entry before using it. */
  readonly #places: Uint16Array;

  /** `crowding`, from 0 to 1, is how much it matters to keep inland. */
  constructor(
    problem: Problem,
    me: SearchSnake,
    fruit: readonly Fruit[],
    traffic: Traffic,
    crowding: number,
  ) {
    this.#perRing = problem.rules.edges === "solid" ? crowding * WORTH.inland : 0;
    this.#problem = problem;
    this.#me = me;
    this.#traffic = traffic;
    this.#neighbours = neighbourTable(problem.rules);
    this.#fruit = new Map(fruit.map((each) => [each.cell, each]));
    this.#places = new Uint16Array(problem.opensIn.length);
  }

  /** The worth, in fruit, of the best path that starts with a move to `first`. */
  bestFrom(first: Cell): number {
    const start = { cell: headOf(this.#me), before: null, meals: 0, blockedIn: 0, worth: 0 };
    let ends = [this.#stepTo(first, start, 1, 1)];
    let deadEnd = 0;
    for (let tick = 2; tick <= this.#traffic.ticks; tick++) {
      const weight = DISCOUNT ** (tick - 1);
      const longer: Step[] = [];
      for (const end of ends) this.#branch(end, tick, weight, longer);
      if (longer.length === 0) {
        deadEnd = weight * WORTH.blocked;
        break;
      }
      ends = longer;
    }
    return Math.max(
      ...ends.map(({ worth, blockedIn }) => worth + deadEnd * (1 - this.#traffic.shareOf(blockedIn))),
    );
  }

  #branch(end: Step, tick: number, weight: number, longer: Step[]): void {
    const neighbours = this.#neighbours;
    let ways = 0;
    for (let way = end.cell * 4; way < end.cell * 4 + 4; way++)
      if (this.#isOpen(neighbours[way] as Cell, end, tick)) ways++;
    const squeeze = ways === 1 ? WORTH.corridor : ways === 2 ? WORTH.alongside : 0;

    for (let way = end.cell * 4; way < end.cell * 4 + 4; way++) {
      const cell = neighbours[way] as Cell;
      if (!this.#isOpen(cell, end, tick)) continue;
      const step = this.#stepTo(cell, end, tick, weight);
      step.worth += weight * squeeze;
      const place = this.#places[cell] as number;
      const other = place < longer.length && longer[place]?.cell === cell ? longer[place] : undefined;
      if ((other && other.worth >= step.worth) || this.#crossesItself(step)) continue;
      if (other) longer[place] = step;
      else this.#places[cell] = longer.push(step) - 1;
    }
  }

  #isOpen(cell: Cell, { before, meals }: Step, tick: number): boolean {
    const opens = this.#problem.opensIn[cell] as number;
    return cell !== before?.cell && (opens === 0 || opens + meals <= tick);
  }

  /** A short snake may come back to a cell that its tail has left, but not to eat the same fruit again. */
  #crossesItself({ cell, before, meals }: Step): boolean {
    const { rules, hasFood } = this.#problem;
    let reach = hasFood[cell] ? this.#traffic.ticks : movesUntilFree(rules, this.#me.cells.length + meals, 1);
    for (let step = before; step && reach > 0; step = step.before, reach--)
      if (step.cell === cell) return true;
    return false;
  }

  #stepTo(cell: Cell, before: Step, tick: number, weight: number): Step {
    const { rules, hasFood } = this.#problem;
    const traffic = this.#traffic;
    const blockedIn = before.blockedIn | traffic.takenIn(cell, tick);
    const fruit = hasFood[cell] ? this.#fruit.get(cell) : undefined;
    const gain =
      (fruit ? chanceOf(fruit, tick) * (1 - traffic.shareOf(blockedIn)) : 0) +
      this.#perRing * Math.min(INNER_RING, ringOf(rules, cell)) +
      WORTH.blocked * traffic.shareOf(blockedIn ^ before.blockedIn);
    const meals = before.meals + (hasFood[cell] as number);
    return { cell, before, meals, blockedIn, worth: before.worth + weight * gain };
  }
}
