// With trails, a snake that no rival can reach has only to fill its own space for as long as it can.
import type { Cell } from "../../rules/geometry.ts";
import { NEVER, neighbourTable } from "../model/occupancy.ts";
import { headOf, type Problem, type SearchSnake, stepsFrom } from "../model/problem.ts";

/** The walk below is recursive, so a larger space is left to the search. */
const MAX_CELLS = 2000;

interface Branch {
  /** The lowest number, in the order of the walk, of any cell next to this branch. */
  low: number;
  /** How many of its cells have a second way out, and so are no dead end. */
  open: number;
  /** The most cells behind any one bottleneck, since a snake can go through only one. */
  deadEnd: number;
}

/** About how many cells a snake can fill once its head is on `first`. Bottlenecks are found by Tarjan's algorithm. */
function fillable({ opensIn }: Problem, neighbours: Int32Array, first: Cell): number {
  const order = new Uint16Array(opensIn.length);
  let count = 0;
  const walk = (cell: Cell): Branch => {
    const own = ++count;
    const branch = { low: own, open: 1, deadEnd: 0 };
    order[cell] = own;
    for (const next of neighbours.subarray(cell * 4, cell * 4 + 4)) {
      if (opensIn[next] !== 0) continue;
      const { low, open, deadEnd } = order[next] ? { low: order[next], open: 0, deadEnd: 0 } : walk(next);
      branch.low = Math.min(branch.low, low);
      branch.deadEnd = Math.max(branch.deadEnd, low < own ? deadEnd : open + deadEnd);
      if (low < own) branch.open += open;
    }
    return branch;
  };
  const { open, deadEnd } = walk(first);
  return open + deadEnd;
}

/** The side that leaves the most to fill, or `undefined` while a rival can still interfere. */
export function fillingSide(problem: Problem, me: SearchSnake): number | undefined {
  const neighbours = neighbourTable(problem.rules);
  const around = (cell: Cell): Cell[] => [...neighbours.subarray(cell * 4, cell * 4 + 4)];
  const isFree = (cell: Cell): boolean => problem.opensIn[cell] === 0;
  const steps = stepsFrom(problem, [headOf(me)], 0);
  const isOwn = (cell: Cell): boolean => isFree(cell) && steps[cell] !== NEVER;
  const isShared = problem.snakes.some((rival) => rival !== me && around(headOf(rival)).some(isOwn));
  if (isShared || steps.filter((count) => count !== NEVER).length > MAX_CELLS) return undefined;
  // Of equal moves, the one that keeps closest to the walls wastes the fewest cells.
  const scores = around(headOf(me)).map((cell) =>
    isFree(cell) ? fillable(problem, neighbours, cell) - around(cell).filter(isFree).length / 5 : 0,
  );
  return scores.some((score) => score > 0) ? scores.indexOf(Math.max(...scores)) : undefined;
}
