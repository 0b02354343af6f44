// The daily maps. Each is drawn afresh for its day, and leaves no dead end for a fruit to land in.
import type { DailyMap } from "../../../shared/features/daily/daily.ts";
import type { Point } from "../../../shared/rules/geometry.ts";
import { mirrored, staircase, type Wall, withPortals } from "../../../shared/rules/maps.ts";
import { nextBelow, type Random } from "../../../shared/rules/random.ts";

/** The top left quarter of a board, and a way to pick a whole number with both ends included. */
interface Quarter {
  width: number;
  height: number;
  pick(least: number, most: number): number;
}

type Design = (quarter: Quarter) => { walls: Wall[]; portal?: Point };

const ROCK_SPACING = 4;

const DESIGNS: Record<DailyMap, Design> = {
  pillars: ({ width, height, pick }) => ({
    walls: [
      [pick(2, 3), pick(2, 3), 2, 2],
      [width - pick(3, 4), height - pick(3, 4), 2, 2],
    ],
  }),
  rooms({ width, height, pick }) {
    const [x, y] = [pick(2, 5), pick(1, 3)];
    return {
      walls: [
        [width - 1, 0, 1, y],
        [width - 1, y + 3, 1, height - y - 3],
        [0, height - 1, x, 1],
        [x + 3, height - 1, width - x - 3, 1],
      ],
    };
  },
  wormholes: ({ width, height, pick }) => ({
    walls: [[width - pick(3, 5), height - 3, 2, 2]],
    portal: [pick(2, 4), pick(2, 3)],
  }),
  lanes: ({ width, height, pick }) => ({
    walls: [
      [pick(2, 4), 2, width - 6, 1],
      [width - pick(5, 7), height - pick(2, 3), 7, 1],
    ],
  }),
  diamond: ({ width, height, pick }) => ({ walls: staircase(width - 4, 2, height - pick(4, 5), -1) }),
  rocks({ width, height, pick }) {
    const walls: Wall[] = [];
    for (let x = 2; x < width - 2; x += ROCK_SPACING)
      for (let y = 2; y < height - 1; y += ROCK_SPACING) walls.push([x + pick(0, 1), y - pick(0, 1), 1, 1]);
    return { walls };
  },
  islands: ({ width, height, pick }) => ({
    walls: [[width - 1, 0, 1, height]],
    portal: [pick(3, 6), pick(3, 5)],
  }),
  crossroads: ({ width, height, pick }) => ({
    walls: [
      [width - 1, pick(2, 3), 1, height - 6],
      [pick(2, 3), height - 1, width - 6, 1],
    ],
  }),
  hourglass({ height, pick }) {
    const [rows, slope] = [pick(3, 4), pick(1, 2)];
    return {
      walls: Array.from({ length: rows }, (_, row) => [0, height - rows + row, slope * (row + 1), 1]),
    };
  },
  keep({ width, height, pick }) {
    const [x, y] = [pick(3, 5), pick(3, 4)];
    return {
      walls: [
        [x, y, width - x - 2, 1],
        [x, y, 1, height - y - 2],
      ],
    };
  },
};

/** Map text of 22×16 to 28×20 cells, which is small enough for a phone. */
export function drawMap(id: DailyMap, random: Random): string {
  const pick = (least: number, most: number): number => least + nextBelow(random, most - least + 1);
  const [width, height] = [pick(11, 14), pick(8, 10)];
  const { walls, portal } = DESIGNS[id]({ width, height, pick });
  const map = mirrored(2 * width, 2 * height, null, ...walls);
  return portal ? withPortals(map, portal) : map;
}
