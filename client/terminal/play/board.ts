import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import { isGhostly } from "../../../shared/rules/effects.ts";
import { contains, type Point, type Size, toCell, toPoint, VECTORS } from "../../../shared/rules/geometry.ts";
import { isOpen } from "../../../shared/rules/portals.ts";
import { hazardAt, type Terrain } from "../../../shared/rules/terrain.ts";
import { BOARD_COLOURS, HEAD_GLYPHS, portalColour } from "../../board/palette.ts";
import { PICKUP_ICONS } from "../../board/pickup-icons.ts";
import type { GroundMark } from "../../games/mode-text.ts";
import { bodyGlyphOf, colourOf } from "../../games/text.ts";
import { type DrawnSnake, gap, offset } from "../../session/view.ts";
import type { Grid, Ink } from "./grid.ts";

export interface Viewport extends Size {
  /** Characters to a cell. Two make a cell about square. */
  cellColumns: 1 | 2;
  /** The cell at the screen's top left; negative where there is a margin. */
  origin: Point;
}

/**
 * The first cell in sight along one axis, where the screen has `space` for that many cells. The border lies at -1
 * and at `side`. If the board only just fits, the border is left out.
 */
function firstShown(space: number, side: number, focus: number): number {
  if (side <= space) return Math.floor((side - space) / 2);
  return Math.max(-1, Math.min(side + 1 - space, focus - Math.floor(space / 2)));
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

const WALL: Ink = { colour: BOARD_COLOURS.retro.wall };
const FINALE_WALL: Ink = { colour: BOARD_COLOURS.retro.warning, inverse: true };
const FOOD: Ink = { colour: BOARD_COLOURS.retro.food, bold: true };

export const inkOf = (owner: Parameters<typeof colourOf>[0]): Ink => ({ colour: colourOf(owner) });

function groundAt(terrain: Terrain, closedRings: number, point: Point): string | null {
  if (contains(terrain, point)) return hazardAt(terrain, closedRings, toCell(terrain, point)) && "#";
  const withBorder = { width: terrain.width + 2, height: terrain.height + 2 };
  if (!contains(withBorder, [point[0] + 1, point[1] + 1])) return null;
  return terrain.edges === "wrap" ? "." : "#";
}

export function drawBoard(
  grid: Grid,
  viewport: Viewport,
  terrain: Terrain,
  { closedRings, food, items, snakes }: Snapshot,
  own: SnakeSnapshot | undefined,
  { marks, isFinale }: { marks: readonly GroundMark[]; isFinale: boolean },
): void {
  const { origin, cellColumns } = viewport;
  const put = ([x, y]: Point, glyphs: string, ink: Ink): void => {
    const at: Point = [x - origin[0], y - origin[1]];
    if (contains(viewport, at)) grid.write(at[0] * cellColumns, at[1], glyphs.slice(0, cellColumns), ink);
  };

  for (const { glyph, cells, ...ink } of marks) for (const point of cells) put(point, glyph.repeat(2), ink);
  for (let y = origin[1]; y < origin[1] + viewport.height; y++) {
    for (let x = origin[0]; x < origin[0] + viewport.width; x++) {
      const glyph = groundAt(terrain, closedRings, [x, y]);
      if (glyph) put([x, y], glyph.repeat(2), isFinale ? FINALE_WALL : WALL);
    }
  }
  for (const point of food) put(point, cellColumns === 2 ? "()" : "*", FOOD);
  // Pickups and portals are inverted, so that no snake's pattern can be taken for one.
  for (const { cell, kind } of items) {
    const { glyph, colour } = PICKUP_ICONS[kind];
    put(cell, `${glyph} `, { colour, bold: true, inverse: true });
  }

  for (const snake of [...snakes.filter(({ id }) => id !== own?.id), ...(own ? [own] : [])]) {
    // Inverse marks the player's own snake even where there is no colour.
    const ink = { ...inkOf(snake), inverse: snake === own };
    const [head, ...rest] = snake.body;
    const glyph = isGhostly(snake) ? ":" : bodyGlyphOf(snake);
    for (const point of rest) put(point, glyph.repeat(2), ink);
    if (head)
      put(head, (snake.direction ? HEAD_GLYPHS[snake.direction] : "@").repeat(2), { ...ink, bold: true });
  }
  for (const portal of terrain.portals.filter((each) => isOpen(terrain, each, closedRings))) {
    const ink = { colour: portalColour(portal.label), bold: true, inverse: true };
    put(toPoint(terrain, portal.cell), cellColumns === 2 ? `@${portal.label}` : `${portal.label}`, ink);
  }
}

/**
 * A snake's head and tail are moved this far ahead before they are rounded to a cell. It is just under half a cell,
 * so that a point on a cell's centre stays in that cell.
 */
const LEAN = 0.49;

/**
 * A gliding snake as whole cells, head first. Each end is put in the cell that it is gliding into,
 * because that is the cell from which a key pressed now turns the snake.
 */
export function cellsOf(size: Size, { points, facing, snake }: DrawnSnake): Point[] {
  const headings = [facing, snake.lastMove].flatMap((direction) => (direction ? [VECTORS[direction]] : []));
  return points.map((point, index) => {
    const [behind, ahead] = index === 0 ? [points[1] ?? point, point] : [point, points[index - 1] as Point];
    // The way from one end of a portal to the other says nothing of where the snake is heading.
    const along: Point = gap(size, behind, ahead) > 1.01 ? [0, 0] : offset(size, behind, ahead);
    const isEnd = index === 0 || index === points.length - 1;
    const snap = (axis: 0 | 1, side: number): number => {
      // A snake of one cell has no length to show which way it glides.
      const motion = [along, ...headings].find((vector) => Math.abs(vector[axis]) > 0.001)?.[axis] ?? 0;
      return (Math.round(point[axis] + (isEnd ? Math.sign(motion) * LEAN : 0)) + side) % side;
    };
    return [snap(0, size.width), snap(1, size.height)];
  });
}
