import type { Cell, Direction } from "../../rules/geometry.ts";
import type { PortalSurface } from "../../rules/portals.ts";
import type { Settings } from "../../rules/settings.ts";
import type { Part } from "../../rules/state.ts";
import { NEVER, neighbourTable } from "./occupancy.ts";
import type { Style } from "./styles.ts";

export interface SearchSnake {
  id: string;
  team: number | null;
  part: Part | null;
  /** Head first. */
  cells: Cell[];
  lastMove: Direction | null;
  health: number | null;
  /** Set for the snakes whose move is wanted. */
  style: Style | null;
}

export const headOf = ({ cells }: SearchSnake): Cell => cells[0] as Cell;

/** A position to search, as plain data so that it can go to another thread. */
export interface Problem {
  rules: Pick<
    Settings,
    | "width"
    | "height"
    | "edges"
    | "headOn"
    | "hunger"
    | "lives"
    | "maxLength"
    | "remains"
    | "trails"
    | "wallsCloseAfterMs"
    | "winBy"
  > &
    PortalSurface;
  /** As in `Occupancy`. */
  opensIn: Uint16Array;
  hasFood: Uint8Array;
  /**
   * The health that entering each cell costs, unless there is food on it. Negative damage heals. Only Battlesnake
   * has such hazards.
   */
  damage?: Int8Array;
  /** Every snake that is moving. */
  snakes: SearchSnake[];
}

/** The move for each snake, by id. */
export type Advice = Map<string, Direction>;

/** The snake whose move is being chosen, its position, and how much it may think. */
export interface MoveContext {
  problem: Problem;
  me: SearchSnake;
  style: Style;
  /** Every other snake, nearest first. */
  others: readonly SearchSnake[];
  work: number;
  hasTime(): boolean;
}

/** The part of a problem that it takes to find a way across the board. */
export type Layout = Pick<Problem, "opensIn" | "hasFood" | "damage"> & { rules: PortalSurface };

/** A `headStart` for `stepsFrom` that is so long that no body is in the way. */
export const THROUGH_BODIES = 10_000;
/** Enough for the whole of any preset's board. */
const MAX_CELLS = 4000;

export function foodIn({ hasFood }: Layout): Cell[] {
  const food: Cell[] = [];
  for (let cell = hasFood.indexOf(1); cell >= 0; cell = hasFood.indexOf(1, cell + 1)) food.push(cell);
  return food;
}

/**
 * Steps from the nearest of `sources` to each cell, or `NEVER`. A body is in the way until it has moved on,
 * counting from `headStart` ticks from now.
 */
export function stepsFrom(
  { rules, opensIn }: Layout,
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
