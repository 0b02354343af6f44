import { type Cell, DIRECTIONS, distance } from "../../rules/geometry.ts";
import { movesUntilFree } from "../../rules/movement.ts";
import { createRandom, nextBelow, nextFraction, type Random } from "../../rules/random.ts";
import { NEVER, neighbourTable } from "../model/occupancy.ts";
import { foodIn, headOf, type Problem, type SearchSnake, stepsFrom } from "../model/problem.ts";

const TICKS = 30;
/** Only this many rivals, within this many steps, are moved. The others just free their cells from the tail. */
const MOVING_RIVALS = { most: 6, range: 24 };
/** The chances that a rival makes for the snake, or for food. Otherwise it wanders. */
const GOAL_CHANCES = { hunting: 0.2, foraging: 0.45 };
/** How a simulated rival scores each step that it could take. */
const STEP_SCORES = { nearerGoal: 0.5, straightOn: 0.6, noise: 1.5, fruit: 3, deadEnd: -10 };
const NOISE_BITS = 7;
const MAX_NOISE = (1 << NOISE_BITS) - 1;
/** A rival's way to its goal may cross a body that moves on within this many ticks. */
const GOAL_HEAD_START = 4;
/** A rival may eat up to this many fruit that have not appeared yet. Each holds its tail back. */
const MAX_UNSEEN_MEALS = 4;

interface MovingRival {
  rival: SearchSnake;
  head: Cell;
  side: number;
  length: number;
  /** Steps from each cell to what it is after. */
  goal: Uint16Array;
}

/** A random guess at how a snake's rivals move for the next ticks, whatever it does itself. `resample` makes another. */
export class Rollout {
  /** The cells that rivals enter. */
  readonly entered: Cell[] = [];
  readonly #problem: Problem;
  readonly #neighbours: Int32Array;
  readonly #random: Random;
  readonly #rivals: readonly SearchSnake[];
  readonly #near: SearchSnake[];
  readonly #goals: Record<"snake" | "food" | "none", Uint16Array>;
  /** The tick at which each cell is left by the body that is on it now. */
  readonly #opensAt: Uint16Array;
  /** A rival that enters a cell holds it from `closesAt` until `reopensAt`. */
  readonly #closesAt: Uint16Array;
  readonly #reopensAt: Uint16Array;

  /** `rivals` come nearest first. */
  constructor(problem: Problem, me: SearchSnake, rivals: readonly SearchSnake[]) {
    const { rules, opensIn } = problem;
    this.#problem = problem;
    this.#neighbours = neighbourTable(rules);
    // Seeded by the position, so that a game repeats.
    this.#random = createRandom(headOf(me));
    this.#rivals = rivals;
    this.#near = rivals
      .slice(0, MOVING_RIVALS.most)
      .filter((rival) => distance(rules, headOf(rival), headOf(me)) <= MOVING_RIVALS.range);
    this.#goals = {
      snake: stepsFrom(problem, [headOf(me)], GOAL_HEAD_START),
      food: stepsFrom(problem, foodIn(problem), GOAL_HEAD_START),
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

  resample(): void {
    this.#opensAt.set(this.#problem.opensIn);
    for (const cell of this.entered) this.#closesAt[cell] = NEVER;
    this.entered.length = 0;
    for (const rival of this.#rivals) {
      const meals = nextBelow(this.#random, MAX_UNSEEN_MEALS + 1);
      if (meals > 0) this.#holdTail(rival, meals + 1, meals);
    }
    const movers = this.#near.map((rival) => ({
      rival,
      head: headOf(rival),
      side: rival.lastMove === null ? -1 : DIRECTIONS.indexOf(rival.lastMove),
      length: rival.cells.length,
      goal: this.#pickGoal(),
    }));
    for (let tick = 1; tick <= TICKS; tick++) {
      for (const mover of movers) {
        const side = this.#chooseSide(mover, tick);
        if (side >= 0) this.#advance(mover, side, tick);
      }
    }
  }

  #pickGoal(): Uint16Array {
    const roll = nextFraction(this.#random);
    if (roll < GOAL_CHANCES.hunting) return this.#goals.snake;
    return roll < GOAL_CHANCES.hunting + GOAL_CHANCES.foraging ? this.#goals.food : this.#goals.none;
  }

  /** The rival's next side, or -1 if it is boxed in. It then waits rather than dies: a real rival takes more care. */
  #chooseSide({ head, side: lastSide, goal }: MovingRival, tick: number): number {
    let noiseBits = nextBelow(this.#random, 1 << (4 * NOISE_BITS));
    let best = -1;
    let bestScore = -Infinity;
    for (let side = 0; side < 4; side++, noiseBits >>= NOISE_BITS) {
      const cell = this.#neighbours[head * 4 + side] as Cell;
      if (!this.isFree(cell, tick)) continue;
      const score =
        (STEP_SCORES.noise / MAX_NOISE) * (noiseBits & MAX_NOISE) +
        (side === lastSide ? STEP_SCORES.straightOn : 0) +
        (this.#problem.hasFood[cell] ? STEP_SCORES.fruit : 0) +
        (this.#leadsOn(cell, tick + 1) ? 0 : STEP_SCORES.deadEnd) -
        STEP_SCORES.nearerGoal * (goal[cell] as number);
      if (score <= bestScore) continue;
      best = side;
      bestScore = score;
    }
    return best;
  }

  #leadsOn(cell: Cell, tick: number): boolean {
    for (let way = cell * 4; way < cell * 4 + 4; way++)
      if (this.isFree(this.#neighbours[way] as Cell, tick)) return true;
    return false;
  }

  #advance(mover: MovingRival, side: number, tick: number): void {
    const { hasFood, rules } = this.#problem;
    const cell = this.#neighbours[mover.head * 4 + side] as Cell;
    mover.head = cell;
    mover.side = side;
    if (mover.goal[cell] === 0) mover.goal = this.#goals.none;
    if (this.#closesAt[cell] === NEVER) {
      // The cell counts as taken a tick early, so that no plan relies on passing just ahead of a head.
      this.#closesAt[cell] = tick - 1;
      this.entered.push(cell);
      if (hasFood[cell]) {
        mover.length++;
        this.#holdTail(mover.rival, tick, 1);
      }
    }
    this.#reopensAt[cell] = Math.min(NEVER, tick + movesUntilFree(rules, mover.length, 0));
  }

  /** Growth keeps a rival for longer on the cells that it has not left by `tick`. */
  #holdTail({ cells }: SearchSnake, tick: number, growth: number): void {
    const opensAt = this.#opensAt;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] as Cell;
      const opens = opensAt[cell] as number;
      if (opens > tick && opens < NEVER) opensAt[cell] = opens + growth;
    }
  }
}
