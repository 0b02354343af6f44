import type { Point } from "../../shared/rules/geometry.ts";
import { type RenderContext, toPixels } from "./render-context.ts";

/** An SVG path in a square of 24. */
export const CROWN_PATH = "M4 19L2 7l6 5 4-8 4 8 6-5-2 12z";
const MIN_CROWN_CSS = 22;

/** Paints a crown on top of a head. It stays upright, whichever way the snake goes. */
export function paintCrown(render: RenderContext, head: Point): void {
  const { context, projection } = render;
  const size = Math.max(1.15 * projection.cell, MIN_CROWN_CSS * projection.ratio);
  const [x, y] = toPixels(render, head);
  const [left, top] = [x - size / 2, y - 0.25 * projection.cell - 0.8 * size];
  const path = new Path2D(CROWN_PATH);
  context.setTransform(size / 24, 0, 0, size / 24, left, top);
  Object.assign(context, { fillStyle: "#ffd54a", strokeStyle: "#10202a", lineWidth: 3 });
  context.stroke(path);
  context.fill(path);
  context.resetTransform();
}
