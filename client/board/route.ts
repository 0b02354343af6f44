import { type Point, toCell, VECTORS } from "../../shared/rules/geometry.ts";
import { moveBetween } from "../../shared/rules/portals.ts";
import { addCircle, drawInCells, type RenderContext } from "./render-context.ts";

const INK = "#7dff6b";

/** Marks a way across the board: a ring where it starts, an arrow for its first move, and dots for the rest. */
export function paintRoute(render: RenderContext, [from, to, ...rest]: readonly Point[] = []): void {
  if (!from || !to) return;
  const { context, board, colours } = render;
  const [x, y] = from;
  const move = moveBetween(board, toCell(board, from), toCell(board, to));
  const [dx, dy] = move ? VECTORS[move] : [0, 0];
  const marks = new Path2D();
  addCircle(marks, x, y, 0.62);
  const at = (ahead: number, aside: number): Point => [
    x + dx * ahead - dy * aside,
    y + dy * ahead + dx * aside,
  ];
  marks.addPath(new Path2D(`M${at(0.62, 0)}L${at(1.4, 0)}M${at(1, 0.4)}L${at(1.4, 0)}L${at(1, -0.4)}`));
  for (const point of rest) addCircle(marks, ...point, 0.07);

  drawInCells(render);
  for (const [ink, width] of [
    [colours.outline, 0.42],
    [INK, 0.24],
  ] as const) {
    context.strokeStyle = ink;
    context.lineWidth = width;
    context.stroke(marks);
  }
}
