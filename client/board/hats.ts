// What a snake wears on its head. It stays upright, whichever way the snake goes.
import type { Hat } from "../../shared/protocol/constants.ts";
import type { Point } from "../../shared/rules/geometry.ts";
import { CROWN_PATH } from "../ui/icon.tsx";
import { type RenderContext, toPixels } from "./render-context.ts";

/** SVG paths with their colours, back to front, in a square of 24. The brim is near its foot. */
type Shape = readonly (readonly [path: string, fill: string])[];

/** No two have the same outline, so they can be told apart without their colours. */
export const HAT_SHAPES: Record<Hat, Shape> = {
  party: [
    ["M6 22l6-16 6 16z", "#ff6fb5"],
    ["M8.6 15l8.2 4-1.6-4.4-5.3-2.8z", "#fff"],
    ["M12 1.5a2.6 2.6 0 1 0 .01 0z", "#ffd54a"],
  ],
  bow: [
    ["M12 17L2 10v12zM12 17l10-7v12z", "#ff4d6d"],
    ["M12 14a3 3 0 1 0 .01 0z", "#ffd0da"],
  ],
  cap: [
    ["M2 21c0-14 15-14 15 0z", "#3d8bff"],
    ["M10 18h9q4 0 4 4H10z", "#fff"],
  ],
  cowboy: [
    ["M6 19L8 8l4 2 4-2 2 11z", "#c98a4b"],
    ["M1 14q3 4 11 4t11-4q0 8-11 8T1 14z", "#9a6130"],
  ],
  viking: [
    ["M7 19Q-1 16 2 5q1 7 7 9zM17 19q8-3 5-14-1 7-7 9z", "#fff3d6"],
    ["M5 22c0-15 14-15 14 0z", "#9fb1bd"],
  ],
  wizard: [
    ["M6 19L11 3l9 2-5 2 3 12z", "#8257e6"],
    ["M1 22q11-9 22 0z", "#6740c4"],
    ["M12.3 9l2.4 3.4-2.4 3.4-2.4-3.4z", "#ffd54a"],
  ],
  sprout: [
    ["M10.8 22V13h2.4v9z", "#4c9a2a"],
    ["M12 15Q2 17 2 7q10-1 10 8zM12 13q0-10 10-9 0 10-10 9z", "#8fe04a"],
  ],
  chef: [
    ["M7 18v-4C-1 13 2 3 8 6c1-5 7-5 8 0 6-3 9 7 1 8v4z", "#fff"],
    ["M7 18h10v4H7z", "#dfe7ec"],
  ],
  top: [
    ["M6 3h12l-1 16h5v3H2v-3h5z", "#55606e"],
    ["M6.8 14.5h10.4L17 19H7z", "#ffd54a"],
  ],
};

/** In cells. A hat hides only about half of the cell above its head, so nothing can lurk behind one. */
export const HAT = { size: 1, rise: 1.08 };
const MIN_CROWN_CSS = 22;

/** `size` is the shape's width, and `rise` how far its top is above the middle of the head. Both are in pixels. */
function paintOnHead(
  render: RenderContext,
  head: Point,
  shape: Shape,
  { size, rise, lineWidth }: { size: number; rise: number; lineWidth: number },
): void {
  const { context } = render;
  const [x, y] = toPixels(render, head);
  context.setTransform(size / 24, 0, 0, size / 24, x - size / 2, y - rise);
  for (const [outline, fillStyle] of shape) {
    const path = new Path2D(outline);
    Object.assign(context, { fillStyle, strokeStyle: "#10202a", lineWidth });
    context.stroke(path);
    context.fill(path);
  }
  context.resetTransform();
}

export function paintHat(render: RenderContext, head: Point, hat: Hat): void {
  const { cell } = render.projection;
  paintOnHead(render, head, HAT_SHAPES[hat], { size: HAT.size * cell, rise: HAT.rise * cell, lineWidth: 2 });
}

const PENNANT: Shape = [
  ["M11 24V2h2v22z", "#fff"],
  ["M13 2l11 5.5L13 13z", "#ffd54a"],
];

/** The leader's mark. It flies above any hat. */
export function paintPennant(render: RenderContext, head: Point, overHat: boolean): void {
  const { cell, ratio } = render.projection;
  const size = Math.max(1.1 * cell, MIN_CROWN_CSS * ratio);
  paintOnHead(render, head, PENNANT, { size, rise: (overHat ? 0.8 : 0.35) * cell + size, lineWidth: 3 });
}

export function paintCrown(render: RenderContext, head: Point): void {
  const { cell, ratio } = render.projection;
  const size = Math.max(1.15 * cell, MIN_CROWN_CSS * ratio);
  paintOnHead(render, head, [[CROWN_PATH, "#ffd54a"]], {
    size,
    rise: 0.25 * cell + 0.8 * size,
    lineWidth: 3,
  });
}
