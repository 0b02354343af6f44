// Battlesnake's hazards, which cost health rather than kill. Those with negative damage are pools that heal.
import type { Cell } from "../../rules/geometry.ts";
import { NEVER, neighbourTable } from "../model/occupancy.ts";
import { foodIn, type Layout, type Problem, stepsFrom, THROUGH_BODIES } from "../model/problem.ts";
import type { FastBoard } from "./fast-board.ts";

/** This much health is worth one fruit. */
const HEALTH_PER_FRUIT = 40;
/** In fruit: the cost of being too deep in hazards to get out alive. */
const STRANDED = 8;
/** A snake likes to reach a healing pool with `healthToSpare`. The costs are in fruit. */
const THIRST = { healthToSpare: 15, perHealthShort: 0.5, outOfReach: 100 };

/** The health that it takes to get from each cell to one that does no damage, or to food. Bodies are left out. */
function escapeCosts({ rules, opensIn, hasFood }: Problem, damage: Int8Array): Uint16Array {
  const neighbours = neighbourTable(rules);
  const harm = (cell: Cell): number => (hasFood[cell] ? 0 : Math.max(0, damage[cell] as number));
  const queue = [...damage.keys()].filter((cell) => opensIn[cell] !== NEVER && harm(cell) === 0);
  const costs = new Uint16Array(opensIn.length).fill(NEVER);
  for (const cell of queue) costs[cell] = 0;
  // A cell is queued again only when its cost falls, and no step is free, so this ends.
  for (const cell of queue) {
    const cost = (costs[cell] as number) + 1 + harm(cell);
    for (const next of neighbours.subarray(cell * 4, cell * 4 + 4)) {
      if (opensIn[next] === NEVER || cost >= (costs[next] as number)) continue;
      costs[next] = cost;
      queue.push(next);
    }
  }
  return costs;
}

/** For each side, what a move there costs, in fruit, by leaving little health for the way to a pool or to food. */
export function thirstCosts(layout: Layout, head: Cell, health: number | null): number[] {
  const { rules, opensIn, damage = [] } = layout;
  const pools = [...damage.keys()].filter((cell) => (damage[cell] as number) < 0);
  if (pools.length === 0 || health === null) return [0, 0, 0, 0];
  const steps = stepsFrom(layout, [...pools, ...foodIn(layout)], THROUGH_BODIES);
  const costs = Array.from(neighbourTable(rules).subarray(head * 4, head * 4 + 4), (cell) => {
    const moves = (opensIn[cell] as number) > 1 ? NEVER : 1 + (steps[cell] as number);
    const spare = Math.max(-THIRST.healthToSpare, health - moves);
    const short = Math.max(0, THIRST.healthToSpare - spare);
    return THIRST.perHealthShort * short + (spare < 0 ? THIRST.outOfReach : 0);
  });
  const least = Math.min(...costs);
  return costs.map((cost) => cost - least);
}

/** Whether player 0's health runs out on this move. */
export function isFatal(board: FastBoard, side: number): boolean {
  board.play(side);
  const health = board.health(0);
  board.undo();
  return health === 0;
}

/** Measures, in fruit, the health that player 0 has lost to hazards in the search, plus what it will lose getting out. */
export function hazardCost(problem: Problem, damage: Int8Array, board: FastBoard): () => number {
  const costs = escapeCosts(problem, damage);
  const healthAtFirst = board.health(0);
  return () => {
    const health = board.health(0);
    const toEscape = costs[board.head(0)] as number;
    const lost = Math.max(0, healthAtFirst - board.ply - health);
    return (lost + Math.min(health, toEscape)) / HEALTH_PER_FRUIT + (health <= toEscape ? STRANDED : 0);
  };
}
