// How long each fruit is likely to last, and so what it is worth to a snake that gets there at a given tick.
import { type Cell, distance } from "../../rules/geometry.ts";
import { NEVER } from "../model/occupancy.ts";
import { foodIn, headOf, type Problem, type SearchSnake } from "../model/problem.ts";

export interface Fruit {
  cell: Cell;
  /** The soonest that a rival could be there. */
  contestedAt: number;
  /** When a rival would eat it, if each rival always went on to its nearest fruit. */
  goneAt: number;
}

const FRUIT_CONSIDERED = 40;
/** The chance of still getting a fruit after its `contestedAt`, and after its `goneAt`. */
const CHANCES = { contested: 0.7, gone: 0.1 };

export function chanceOf({ contestedAt, goneAt }: Fruit, tick: number): number {
  if (tick < contestedAt) return 1;
  return tick < goneAt ? CHANCES.contested : CHANCES.gone;
}

interface Meal {
  cell: Cell;
  tick: number;
}

/** The fruit nearest to the snake. `rivalSteps` is the number of steps to each cell from the nearest rival. */
export function fruitNear(
  problem: Problem,
  me: SearchSnake,
  rivals: readonly SearchSnake[],
  rivalSteps: Uint16Array,
): Fruit[] {
  const { rules } = problem;
  const fruit = foodIn(problem)
    .sort((a, b) => distance(rules, headOf(me), a) - distance(rules, headOf(me), b))
    .slice(0, FRUIT_CONSIDERED)
    .map((cell) => ({ cell, contestedAt: rivalSteps[cell] as number, goneAt: NEVER }));
  const left = new Set(fruit);

  const planAfter = (last: Meal): { last: Meal; target?: Fruit; tick: number } => {
    let target: Fruit | undefined;
    let tick = NEVER;
    for (const each of left) {
      const arrival = Math.max(last.tick + distance(rules, last.cell, each.cell), each.contestedAt);
      if (arrival >= tick) continue;
      target = each;
      tick = arrival;
    }
    return { last, target, tick };
  };

  let plans = rivals.map((rival) => planAfter({ cell: headOf(rival), tick: 0 }));
  while (left.size > 0) {
    const [first] = plans.sort((a, b) => a.tick - b.tick);
    if (!first?.target) break;
    const { target, tick } = first;
    target.goneAt = tick;
    left.delete(target);
    first.last = { cell: target.cell, tick };
    plans = plans.map((plan) => (plan.target === target ? planAfter(plan.last) : plan));
  }
  return fruit;
}
