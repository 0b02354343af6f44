import { expect, test } from "vitest";
import { roundCorners, shiftsOf, unwrap } from "../../../client/board/snake.ts";
import { slide as slideStep } from "../../../client/session/view.ts";

const BOARD = { width: 10, height: 8 };
const slide = (size, before, body, fraction) =>
  slideStep(size, before, { body, stride: 1, rest: 0 }, fraction);

test("head and tail slide between cells, and a corner stays put", () => {
  const points = slide(
    BOARD,
    [
      [3, 1],
      [2, 1],
      [1, 1],
    ],
    [
      [3, 2],
      [3, 1],
      [2, 1],
    ],
    0.25,
  );
  expect(unwrap(BOARD, points)).toEqual([
    [3, 1.25],
    [3, 1],
    [1.25, 1],
  ]);
  expect(shiftsOf(BOARD, points)).toHaveLength(1);
});

test("a snake across an edge is one line, drawn on both sides", () => {
  const line = unwrap(
    BOARD,
    slide(
      BOARD,
      [
        [9, 4],
        [8, 4],
      ],
      [
        [0, 4],
        [9, 4],
      ],
      0.5,
    ),
  );
  expect(line).toEqual([
    [9.5, 4],
    [8.5, 4],
  ]);
  expect(shiftsOf(BOARD, line).map(([x]) => x + 9.5)).toEqual([9.5, -0.5]);
});

test("a corner is rounded within its own cell, and the ends stay where they are", () => {
  const curve = roundCorners([
    [3, 2],
    [3, 1],
    [2, 1],
  ]);
  expect(curve[0]).toEqual([3, 2]);
  expect(curve.at(-1)).toEqual([2, 1]);
  const nearest = Math.min(...curve.map(([x, y]) => Math.hypot(x - 3, y - 1)));
  expect(nearest).toBeGreaterThan(0.2);
  expect(nearest).toBeLessThan(0.35);
});
