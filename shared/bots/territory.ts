import type { Cell } from "../rules/geometry.ts";
import { RANGES } from "../rules/setting-values.ts";
import { NEVER, type Occupancy } from "./model/occupancy.ts";

/** What each snake would reach first, after one move of the snake that is thinking. */
export interface Survey {
  /** Cells that it reaches first. */
  area: number;
  /** The same for each rival, in the order given. */
  rivalAreas: number[];
  /** Its area was still growing when the search's budget ran out. */
  open: boolean;
  /** It can get to a cell that a tail has left by then, and so keep following that tail. */
  followsTail: boolean;
  /** In how many ticks one of the bodies around its area moves away. */
  exitIn: number;
  /** Steps to the nearest food that it reaches first; infinite for none. */
  foodIn: number;
}

const ME = 0;

// All games share these buffers, since one survey ends before the next starts.
const MAX_CELLS = RANGES.width[1] * RANGES.height[1] + 1;
const queue = new Int32Array(MAX_CELLS);
const claimant = new Uint8Array(MAX_CELLS);
const visit = new Uint32Array(MAX_CELLS);
let visitNumber = 0;

/**
 * A breadth-first race from `first`, the cell that the snake moves to, against its rivals' heads.
 * Tails free their cells on the way. Rivals win ties, which errs on the safe side.
 */
export function survey(
  occupancy: Occupancy,
  first: Cell,
  rivalHeads: readonly Cell[],
  cellBudget: number,
): Survey {
  const { neighbours, opensIn, hasFood } = occupancy;
  if (++visitNumber === 2 ** 32) {
    visit.fill(0);
    visitNumber = 1;
  }
  const areas = new Array<number>(rivalHeads.length + 1).fill(0);
  const tailDelay = hasFood[first] as number;
  let foodIn = hasFood[first] ? 0 : Infinity;
  let exitIn = NEVER;
  let followsTail = false;
  let read = 0;
  let write = 0;

  const claim = (cell: Cell, owner: number): void => {
    visit[cell] = visitNumber;
    queue[write] = cell;
    claimant[write++] = owner;
    (areas[owner] as number)++;
  };
  const spread = (from: Cell, owner: number, ticks: number): void => {
    for (let side = from * 4; side < from * 4 + 4; side++) {
      const next = neighbours[side] as Cell;
      if (visit[next] === visitNumber) continue;
      const opens = opensIn[next] as number;
      const blocked = opens > 0 && opens + tailDelay > ticks;
      if (!blocked) claim(next, owner);
      if (owner !== ME) continue;
      if (blocked) exitIn = Math.min(exitIn, opens);
      else if (opens > 0) followsTail = true;
      else if (hasFood[next]) foodIn = Math.min(foodIn, ticks - 1);
    }
  };

  visit[first] = visitNumber;
  for (const [index, head] of rivalHeads.entries()) spread(head, index + 1, 1);
  claim(first, ME);
  for (let ticks = 2; read < write && write < cellBudget; ticks++) {
    for (const layerEnd = write; read < layerEnd; read++)
      spread(queue[read] as Cell, claimant[read] as number, ticks);
  }
  // The snake's own cells come last in each layer, so the last cell claimed tells whether its area was still growing.
  const open = read < write && claimant[write - 1] === ME;
  return { area: areas[ME] as number, rivalAreas: areas.slice(1), open, followsTail, exitIn, foodIn };
}
