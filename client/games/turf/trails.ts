// A trail is a line of stitches, so that it looks easy to cut and nothing like land.
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { type Point, VECTORS } from "../../../shared/rules/geometry.ts";
import type { ModeScene } from "../../board/mode-art.tsx";
import { skinOf } from "../../board/palette.ts";
import type { RenderContext } from "../../board/render-context.ts";
import { type DrawnSnake, samePoint } from "../../session/view.ts";
import { holdersIn, sideOf, trailOf } from "./sides.ts";

/** The cells that a snake which is drawn ahead of the snapshot will have added to its trail. */
export function foreseenTrail(snapshot: Snapshot, { snake, way = [] }: DrawnSnake): Point[] {
  if (way.length === 0) return [];
  const shown = snapshot.snakes.find(({ id }) => id === snake.id);
  // A side with no land leaves no trail.
  if (!snapshot.snakes.some((each) => sideOf(each) === sideOf(snake) && each.score > 0)) return [];
  const holderAt = holdersIn(snapshot);
  const ahead = way.slice(way.findIndex((cell) => samePoint(cell, shown?.body[0])) + 1);
  return ahead.filter((cell) => holderAt(...cell) !== sideOf(snake));
}

/** From the edge of a snake's land to its head, wherever that is drawn. */
export function lineOf(snapshot: Snapshot, drawn: DrawnSnake): Point[] {
  const cells = [...trailOf(snapshot, drawn.snake.id), ...foreseenTrail(snapshot, drawn)];
  const [first] = cells;
  if (!first) return [];
  const holderAt = holdersIn(snapshot);
  const [x, y] = first;
  const home = Object.values(VECTORS).find(([dx, dy]) => holderAt(x + dx, y + dy) === sideOf(drawn.snake));
  // The head is still on its way into the last cell.
  const line = [...cells.slice(0, -1), drawn.points[0] as Point];
  return home ? [[x + 0.6 * home[0], y + 0.6 * home[1]], ...line] : line;
}

/** The path breaks at a portal or an edge, and has a point only where it turns. */
function pathOf(line: readonly Point[]): Path2D {
  const path = new Path2D();
  const joins = (a: Point | undefined, b: Point | undefined): boolean =>
    !!a && !!b && Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) < 1.01;
  line.forEach((point, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    if (!joins(before, point)) path.moveTo(point[0] - 0.01, point[1]);
    const isMidway = joins(before, point) && joins(point, after);
    if (!isMidway || (before?.[0] !== after?.[0] && before?.[1] !== after?.[1])) path.lineTo(...point);
  });
  return path;
}

export function paintTrails({ context, colours }: RenderContext, { view, own }: ModeScene): void {
  for (const drawn of view.snakes) {
    const line = lineOf(view.snapshot, drawn);
    if (line.length === 0) continue;
    const [path, colour, isOwn] = [pathOf(line), skinOf(drawn.snake), own.has(drawn.snake.id)];
    const stroke = (strokeStyle: string, lineWidth: number, dash: number[], lineDashOffset = 0): void => {
      Object.assign(context, { strokeStyle, lineWidth, lineDashOffset });
      context.setLineDash(dash);
      context.stroke(path);
    };
    context.lineCap = "square";
    stroke(colour + (isOwn ? "80" : "48"), 0.72, []);
    context.lineCap = "butt";
    stroke(colours.outline, 0.42, [0.68, 0.32], 0.24);
    stroke(isOwn ? colours.own : colour, 0.26, [0.52, 0.48], 0.16);
  }
  context.setLineDash([]);
}
