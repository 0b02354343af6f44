import type { Size } from "../../shared/rules/geometry.ts";
import type { Projection } from "./camera.ts";
import type { BoardColours } from "./palette.ts";

/** What every part of a frame is painted with. */
export interface RenderContext {
  context: CanvasRenderingContext2D;
  projection: Projection;
  board: Size;
  colours: BoardColours;
  now: number;
  /** Whether the player asked for reduced motion. */
  still: boolean;
}

export const FULL_CIRCLE = 2 * Math.PI;

/** Sets the canvas's coordinates so that one unit is a cell, and whole numbers are cell centres. */
export function drawInCells({ context, projection }: RenderContext): void {
  context.setTransform(
    projection.cell,
    0,
    0,
    projection.cell,
    projection.left + projection.cell / 2,
    projection.top + projection.cell / 2,
  );
}

export function drawInPixels({ context }: RenderContext): void {
  context.resetTransform();
}

export function addCircle(path: CanvasPath, x: number, y: number, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, FULL_CIRCLE);
}

export function createSprite(
  width: number,
  height: number,
  paint: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paint(canvas.getContext("2d") as CanvasRenderingContext2D);
  return canvas;
}

const MAX_CACHED = 200;

/** A cache for what is slow to make, such as text. When it is full, it is emptied. */
export function createCache<T>(): (key: string, make: () => T) => T {
  const kept = new Map<string, T>();
  return (key, make) => {
    if (!kept.has(key)) {
      if (kept.size >= MAX_CACHED) kept.clear();
      kept.set(key, make());
    }
    return kept.get(key) as T;
  };
}
