import type { Point } from "../../../shared/rules/geometry.ts";
import type { GameMap, Tile } from "../../../shared/rules/map-text.ts";

export const MIRRORS = ["off", "sideways", "up-down", "both"] as const;
export type Mirror = (typeof MIRRORS)[number];

const MAX_UNDO_STEPS = 100;

export function blankMap(width: number, height: number): GameMap {
  return { width, height, tiles: new Array<Tile>(width * height).fill(".") };
}

/** The map with a straight line drawn on it, so that a fast stroke leaves no gaps. */
export function drawLine(
  map: GameMap,
  [x0, y0]: Point,
  [x1, y1]: Point,
  tile: Tile,
  mirror: Mirror,
): GameMap {
  const { width, height } = map;
  const tiles = [...map.tiles];
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
  for (let step = 0; step <= steps; step++) {
    const x = Math.round(x0 + ((x1 - x0) * step) / steps);
    const y = Math.round(y0 + ((y1 - y0) * step) / steps);
    const columns = mirror === "sideways" || mirror === "both" ? [x, width - 1 - x] : [x];
    const rows = mirror === "up-down" || mirror === "both" ? [y, height - 1 - y] : [y];
    for (const row of rows) for (const column of columns) tiles[row * width + column] = tile;
  }
  return { width, height, tiles };
}

export interface History {
  past: GameMap[];
  map: GameMap;
  future: GameMap[];
}

/** Replaces the map, as a step that can be undone. */
export function change({ past, map }: History, next: GameMap): History {
  return { past: [...past.slice(1 - MAX_UNDO_STEPS), map], map: next, future: [] };
}

export function undo(history: History): History {
  const { past, map, future } = history;
  const before = past.at(-1);
  return before ? { past: past.slice(0, -1), map: before, future: [map, ...future] } : history;
}

export function redo(history: History): History {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.map], map: next, future } : history;
}
