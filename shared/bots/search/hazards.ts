// Battlesnake's hazards, which cost health rather than kill.
import type { Cell } from "../../rules/geometry.ts";
import { NEVER, neighbourTable } from "../model/occupancy.ts";
import type { Problem } from "../model/problem.ts";
import type { FastBoard } from "./fast-board.ts";

/** This much health is worth one fruit. */
const HEALTH_PER_FRUIT = 40;
/** In fruit: the cost of being too deep in hazards to get out alive. */
const STRANDED = 8;

/** The health that it takes to get from each cell to one that does no damage, or to food. Bodies are left out. */
function escapeCosts({ rules, opensIn, hasFood }: Problem, damage: Uint8Array): Uint16Array {
  const neighbours = neighbourTable(rules);
  const harm = (cell: Cell): number => (hasFood[cell] ? 0 : (damage[cell] as number));
  const queue = [...damage.keys()].filter((cell) => opensIn[cell] !== NEVER && harm(cell) === 0);
  const costs = new Uint16Array(opensIn.length).fill(NEVER);
  for (const cell of queue) costs[cell] = 0;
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

/** Whether player 0's health runs out on this move. */
export function isFatal(board: FastBoard, side: number): boolean {
  board.play(side);
  const health = board.health(0);
  board.undo();
  return health === 0;
}

/** Returns what hazards have cost player 0 since the search began and will before it is out of them, in fruit. */
export function hazardCost(problem: Problem, damage: Uint8Array, board: FastBoard): () => number {
  const costs = escapeCosts(problem, damage);
  const healthAtFirst = board.health(0);
  return () => {
    const health = board.health(0);
    const toEscape = costs[board.head(0)] as number;
    const lost = Math.max(0, healthAtFirst - board.ply - health);
    return (lost + Math.min(health, toEscape)) / HEALTH_PER_FRUIT + (health <= toEscape ? STRANDED : 0);
  };
}
