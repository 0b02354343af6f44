import type { Size } from "../../shared/rules/geometry.ts";
import type { Lens } from "./camera.ts";
import type { BoardColours } from "./palette.ts";

/** What every part of a frame is painted with. */
export interface Brush {
  context: CanvasRenderingContext2D;
  lens: Lens;
  board: Size;
  colours: BoardColours;
  now: number;
  /** The player asked for reduced motion. */
  still: boolean;
}

export const TURN = 2 * Math.PI;

/** From here on, a unit is a cell and whole numbers are cell centres. */
export function drawInCells({ context, lens }: Brush): void {
  context.setTransform(lens.cell, 0, 0, lens.cell, lens.left + lens.cell / 2, lens.top + lens.cell / 2);
}

export function drawInPixels({ context }: Brush): void {
  context.resetTransform();
}

export function addCircle(path: CanvasPath, x: number, y: number, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, TURN);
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

/** Keeps what is slow to make, such as text. When full, it starts again. */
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
