import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import { contains, type Point, toCell } from "../../../shared/rules/geometry.ts";
import type { Terrain } from "../../../shared/rules/terrain.ts";
import { hazardAt } from "../../../shared/rules/terrain.ts";
import { BOARD_COLOURS, HEAD_GLYPHS, lookOf, MARKINGS, SNAKE_COLOURS } from "../../board/palette.ts";
import type { Grid, Ink } from "./grid.ts";
import type { Viewport } from "./viewport.ts";

const WALL: Ink = { colour: BOARD_COLOURS.retro.wall };
const FOOD: Ink = { colour: BOARD_COLOURS.retro.food, bold: true };

export const inkOf = (owner: Parameters<typeof lookOf>[0]): Ink => ({
  colour: SNAKE_COLOURS[lookOf(owner).colour],
});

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
  { closedRings, food, snakes }: Snapshot,
  own: SnakeSnapshot | undefined,
): void {
  const { origin, cellColumns } = viewport;
  const put = ([x, y]: Point, glyphs: string, ink: Ink): void => {
    const at: Point = [x - origin[0], y - origin[1]];
    if (contains(viewport, at)) grid.write(at[0] * cellColumns, at[1], glyphs.slice(0, cellColumns), ink);
  };

  for (let y = origin[1]; y < origin[1] + viewport.height; y++) {
    for (let x = origin[0]; x < origin[0] + viewport.width; x++) {
      const glyph = groundAt(terrain, closedRings, [x, y]);
      if (glyph) put([x, y], glyph.repeat(2), WALL);
    }
  }
  for (const point of food) put(point, cellColumns === 2 ? "()" : "*", FOOD);

  for (const snake of [...snakes.filter(({ id }) => id !== own?.id), ...(own ? [own] : [])]) {
    // Inverse marks the player's own snake even where there is no colour.
    const ink = { ...inkOf(snake), inverse: snake === own };
    const [head, ...rest] = snake.body;
    for (const point of rest) put(point, (MARKINGS[lookOf(snake).pattern]?.glyph ?? "o").repeat(2), ink);
    if (head)
      put(head, (snake.direction ? HEAD_GLYPHS[snake.direction] : "@").repeat(2), { ...ink, bold: true });
  }
}
