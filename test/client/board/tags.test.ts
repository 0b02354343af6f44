import { afterEach, expect, test, vi } from "vitest";
import { Tags } from "../../../client/board/tags.ts";

const CELL = 20;

afterEach(() => vi.unstubAllGlobals());

/** Paints the tags of snakes that head right, and returns the box of each tag in cells. */
function tagsOf(bodies, cell = CELL, part = null) {
  const boxes = [];
  const pen = { roundRect() {}, fill() {}, fillText() {} };
  vi.stubGlobal("document", { createElement: () => ({ getContext: () => pen, addEventListener() {} }) });
  const context = {
    canvas: { width: 30 * cell, height: 30 * cell },
    measureText: () => ({ width: 50 }),
    drawImage: ({ width, height }, x, y) => boxes.push([x, y, x + width, y + height].map((at) => at / cell)),
  };
  const projection = { cell, left: 0, top: 0, ratio: 1 };
  const render = { context, projection, board: { width: 30, height: 30, portals: [] }, now: 0 };
  const snakes = bodies.map((points, id) => ({
    snake: { id, name: "Ann", team: null, part },
    points,
    facing: "right",
  }));
  new Tags().paint(render, { snakes, snapshot: { food: [], items: [] } }, () => ({
    fresh: false,
    fullHealth: null,
  }));
  return boxes;
}

const shortSnake = (x, y) => [0, 1, 2].map((back) => [x - back, y]);

test("in a crowd, no tag covers a snake", () => {
  const bodies = Array.from({ length: 30 }, (_, index) =>
    shortSnake(4 + 5 * (index % 5), 3 + Math.floor(index / 5) * 2),
  );
  const boxes = tagsOf(bodies);
  const covers = ([left, top, right, bottom], [x, y]) =>
    left < x + 0.9 && right > x + 0.1 && top < y + 0.9 && bottom > y + 0.1;
  expect(boxes.length).toBeGreaterThan(5);
  expect(boxes.filter((box) => bodies.flat().some((point) => covers(box, point)))).toEqual([]);
});

test("on a phone's small cells, a snake in play has no tag", () => {
  expect(tagsOf([shortSnake(10, 10)])).toHaveLength(1);
  expect(tagsOf([shortSnake(10, 10)], 12)).toEqual([]);
});

test("a raider has no tag, and a giant has one even on small cells", () => {
  expect(tagsOf([shortSnake(10, 10)], CELL, "raider")).toEqual([]);
  expect(tagsOf([shortSnake(10, 10)], 12, "giant")).toHaveLength(1);
});
