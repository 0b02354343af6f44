import type { Point, Size } from "../../../shared/rules/geometry.ts";

export interface Viewport extends Size {
  /** Characters to a cell. Two make a cell about square. */
  cellColumns: 1 | 2;
  /** The cell at the screen's top left; negative where there is a margin. */
  origin: Point;
}

/** The border lies at -1 and at `side`. It is given up before any cell is. */
function firstShown(room: number, side: number, focus: number): number {
  if (side <= room) return Math.floor((side - room) / 2);
  return Math.max(-1, Math.min(side + 1 - room, focus - Math.floor(room / 2)));
}

/** Shows the whole board if `area` can, and otherwise the part around `focus`. Its size is in cells. */
export function viewportFor(area: Size, board: Size, [x, y]: Point): Viewport {
  const cellColumns = board.width * 2 <= area.width ? 2 : 1;
  const width = Math.floor(area.width / cellColumns);
  const { height } = area;
  return {
    width,
    height,
    cellColumns,
    origin: [firstShown(width, board.width, x), firstShown(height, board.height, y)],
  };
}
