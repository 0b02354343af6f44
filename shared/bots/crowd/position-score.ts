import { type Cell, distance } from "../../rules/geometry.ts";
import { NEVER } from "../model/occupancy.ts";
import type { Outing } from "../model/problem.ts";
import { stepsFrom } from "../model/problem.ts";
import { chanceOf, type Fruit } from "./fruit.ts";
import { DISCOUNT } from "./paths.ts";

/** In fruit. */
const PROSPECTS = {
  perFruit: 0.2,
  perStepToNearest: -0.02,
  /** Open ground is where fruit will appear, and the longer a snake is, the more it needs to stay free. */
  perCell: 0.001,
  perCellAndSegment: 0.00002,
};
/** A heap draws a throng, in which a long snake gets shut in. At this length it pulls half as much. */
const WARY_LENGTH = 45;
/** Added to the straight line to a fruit that has no way to it yet. */
const DETOUR_STEPS = 30;
/** With fewer rivals or fruit than this, standing well matters less than fetching what there is. */
const BUSY = 6;

/** From 0 on a quiet board to 1 on a busy one. */
export function bustle({ others }: Outing, fruit: readonly Fruit[]): number {
  return Math.min(BUSY, others.length, fruit.length) / BUSY;
}

/** The worth, in fruit, of what lies beyond the planned path after a move to `from`. */
export function prospects(outing: Outing, from: Cell, fruit: Fruit[], rivalSteps: Uint16Array): number {
  if (fruit.length === 0) return 0;
  const { problem, me } = outing;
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
  const { perFruit, perStepToNearest, perCell, perCellAndSegment } = PROSPECTS;
  const busy = bustle(outing, fruit);
  return (
    (perFruit * inReach) / (1 + (me.cells.length / WARY_LENGTH) ** 3) +
    (1 - busy) * perStepToNearest * nearest +
    busy * (perCell + perCellAndSegment * me.cells.length) * ground
  );
}
