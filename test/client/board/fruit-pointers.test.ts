import { expect, test } from "vitest";
import { pointersTo } from "../../../client/board/fruit-pointers.ts";

const CANVAS = { width: 300, height: 400 };

test("a fruit out of sight has a pointer at the edge, in line with it", () => {
  expect(pointersTo([[100, -500]], CANVAS, 20)).toEqual([{ at: [100, 20], angle: -Math.PI / 2 }]);
});

test("a fruit in sight has none", () => {
  expect(pointersTo([[5, 395]], CANVAS, 20)).toEqual([]);
});

test("of many fruit, only the three nearest have one", () => {
  const fruit = [5, 1, 4, 2, 3].map((place) => [300 + 100 * place, 50 * place]);
  expect(pointersTo(fruit, CANVAS, 20).map(({ at }) => at[1])).toEqual([50, 100, 150]);
});
