import { centreMap, isPortalTile, unformatMap, withoutLonePortals } from "./game-map.ts";
import { type Cell, DIRECTIONS, OFF_BOARD, ringCells, ringCount, ringOf } from "./geometry.ts";
import { nextCell, type Portal, type PortalSurface } from "./portals.ts";
import type { Settings } from "./settings.ts";

export const FLOOR = 0;
const WALL = 1;
const OBSTACLE = 2;
/** Floor that no start connects to. Nothing is ever placed there. */
export const POCKET = 3;
export const PORTAL = 4;

/** The part of a board that no game changes. */
export interface Terrain extends PortalSurface {
  /** One of the kinds above for each cell. */
  readonly ground: Uint8Array;
  /** The map's own start cells, if it has any. */
  readonly starts: readonly Cell[];
  readonly floorCount: number;
}

export type TerrainSettings = Pick<Settings, "width" | "height" | "edges" | "wallRing" | "map">;

/** Turns every pocket cell that connects to the seeds into floor, and lists them. */
function flood(surface: PortalSurface, ground: Uint8Array, seeds: readonly Cell[]): Cell[] {
  const region = [...seeds];
  for (const seed of seeds) ground[seed] = FLOOR;
  for (const cell of region) {
    for (const direction of DIRECTIONS) {
      const next = nextCell(surface, cell, direction);
      if (next === OFF_BOARD || ground[next] !== POCKET) continue;
      ground[next] = FLOOR;
      region.push(next);
    }
  }
  return region;
}

function largestRegion(surface: PortalSurface, ground: Uint8Array): Cell[] {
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
  const portals: Portal[] = [];
  const surface = { width, height, edges, portals };
  const ground = new Uint8Array(width * height).fill(POCKET);
  if (wallRing) for (const cell of ringCells(surface, 0)) ground[cell] = WALL;

  const starts: Cell[] = [];
  const drawn = map === null ? [] : centreMap(unformatMap(map), surface).tiles;
  const tiles = withoutLonePortals(drawn.map((tile, cell) => (ground[cell] === WALL ? "." : tile)));
  tiles.forEach((tile, cell) => {
    if (tile === "#") ground[cell] = OBSTACLE;
    if (tile === "S") starts.push(cell);
    if (!isPortalTile(tile)) return;
    ground[cell] = PORTAL;
    portals.push({ cell, twin: tiles.indexOf(tile) + tiles.lastIndexOf(tile) - cell, label: Number(tile) });
  });

  const floor = flood(surface, ground, starts.length > 0 ? starts : largestRegion(surface, ground));
  return { width, height, edges, portals, ground, starts, floorCount: floor.length };
}

/** What a head would hit on this cell, leaving snakes out; `null` for floor. A move ends on a portal only if it is shut. */
export function hazardAt(terrain: Terrain, closedRings: number, cell: Cell): "wall" | "obstacle" | null {
  if (cell === OFF_BOARD || terrain.ground[cell] === WALL || terrain.ground[cell] === PORTAL) return "wall";
  if (closedRings > 0 && ringOf(terrain, cell) < closedRings) return "wall";
  return terrain.ground[cell] === OBSTACLE ? "obstacle" : null;
}

/** For how long players are warned that a ring will close. */
export const WALL_WARNING_MS = 2500;

/** The time into a round at which the next ring becomes wall; infinite if none will. */
export function nextRingClosesAtMs(settings: Settings, closedRings: number): number {
  if (settings.wallsCloseAfterMs === null || closedRings >= ringCount(settings)) return Infinity;
  return settings.wallsCloseAfterMs + closedRings * settings.wallsCloseEveryMs;
}
