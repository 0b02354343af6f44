import { type Cell, distance } from "../../rules/geometry.ts";
import { NEVER } from "../model/occupancy.ts";
import { type MoveContext, stepsFrom } from "../model/problem.ts";
import type { Aims } from "./aims.ts";
import { chanceOf, type Fruit } from "./fruit.ts";
import { DISCOUNT } from "./paths.ts";

/** The unit is one fruit. */
const WEIGHTS = {
  perStepToNearest: -0.02,
  /** Open ground is where fruit will appear, and the longer a snake is, the more it needs to stay free. */
  perCell: 0.001,
  perCellAndSegment: 0.00002,
};
/** Added to the distance of a fruit that cannot be reached at present. */
const DETOUR_STEPS = 30;
/** With fewer rivals or fruit than this, holding open ground matters less than fetching the nearest fruit. */
const BUSY = 6;

/** From 0 on a quiet board to 1 on a busy one. */
export function crowding({ others }: MoveContext, fruit: readonly Fruit[]): number {
  return Math.min(BUSY, others.length, fruit.length) / BUSY;
}

/** Scores the cell `from` by the fruit near it and the ground that the snake would reach before any rival. */
export function positionScore(
  context: MoveContext,
  aims: Aims,
  from: Cell,
  fruit: Fruit[],
  rivalSteps: Uint16Array,
): number {
  if (fruit.length === 0) return 0;
  const { problem, me } = context;
  const steps = stepsFrom(problem, [from], 1);
  let ground = 0;
  for (let cell = 0; cell < steps.length; cell++)
    if ((steps[cell] as number) + 1 < (rivalSteps[cell] as number)) ground++;

  let inReach = 0;
  let nearest = Infinity;
  for (const each of fruit) {
    const { cell } = each;
    const ticks =
      steps[cell] === NEVER ? distance(problem.rules, from, cell) + DETOUR_STEPS : (steps[cell] as number);
    inReach += DISCOUNT ** ticks * chanceOf(each, ticks + 1);
    nearest = Math.min(nearest, ticks);
  }
  const { perStepToNearest, perCell, perCellAndSegment } = WEIGHTS;
  const busy = crowding(context, fruit);
  return (
    (aims.nearbyFruit * inReach) / (1 + (me.cells.length / aims.waryLength) ** 3) +
    (1 - busy) * perStepToNearest * nearest +
    aims.ground * busy * (perCell + perCellAndSegment * me.cells.length) * ground
  );
}
