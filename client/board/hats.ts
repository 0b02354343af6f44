import { signal } from "@preact/signals";
import type { Hat } from "../../shared/protocol/constants.ts";
import type { Point } from "../../shared/rules/geometry.ts";
import type { HatShape } from "./hat-shapes.ts";
import { type RenderContext, toPixels } from "./render-context.ts";

/** In cells. A hat hides only about half of the cell above its head, so nothing can lurk behind one. */
export const HAT = { size: 1, rise: 1.08 };

const shapes = signal<Record<Hat, HatShape> | null>(null);
let wasAsked = false;

async function fetchShapes(): Promise<void> {
  wasAsked = true;
  shapes.value = (await import("./hat-shapes.ts")).HAT_SHAPES;
}

/** The shapes are fetched when the first hat is seen. Until they have come, every head is bare. */
export function shapeOf(hat: Hat): HatShape {
  if (!wasAsked) fetchShapes().catch(() => {});
  return shapes.value?.[hat] ?? [];
}

/** Paints a hat on top of a head. It stays upright, whichever way the snake goes. */
export function paintHat(render: RenderContext, head: Point, hat: Hat): void {
  const { context, projection } = render;
  const size = HAT.size * projection.cell;
  const [x, y] = toPixels(render, head);
  const [left, top] = [x - size / 2, y - HAT.rise * projection.cell];
  context.setTransform(size / 24, 0, 0, size / 24, left, top);
  for (const [outline, fillStyle] of shapeOf(hat)) {
    const path = new Path2D(outline);
    Object.assign(context, { fillStyle, strokeStyle: "#10202a", lineWidth: 2 });
    context.stroke(path);
    context.fill(path);
  }
  context.resetTransform();
}
