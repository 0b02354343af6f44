// The shortest way from a snake's head to the best of a few targets, round walls and bodies.
import type { Occupancy } from "../../../bots/model/occupancy.ts";
import { type Cell, DIRECTIONS, distance } from "../../../rules/geometry.ts";

export interface Target {
  cell: Cell;
  /** How much worse it is than the ideal target, in moves. */
  drawback: number;
}

/** The last cell of a way, and the side of the head on which it starts. A side is an index into `DIRECTIONS`. */
interface Way {
  cell: Cell;
  moves: number;
  side: number;
}

/** The most targets that one move looks for a way to, and the most cells that it visits for each. */
const MOST = { targets: 3, cells: 400 };

/** An A* search. It follows the moves that lead nearer for as long as it can, and only then tries a detour. */
function wayTo(view: Occupancy, head: Cell, sides: readonly number[], goal: Cell): Way | undefined {
  const visited = new Set<Cell>();
  let direct: Way[] = [];
  let detours: Way[] = [];
  const extend = (from: Cell, side: number, moves: number, firstSide: number): void => {
    const cell = view.next(from, side);
    if ((view.opensIn[cell] as number) > moves) return;
    const isNearer = distance(view.surface, cell, goal) < distance(view.surface, from, goal);
    (isNearer ? direct : detours).push({ cell, moves, side: firstSide });
  };
  for (const side of sides) extend(head, side, 1, side);
  while (visited.size < MOST.cells) {
    if (direct.length === 0) [direct, detours] = [detours, direct];
    const way = direct.pop();
    if (!way || way.cell === goal) return way;
    if (visited.has(way.cell)) continue;
    visited.add(way.cell);
    for (let side = 0; side < DIRECTIONS.length; side++) extend(way.cell, side, way.moves + 1, way.side);
  }
  return undefined;
}

/** Which of `sides` leads to the best target that can be reached. Where two ways are as short, it is the later side. */
export function sideToTarget(
  view: Occupancy,
  head: Cell,
  sides: readonly number[],
  targets: readonly Target[],
): number | undefined {
  const leastCost = ({ cell, drawback }: Target): number => distance(view.surface, head, cell) + drawback;
  let [best, bestCost]: [number | undefined, number] = [undefined, Infinity];
  for (const target of targets.toSorted((a, b) => leastCost(a) - leastCost(b)).slice(0, MOST.targets)) {
    const way = leastCost(target) < bestCost && wayTo(view, head, sides, target.cell);
    if (way && way.moves + target.drawback < bestCost)
      [best, bestCost] = [way.side, way.moves + target.drawback];
  }
  return best;
}
