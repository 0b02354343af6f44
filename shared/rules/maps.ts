import { formatMap, type Tile } from "./map-text.ts";

type Rectangle = [x: number, y: number, width: number, height: number];

/** A map from the walls of its top left quarter, mirrored both ways so that no side is favoured. */
function mirrored(width: number, height: number, walls: Rectangle[]): string {
  const tiles = Array.from({ length: width * height }, (_, cell): Tile => {
    const x = Math.min(cell % width, width - 1 - (cell % width));
    const y = Math.min(Math.floor(cell / width), height - 1 - Math.floor(cell / width));
    return walls.some(([left, top, w, h]) => x >= left && x < left + w && y >= top && y < top + h)
      ? "#"
      : ".";
  });
  return formatMap({ width, height, tiles });
}

export const SHORT_WALLS = mirrored(80, 23, [
  [12, 5, 10, 1],
  [33, 3, 1, 4],
]);
