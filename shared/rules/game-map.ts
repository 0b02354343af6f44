// A map as a grid of tiles. Reading one as people write it is in `map-text.ts`.
import { type Size, toPoint } from "./geometry.ts";

/** Each of these marks the two ends of one portal. */
export const PORTAL_TILES = ["1", "2", "3", "4", "5", "6", "7", "8", "9"] as const;
export type PortalTile = (typeof PORTAL_TILES)[number];
export type Tile = "." | "#" | "S" | PortalTile;

export const isPortalTile = (tile: Tile | undefined): tile is PortalTile =>
  tile !== undefined && tile >= "1" && tile <= "9";

export interface GameMap extends Size {
  /** Row by row, from the top left. */
  readonly tiles: readonly Tile[];
}

/** The reverse of `formatMap`. It checks nothing, since settings hold a map in no other form. */
export function unformatMap(text: string): GameMap {
  const rows = text.split("\n");
  const tiles = [...rows.join("")] as Tile[];
  return { width: tiles.length / rows.length, height: rows.length, tiles };
}

export function formatMap({ width, height, tiles }: GameMap): string {
  return Array.from({ length: height }, (_, y) => tiles.slice(y * width, (y + 1) * width).join("")).join(
    "\n",
  );
}

/** The tiles with floor in place of any portal that has lost its other end. */
export function withoutLonePortals(tiles: readonly Tile[]): Tile[] {
  return tiles.map((tile) =>
    isPortalTile(tile) && tiles.indexOf(tile) === tiles.lastIndexOf(tile) ? "." : tile,
  );
}

/** The map centred on a board of another size: cropped, or padded with floor. */
export function centreMap(map: GameMap, { width, height }: Size): GameMap {
  const left = Math.trunc((width - map.width) / 2);
  const top = Math.trunc((height - map.height) / 2);
  const tiles = Array.from({ length: width * height }, (_, cell): Tile => {
    const x = (cell % width) - left;
    const y = Math.floor(cell / width) - top;
    return (x >= 0 && x < map.width && map.tiles[y * map.width + x]) || ".";
  });
  return { width, height, tiles: withoutLonePortals(tiles) };
}

/** The map on a larger board. Each cell becomes a block, of which a start or a portal takes only the middle. */
export function stretchMap(map: GameMap, { width, height }: Size): GameMap {
  const tiles = new Array<Tile>(width * height).fill(".");
  const edgeX = (x: number): number => Math.ceil((x * width) / map.width);
  const edgeY = (y: number): number => Math.ceil((y * height) / map.height);
  map.tiles.forEach((tile, cell) => {
    const [x, y] = toPoint(map, cell);
    const [left, right, top, bottom] = [edgeX(x), edgeX(x + 1), edgeY(y), edgeY(y + 1)];
    if (tile !== "#") tiles[((top + bottom - 1) >> 1) * width + ((left + right - 1) >> 1)] = tile;
    else for (let row = top; row < bottom; row++) tiles.fill(tile, row * width + left, row * width + right);
  });
  return { width, height, tiles };
}
