// Battlesnake's HTTP API, version 1. Its directions are ours; only its y runs the other way.
import type { Point, Size } from "../rules/geometry.ts";

export const API_VERSION = "1";
/** Also the hazard damage that no snake survives. */
export const FULL_HEALTH = 100;

/** From the bottom left, y growing upward. */
export interface Coord {
  x: number;
  y: number;
}

export function toCoord({ height }: Size, [x, y]: Point): Coord {
  return { x, y: height - 1 - y };
}

export function fromCoord({ height }: Size, { x, y }: Coord): Point {
  return [x, height - 1 - y];
}
