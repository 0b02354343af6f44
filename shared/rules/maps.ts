import { msg } from "../words.ts";
import { formatMap, PORTAL_TILES, type Tile } from "./game-map.ts";
import type { Point } from "./geometry.ts";

export type Wall = [x: number, y: number, width: number, height: number];

/** A map from its top left quarter, mirrored both ways so that no start is favoured. */
export function mirrored(width: number, height: number, start: Point | null, ...walls: Wall[]): string {
  const tiles = new Array<Tile>(width * height).fill(".");
  const paint = (x: number, y: number, tile: Tile): void => {
    for (const row of [y, height - 1 - y]) tiles[row * width + x] = tiles[(row + 1) * width - 1 - x] = tile;
  };
  for (const [left, top, wide, high] of walls)
    for (let y = top; y < top + high; y++) for (let x = left; x < left + wide; x++) paint(x, y, "#");
  if (start) paint(...start, "S");
  return formatMap({ width, height, tiles });
}

/** Adds two portals for each place in the top left quarter: each joins a mirror image of it to the one opposite. */
export function withPortals(map: string, ...places: Point[]): string {
  const rows = map.split("\n").map((row) => [...row]);
  const join = (x: number, y: number, tile: string): void => {
    const [near, far] = [rows[y], rows.at(-1 - y)] as [string[], string[]];
    near[x] = far[far.length - 1 - x] = tile;
  };
  places.forEach(([x, y], index) => {
    join(x, y, PORTAL_TILES[2 * index] as Tile);
    join(x, rows.length - 1 - y, PORTAL_TILES[2 * index + 1] as Tile);
  });
  return rows.map((row) => row.join("")).join("\n");
}

export const staircase = (x: number, y: number, steps: number, dx: number): Wall[] =>
  Array.from({ length: steps }, (_, step) => [x + step * dx, y + step, 2, 1]);

/** Built-in maps by name, as map text. The page shows a name with `t`. */
export const MAPS = {
  [msg("Pillars")]: mirrored(40, 30, [9, 7], [5, 4, 2, 2], [14, 4, 2, 2], [5, 11, 2, 2], [14, 11, 2, 2]),
  [msg("Crossroads")]: mirrored(40, 30, [10, 6], [19, 3, 1, 8], [4, 14, 11, 1]),
  [msg("Four rooms")]: mirrored(41, 31, [9, 7], [20, 0, 1, 5], [20, 10, 1, 6], [0, 15, 7, 1], [13, 15, 8, 1]),
  [msg("Keep")]: mirrored(40, 30, [9, 4], [11, 8, 6, 1], [11, 8, 1, 4], [19, 14, 1, 1]),
  [msg("Diamond")]: mirrored(39, 29, [8, 4], ...staircase(15, 5, 7, -1)),
  [msg("Lanes")]: mirrored(48, 26, [10, 7], [5, 4, 15, 1], [9, 10, 15, 1]),
  [msg("Hourglass")]: mirrored(
    36,
    28,
    [9, 3],
    ...Array.from({ length: 6 }, (_, row): Wall => [0, 8 + row, 2 + 2 * row, 1]),
  ),
  [msg("Gates")]: mirrored(
    36,
    26,
    [9, 8],
    [0, 0, 13, 1],
    [0, 0, 1, 9],
    [12, 1, 1, 3],
    [1, 8, 3, 1],
    [16, 12, 2, 1],
  ),
  [msg("Courtyard")]: mirrored(15, 15, [2, 2], [5, 5, 1, 1], [7, 0, 1, 2], [0, 7, 2, 1]),
  [msg("Short walls")]: mirrored(80, 23, null, [12, 5, 10, 1], [33, 3, 1, 4]),
  [msg("Wormholes")]: withPortals(mirrored(40, 30, [11, 8], [18, 13, 2, 2]), [4, 4], [15, 11]),
  [msg("Islands")]: withPortals(
    mirrored(41, 31, [9, 7], [20, 0, 1, 16], [0, 15, 6, 1], [11, 15, 10, 1]),
    [4, 4],
    [16, 11],
  ),
  [msg("Switchback")]: withPortals(mirrored(44, 29, [10, 4], [0, 9, 18, 1], [21, 12, 1, 3]), [2, 2], [3, 12]),
};

export const FRENZY_MAP = withPortals(mirrored(26, 19, null), [4, 4]);
