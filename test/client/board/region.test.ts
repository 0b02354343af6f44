import { expect, test } from "vitest";
import { Region } from "../../../client/board/region.ts";

const empty = () => new Region({ width: 100, height: 50 }, 10);

test("a region is the tiles that its boxes touch, joined along each row", () => {
  const region = empty();
  region.add([12, 8, 10, 4]);
  region.add([30, 0, 10, 10]);
  expect(region.boxes()).toEqual([
    [10, 0, 30, 10],
    [10, 10, 20, 10],
  ]);
});

test("what lies off the canvas is left out", () => {
  const region = empty();
  region.add([95, -20, 40, 25]);
  region.add([-30, 20, 10, 10]);
  expect(region.boxes()).toEqual([[90, 0, 10, 10]]);
});

test("a box touches a region only where they share a tile", () => {
  const region = empty();
  region.add([20, 20, 10, 10]);
  expect(region.touches([0, 25, 21, 1])).toBe(true);
  expect(region.touches([0, 0, 20, 50])).toBe(false);
});
