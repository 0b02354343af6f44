// Drawing portals. While it is being drawn, a portal may have only one end. The map's text leaves such ends out.

import {
  type GameMap,
  isPortalTile,
  PORTAL_TILES,
  type PortalTile,
  withoutLonePortals,
} from "../../../shared/rules/game-map.ts";
import { type Cell, type Point, toCell } from "../../../shared/rules/geometry.ts";
import { type Mirror, mirrorImages } from "./drawing.ts";

/** The ends that have no twin. */
export function loneEnds({ tiles }: GameMap): { cell: Cell; tile: PortalTile }[] {
  const paired = withoutLonePortals(tiles);
  return tiles.flatMap((tile, cell) => (isPortalTile(tile) && paired[cell] !== tile ? { cell, tile } : []));
}

/**
 * The map with a portal's end here. It completes a pair if one is waiting. Otherwise it starts one, whose twin is
 * its mirror image if the mirror is on. Returns `null` if every pair is in use.
 */
export function placePortal(map: GameMap, at: Point, mirror: Mirror): GameMap | null {
  const images = mirrorImages(map, at, loneEnds(map).length > 0 ? "off" : mirror);
  const tiles = [...map.tiles];
  for (const cell of images.map((point) => toCell(map, point))) {
    if (isPortalTile(tiles[cell])) continue;
    const tile = loneEnds({ ...map, tiles })[0]?.tile ?? PORTAL_TILES.find((each) => !tiles.includes(each));
    if (!tile) return null;
    tiles[cell] = tile;
  }
  return { ...map, tiles };
}

/** The portals that one map has and the next has not. */
export const lostPortals = (before: GameMap, after: GameMap): PortalTile[] =>
  PORTAL_TILES.filter((tile) => before.tiles.includes(tile) && !after.tiles.includes(tile));
