// A map as it is drawn: lines, mirrors, undoing, and how many snakes it holds.

import type { GameMap, Tile } from "../../../shared/rules/game-map.ts";
import type { Point, Size } from "../../../shared/rules/geometry.ts";
import { DEFAULT_PRESET, PRESETS } from "../../../shared/rules/presets.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { floorPerSeat } from "../../../shared/rules/starts.ts";
import type { Terrain } from "../../../shared/rules/terrain.ts";

export const MIRRORS = ["off", "sideways", "up-down", "both"] as const;
export type Mirror = (typeof MIRRORS)[number];

const MAX_UNDO_STEPS = 100;

export function blankMap(width: number, height: number): GameMap {
  return { width, height, tiles: new Array<Tile>(width * height).fill(".") };
}

/** A point and its mirror images. With both mirrors on, each is followed by the one opposite it. */
export function mirrorImages({ width, height }: Size, [x, y]: Point, mirror: Mirror): Point[] {
  const farX = mirror === "sideways" || mirror === "both" ? width - 1 - x : x;
  const farY = mirror === "up-down" || mirror === "both" ? height - 1 - y : y;
  return [
    [x, y],
    [farX, farY],
    [farX, y],
    [x, farY],
  ];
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
    for (const [column, row] of mirrorImages(map, [x, y], mirror)) tiles[row * width + column] = tile;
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

export type Seats = Partial<Pick<Settings, "maxPlayers" | "bots">>;

/**
 * What a new room must change to play on this map: no more seats than its floor holds, and no more computer snakes
 * than leave its host a seat and a start. With more snakes than starts, the starts would not be used.
 */
export function seatsFor({ floorCount, starts }: Terrain): Seats {
  const usual = PRESETS[DEFAULT_PRESET].settings;
  const maxPlayers = Math.max(1, Math.floor(floorCount / floorPerSeat(usual.startLength)));
  const bots = Math.min(maxPlayers, starts.length || Infinity) - 1;
  return { ...(maxPlayers < usual.maxPlayers && { maxPlayers }), ...(bots < usual.bots && { bots }) };
}
