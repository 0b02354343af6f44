import type { Cell } from "../../rules/geometry.ts";
import { NEVER, neighbourTable } from "../outlook.ts";
import type { Problem } from "./problem.ts";

/** Enough for the whole of any preset's board. */
const MAX_CELLS = 4000;

export function foodIn({ hasFood }: Problem): Cell[] {
  const food: Cell[] = [];
  for (let cell = hasFood.indexOf(1); cell >= 0; cell = hasFood.indexOf(1, cell + 1)) food.push(cell);
  return food;
}

/**
 * Steps from the nearest of `sources` to each cell, or `NEVER`. A body is in the way until it has moved on,
 * counting from `headStart` ticks from now.
 */
export function stepsFrom(
  { rules, opensIn }: Problem,
  sources: readonly Cell[],
  headStart: number,
): Uint16Array {
  const neighbours = neighbourTable(rules);
  const steps = new Uint16Array(opensIn.length).fill(NEVER);
  const queue = [...sources];
  for (const cell of queue) steps[cell] = 0;
  for (let read = 0; read < queue.length && read < MAX_CELLS; read++) {
    const cell = queue[read] as Cell;
    const count = (steps[cell] as number) + 1;
    for (let side = cell * 4; side < cell * 4 + 4; side++) {
      const next = neighbours[side] as Cell;
      if (steps[next] !== NEVER || (opensIn[next] as number) > count + headStart) continue;
      steps[next] = count;
      queue.push(next);
    }
  }
  return steps;
}
