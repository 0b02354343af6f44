import type { Cell, Direction } from "../../rules/geometry.ts";
import type { Settings } from "../../rules/settings.ts";
import type { Style } from "../styles.ts";

export interface Contender {
  id: string;
  team: number | null;
  /** Head first. */
  cells: Cell[];
  lastMove: Direction | null;
  health: number | null;
  /** Set for the snakes whose move is wanted. */
  style: Style | null;
}

export const headOf = ({ cells }: Contender): Cell => cells[0] as Cell;

/** A position as plain data, so that it can go to another thread. */
export interface Problem {
  rules: Pick<
    Settings,
    "width" | "height" | "edges" | "headOn" | "hunger" | "maxLength" | "trails" | "winBy"
  >;
  /** As in `Outlook`. */
  opensIn: Uint16Array;
  hasFood: Uint8Array;
  /** Every snake that is moving. */
  snakes: Contender[];
}

/** The move for each snake, by id. */
export type Advice = Map<string, Direction>;
