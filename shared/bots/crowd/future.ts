import { type Cell, DIRECTIONS, distance } from "../../rules/geometry.ts";
import { movesUntilFree } from "../../rules/movement.ts";
import { createRandom, nextBelow, nextFraction, type Random } from "../../rules/random.ts";
import { NEVER, neighbourTable } from "../model/occupancy.ts";
import { type Contender, foodIn, headOf, type Problem, stepsFrom } from "../model/problem.ts";

const TICKS = 30;
/** Rivals beyond these only shrink from their tails. */
const WALKERS = { most: 6, range: 24 };
/** The chances that a rival makes for the snake, or for food. Otherwise it wanders. */
const MOODS = { hunting: 0.2, foraging: 0.45 };
/** How a rival weighs a step. */
const MERIT = { nearerGoal: 0.5, straightOn: 0.6, whim: 1.5, fruit: 3, deadEnd: -10 };
const WHIM_BITS = 7;
const MAX_WHIM = (1 << WHIM_BITS) - 1;
/** A goal may lie behind a body that is about to move on. */
const PATIENCE_TICKS = 4;
/** Any rival may eat this much fruit that has yet to appear. */
const MAX_UNSEEN_MEALS = 4;

interface Walker {
  rival: Contender;
  head: Cell;
  side: number;
  length: number;
  /** Steps from each cell to what it is after. */
  goal: Uint16Array;
}

/** One way in which a snake's rivals might move, taking no notice of where it goes. `redraw` makes up another. */
export class Future {
  /** The cells that rivals enter. */
  readonly trodden: Cell[] = [];
  readonly #problem: Problem;
  readonly #neighbours: Int32Array;
  readonly #random: Random;
  readonly #rivals: readonly Contender[];
  readonly #near: Contender[];
  readonly #goals: Record<"snake" | "food" | "none", Uint16Array>;
  /** When what is on a cell now has left it. */
  readonly #opensAt: Uint16Array;
  /** From when, and until when, a rival that enters a cell holds it. */
  readonly #closesAt: Uint16Array;
  readonly #reopensAt: Uint16Array;

  /** `rivals` come nearest first. */
  constructor(problem: Problem, me: Contender, rivals: readonly Contender[]) {
    const { rules, opensIn } = problem;
    this.#problem = problem;
    this.#neighbours = neighbourTable(rules);
    // Seeded by the position, so that a game repeats.
    this.#random = createRandom(headOf(me));
    this.#rivals = rivals;
    this.#near = rivals
      .slice(0, WALKERS.most)
      .filter((rival) => distance(rules, headOf(rival), headOf(me)) <= WALKERS.range);
    this.#goals = {
      snake: stepsFrom(problem, [headOf(me)], PATIENCE_TICKS),
      food: stepsFrom(problem, foodIn(problem), PATIENCE_TICKS),
      none: new Uint16Array(opensIn.length),
    };
    this.#opensAt = opensIn.slice();
    this.#closesAt = new Uint16Array(opensIn.length).fill(NEVER);
    this.#reopensAt = new Uint16Array(opensIn.length);
  }

  /** Whether a rival will have moved onto the cell, and still be there. */
  isTaken(cell: Cell, tick: number): boolean {
    return tick >= (this.#closesAt[cell] as number) && tick < (this.#reopensAt[cell] as number);
  }

  isFree(cell: Cell, tick: number): boolean {
    return tick >= (this.#opensAt[cell] as number) && !this.isTaken(cell, tick);
  }

  redraw(): void {
    this.#opensAt.set(this.#problem.opensIn);
    for (const cell of this.trodden) this.#closesAt[cell] = NEVER;
    this.trodden.length = 0;
    for (const rival of this.#rivals) {
      const meals = nextBelow(this.#random, MAX_UNSEEN_MEALS + 1);
      if (meals > 0) this.#holdTail(rival, meals + 1, meals);
    }
    const walkers = this.#near.map((rival) => ({
      rival,
      head: headOf(rival),
      side: rival.lastMove === null ? -1 : DIRECTIONS.indexOf(rival.lastMove),
      length: rival.cells.length,
      goal: this.#drawGoal(),
    }));
    for (let tick = 1; tick <= TICKS; tick++) {
      for (const walker of walkers) {
        const side = this.#chooseSide(walker, tick);
        if (side >= 0) this.#advance(walker, side, tick);
      }
    }
  }

  #drawGoal(): Uint16Array {
    const mood = nextFraction(this.#random);
    if (mood < MOODS.hunting) return this.#goals.snake;
    return mood < MOODS.hunting + MOODS.foraging ? this.#goals.food : this.#goals.none;
  }

  /** -1 if it is boxed in. It then waits rather than dies, since a real rival would have taken more care. */
  #chooseSide({ head, side: lastSide, goal }: Walker, tick: number): number {
    let whims = nextBelow(this.#random, 1 << (4 * WHIM_BITS));
    let best = -1;
    let bestMerit = -Infinity;
    for (let side = 0; side < 4; side++, whims >>= WHIM_BITS) {
      const cell = this.#neighbours[head * 4 + side] as Cell;
      if (!this.isFree(cell, tick)) continue;
      const merit =
        (MERIT.whim / MAX_WHIM) * (whims & MAX_WHIM) +
        (side === lastSide ? MERIT.straightOn : 0) +
        (this.#problem.hasFood[cell] ? MERIT.fruit : 0) +
        (this.#leadsOn(cell, tick + 1) ? 0 : MERIT.deadEnd) -
        MERIT.nearerGoal * (goal[cell] as number);
      if (merit <= bestMerit) continue;
      best = side;
      bestMerit = merit;
    }
    return best;
  }

  #leadsOn(cell: Cell, tick: number): boolean {
    for (let way = cell * 4; way < cell * 4 + 4; way++)
      if (this.isFree(this.#neighbours[way] as Cell, tick)) return true;
    return false;
  }

  #advance(walker: Walker, side: number, tick: number): void {
    const { hasFood, rules } = this.#problem;
    const cell = this.#neighbours[walker.head * 4 + side] as Cell;
    walker.head = cell;
    walker.side = side;
    if (walker.goal[cell] === 0) walker.goal = this.#goals.none;
    if (this.#closesAt[cell] === NEVER) {
      // A tick early: nobody slips past a head by so little on purpose.
      this.#closesAt[cell] = tick - 1;
      this.trodden.push(cell);
      if (hasFood[cell]) {
        walker.length++;
        this.#holdTail(walker.rival, tick, 1);
      }
    }
    this.#reopensAt[cell] = Math.min(NEVER, tick + movesUntilFree(rules, walker.length, 0));
  }

  /** Growth keeps a rival for longer on the cells that it has not left by `tick`. */
  #holdTail({ cells }: Contender, tick: number, growth: number): void {
    const opensAt = this.#opensAt;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] as Cell;
      const opens = opensAt[cell] as number;
      if (opens > tick && opens < NEVER) opensAt[cell] = opens + growth;
    }
  }
}
