// Where a snake in a crowd would go if nothing were dangerous.
import { type Cell, DIRECTIONS, distance, ringOf } from "../../rules/geometry.ts";
import { NEVER, neighbourTable } from "../outlook.ts";
import type { Style } from "../styles.ts";
import type { Contender, Problem } from "./problem.ts";
import { foodIn, stepsFrom } from "./steps.ts";

/** A fruit's worth, by the ticks until it is eaten. */
const FORAGING = {
  discount: 0.91,
  /** The share of fruit that a rival could reach first and yet leaves. */
  leftByRivals: 0.15,
  /** Open ground is where fruit will appear, and the longer a snake is, the more it needs to stay free. */
  perCellAndSegment: 0.00002,
  /** Makes one step nearer to a fruit worth about 1. */
  scale: 20,
};
const FRUIT_CONSIDERED = 24;
const ROUTES_TRIED = 5;
const ROUTE_LENGTH = 8;
const HUNGRY = { health: 35, factor: 6 };
const STRAIGHT_ON = 0.02;

/** What can be eaten from one cell on: the best of a few routes, and what may yet appear where the snake is nearest. */
function harvest(
  problem: Problem,
  me: Contender,
  from: Cell,
  food: readonly Cell[],
  rivalSteps: Uint16Array,
): number {
  const { rules } = problem;
  const { discount, leftByRivals, perCellAndSegment } = FORAGING;
  const steps = stepsFrom(problem, [from], 1);
  const worth = (fruit: Cell, ticks: number): number =>
    discount ** ticks * (ticks + 1 < (rivalSteps[fruit] as number) ? 1 : leftByRivals);
  // Beyond what was measured, the straight line is at least a direction.
  const ticksTo = (fruit: Cell): number =>
    steps[fruit] === NEVER ? distance(rules, from, fruit) + 30 : (steps[fruit] as number);

  const route = (first: Cell): number => {
    const left = food.filter((fruit) => fruit !== first);
    let [at, ticks] = [first, ticksTo(first)];
    let total = worth(first, ticks);
    for (let eaten = 1; eaten < ROUTE_LENGTH && left.length > 0; eaten++) {
      const arrivals = left.map((fruit) => Math.max(ticks + distance(rules, at, fruit), ticksTo(fruit)));
      const worths = left.map((fruit, index) => worth(fruit, arrivals[index] as number));
      const best = worths.indexOf(Math.max(...worths));
      [at, ticks] = [left.splice(best, 1)[0] as Cell, arrivals[best] as number];
      total += worths[best] as number;
    }
    return total;
  };
  const firsts = food.toSorted((a, b) => worth(b, ticksTo(b)) - worth(a, ticksTo(a))).slice(0, ROUTES_TRIED);

  let ground = 0;
  for (let cell = 0; cell < steps.length; cell++)
    if ((steps[cell] as number) + 1 < (rivalSteps[cell] as number)) ground++;
  return Math.max(0, ...firsts.map(route)) + perCellAndSegment * ground * me.cells.length;
}

/** A worth for each direction. */
export function wishesOf(
  problem: Problem,
  me: Contender,
  style: Style,
  quarry: Contender | undefined,
): number[] {
  const { rules, snakes, opensIn } = problem;
  const head = me.cells[0] as Cell;
  const food = foodIn(problem)
    .sort((a, b) => distance(rules, head, a) - distance(rules, head, b))
    .slice(0, FRUIT_CONSIDERED);
  const rivalHeads = snakes.filter((snake) => snake !== me).map(({ cells }) => cells[0] as Cell);
  const rivalSteps = stepsFrom(problem, rivalHeads, 0);
  const hungry = me.health !== null && me.health < HUNGRY.health;
  const appetite = style.appetite * FORAGING.scale * (hungry ? HUNGRY.factor : 1);

  return DIRECTIONS.map((direction, side) => {
    const cell = neighbourTable(rules)[head * 4 + side] as Cell;
    if ((opensIn[cell] as number) > 1) return 0;
    return (
      (direction === me.lastMove ? STRAIGHT_ON : 0) +
      (food.length > 0 ? appetite * harvest(problem, me, cell, food, rivalSteps) : 0) -
      style.wallLove * Math.min(4, ringOf(rules, cell)) -
      (quarry ? style.pursuit * distance(rules, cell, quarry.cells[0] as Cell) : 0)
    );
  });
}
