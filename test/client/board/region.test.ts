import { expect, test } from "vitest";
import { Region } from "../../../client/board/region.ts";

const empty = () => new Region({ width: 100, height: 50 }, 10);

test("a box that leaves the canvas does not come back on its other side", () => {
  const region = empty();
  region.add([95, -20, 40, 25]);
  region.add([-30, 20, 10, 10]);
  expect(region.touches([90, 0, 10, 10])).toBe(true);
  expect(region.touches([0, 10, 100, 40])).toBe(false);
});

test("a box touches a region only where they share a tile", () => {
  const region = empty();
  region.add([20, 20, 10, 10]);
  expect(region.touches([0, 25, 21, 1])).toBe(true);
  expect(region.touches([0, 0, 20, 50])).toBe(false);
});
