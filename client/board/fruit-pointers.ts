// Arrows at the canvas's edge that point to fruit, or to a game's own places, when they are out of sight.
import type { Point, Size } from "../../shared/rules/geometry.ts";
import { paintApple } from "./ground.ts";
import { addCircle, drawInPixels, type RenderContext } from "./render-context.ts";

/** Only this many fruit, the nearest, can have a pointer. So a board with plenty in sight has none. */
const NEAREST = 3;
const RADIUS_CSS = 11;

interface Pointer {
  at: Point;
  angle: number;
}

/** Where the pointers go, `inset` from the edge. Everything is in pixels. */
export function pointersTo(fruit: readonly Point[], { width, height }: Size, inset: number): Pointer[] {
  const [midX, midY] = [width / 2, height / 2];
  // Above 1, a fruit is out of sight.
  const farness = ([x, y]: Point): number => Math.max(Math.abs(x / midX - 1), Math.abs(y / midY - 1));
  return [...fruit]
    .sort((a, b) => farness(a) - farness(b))
    .slice(0, NEAREST)
    .filter((point) => farness(point) > 1)
    .map(([x, y]) => {
      // A pointer stays in its fruit's row or column, so that a player can line up with it.
      const within = (value: number, side: number): number => Math.max(inset, Math.min(side - inset, value));
      const at: Point = [within(x, width), within(y, height)];
      return { at, angle: Math.atan2(y - at[1], x - at[0]) };
    });
}

/** A place may lie past a wrapping edge. `paintIcon` works in pixels. Without it, each pointer shows an apple. */
export function paintFruitPointers(
  render: RenderContext,
  food: readonly Point[],
  paintIcon = paintApple,
): void {
  const { context, projection, colours } = render;
  const radius = Math.round(RADIUS_CSS * projection.ratio);
  const { left, top, cell } = projection;
  const fruit = food.map(([x, y]): Point => [left + (x + 0.5) * cell, top + (y + 0.5) * cell]);
  for (const { at, angle } of pointersTo(fruit, context.canvas, 2 * radius)) {
    const [x, y] = at;
    context.setTransform(radius, 0, 0, radius, x, y);
    context.rotate(angle);
    const pin = new Path2D("M.5 -.86L1.8 0L.5 .86z");
    addCircle(pin, 0, 0, 1);
    Object.assign(context, { fillStyle: colours.own, strokeStyle: colours.outline, lineWidth: 0.2 });
    context.stroke(pin);
    context.fill(pin);
    drawInPixels(render);
    paintIcon(render, at, Math.round(1.5 * radius));
  }
}
