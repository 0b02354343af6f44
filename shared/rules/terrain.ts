import {
  type Cell,
  DIRECTIONS,
  neighbour,
  OFF_BOARD,
  ringCells,
  ringCount,
  ringOf,
  type Surface,
} from "./geometry.ts";
import { centreMap, parseMap } from "./map-text.ts";
import type { Settings } from "./settings.ts";

export const FLOOR = 0;
const WALL = 1;
const OBSTACLE = 2;
/** Floor that no start connects to. Nothing is ever placed there. */
export const POCKET = 3;

/** The part of a board that no game changes. */
export interface Terrain extends Surface {
  /** One of the kinds above for each cell. */
  readonly ground: Uint8Array;
  /** The map's own start cells, if it has any. */
  readonly starts: readonly Cell[];
  readonly floorCount: number;
}

export type TerrainSettings = Pick<Settings, "width" | "height" | "edges" | "wallRing" | "map">;

/** Turns every pocket cell that connects to the seeds into floor, and lists them. */
function flood(surface: Surface, ground: Uint8Array, seeds: readonly Cell[]): Cell[] {
  const region = [...seeds];
  for (const seed of seeds) ground[seed] = FLOOR;
  for (const cell of region) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(surface, cell, direction);
      if (next === OFF_BOARD || ground[next] !== POCKET) continue;
      ground[next] = FLOOR;
      region.push(next);
    }
  }
  return region;
}

function largestRegion(surface: Surface, ground: Uint8Array): Cell[] {
  const scratch = ground.slice();
  let largest: Cell[] = [];
  for (let cell = 0; cell < scratch.length; cell++) {
    if (scratch[cell] !== POCKET) continue;
    const region = flood(surface, scratch, [cell]);
    if (region.length > largest.length) largest = region;
  }
  return largest;
}

export function createTerrain({ width, height, edges, wallRing, map }: TerrainSettings): Terrain {
  const surface = { width, height, edges };
  const ground = new Uint8Array(width * height).fill(POCKET);
  if (wallRing) for (const cell of ringCells(surface, 0)) ground[cell] = WALL;

  const starts: Cell[] = [];
  const tiles = map === null ? [] : centreMap(parseMap(map), surface).tiles;
  tiles.forEach((tile, cell) => {
    if (ground[cell] === WALL) return;
    if (tile === "#") ground[cell] = OBSTACLE;
    if (tile === "S") starts.push(cell);
  });

  const floor = flood(surface, ground, starts.length > 0 ? starts : largestRegion(surface, ground));
  return { width, height, edges, ground, starts, floorCount: floor.length };
}

/** What a head would hit on this cell, leaving snakes out; `null` for floor. */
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
