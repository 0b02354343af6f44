import { type Cell, OFF_BOARD, ringCount, ringOf } from "./geometry.ts";
import type { Settings } from "./settings.ts";
import { OBSTACLE, type Terrain, WALL } from "./terrain.ts";

/** What a head dies of on this cell, snakes aside. */
export function hazardAt(terrain: Terrain, closedRings: number, cell: Cell): "wall" | "obstacle" | null {
  if (cell === OFF_BOARD || terrain.ground[cell] === WALL) return "wall";
  if (closedRings > 0 && ringOf(terrain, cell) < closedRings) return "wall";
  return terrain.ground[cell] === OBSTACLE ? "obstacle" : null;
}

/** The time into a round at which the next ring becomes wall; infinite if none will. */
export function nextRingClosesAtMs(settings: Settings, closedRings: number): number {
  if (settings.wallsCloseAfterMs === null || closedRings >= ringCount(settings)) return Infinity;
  return settings.wallsCloseAfterMs + closedRings * settings.wallsCloseEveryMs;
}
