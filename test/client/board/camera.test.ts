import { expect, test } from "vitest";
import { Camera } from "../../../client/board/camera.ts";

const size = (width, height) => ({ width, height });

test.each([
  ["40×30 on a laptop", size(1000, 660), size(40, 30), false],
  ["40×30 on a phone, at just 9 pixels", size(360, 480), size(40, 30), false],
  ["80×20 on a phone", size(360, 480), size(80, 20), true],
  ["200×200 on a television", size(1640, 1010), size(200, 200), true],
])("%s", (_, css, board, follows) => {
  for (const ratio of [1, 2, 2.625]) {
    const canvas = size(Math.round(css.width * ratio), Math.round(css.height * ratio));
    const projection = new Camera().look(canvas, ratio, board, [board.width - 1, 3], 0);
    expect(projection.follows).toBe(follows);
    expect([projection.cell, projection.left, projection.top].every(Number.isInteger)).toBe(true);
    expect(projection.left + board.width * projection.cell).toBeLessThanOrEqual(canvas.width);
    expect(projection.top + 3 * projection.cell).toBeGreaterThan(0);
  }
});

test("a close-up shows the wall beside the snake, even on a board that only just fits", () => {
  const [canvas, board] = [size(340, 253), size(11, 11)];
  const lookAt = (cell) => new Camera(true).look(canvas, 1, board, cell, 0);
  const [atTop, atBottom] = [lookAt([5, 0]), lookAt([5, 10])];
  expect(atTop.top).toBeGreaterThan(atTop.cell);
  expect(canvas.height - atBottom.top - board.height * atBottom.cell).toBeGreaterThan(atBottom.cell);
});
