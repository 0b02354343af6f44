import type { Point } from "../../shared/rules/geometry.ts";
import type { PortalSurface } from "../../shared/rules/portals.ts";
import type { Projection } from "./camera.ts";
import type { BoardColours } from "./palette.ts";
import type { Box } from "./region.ts";

/** What every part of a frame is painted with. */
export interface RenderContext {
  context: CanvasRenderingContext2D;
  projection: Projection;
  board: PortalSurface;
  colours: BoardColours;
  retro?: boolean;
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

/** The centre of a cell in pixels. A point past a wrapping edge is taken to the other side. */
export function toPixels({ projection, board }: RenderContext, [x, y]: Point): Point {
  const onBoard = (value: number, side: number): number => (value + 0.5 + side) % side;
  return [
    projection.left + onBoard(x, board.width) * projection.cell,
    projection.top + onBoard(y, board.height) * projection.cell,
  ];
}

/** The square that reaches this many cells each way from a point on the board. */
export function boxOfCell(
  { projection: { cell, left, top } }: RenderContext,
  [x, y]: Point,
  reach: number,
): Box {
  return [
    left + (x + 0.5 - reach) * cell,
    top + (y + 0.5 - reach) * cell,
    2 * reach * cell,
    2 * reach * cell,
  ];
}

export function addCircle(path: CanvasPath, x: number, y: number, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, FULL_CIRCLE);
}

let generation = 0;

/** Goes up whenever what was painted ahead can no longer be trusted. Whatever keeps a sprite must watch it. */
export const spriteGeneration = (): number => generation;

export function forgetSprites(): void {
  generation++;
}

export function createSprite(
  width: number,
  height: number,
  paint: (context: CanvasRenderingContext2D) => void,
  settings?: CanvasRenderingContext2DSettings,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // A browser that is short of memory, or whose graphics driver restarts, may empty any canvas.
  canvas.addEventListener("contextrestored", forgetSprites);
  paint(canvas.getContext("2d", settings) as CanvasRenderingContext2D);
  return canvas;
}

const MAX_CACHED = 200;

/** A cache for what is slow to make, such as text. When it is full, it is emptied. */
export function createCache<T>(): (key: string, make: () => T) => T {
  const kept = new Map<string, T>();
  let keptSince = generation;
  return (key, make) => {
    if (keptSince !== generation) kept.clear();
    keptSince = generation;
    if (!kept.has(key)) {
      if (kept.size >= MAX_CACHED) kept.clear();
      kept.set(key, make());
    }
    return kept.get(key) as T;
  };
}
