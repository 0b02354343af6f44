import { afterEach, expect, test } from "vitest";
import { createDemo } from "../../../client/board/demo.ts";
import { turnPicture } from "../../../client/board/turned-picture.ts";
import {
  boardDirection,
  fitsBetterTurned,
  isTurned,
  screenDirection,
} from "../../../client/input/orientation.ts";
import { DIRECTIONS, toCell, VECTORS } from "../../../shared/rules/geometry.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";

const size = (width, height) => ({ width, height });
const arcade = () => createDemo(PRESETS.arcade.settings, 2, 1, 5)(0);

afterEach(() => {
  isTurned.value = false;
});

test.each([
  ["a wide board on an upright phone", size(390, 660), size(40, 30), true],
  ["a wide board on a phone on its side", size(560, 386), size(40, 30), false],
  ["a tall board on a phone on its side", size(560, 386), size(20, 50), true],
  ["a tall board on a monitor", size(1500, 1000), size(20, 50), false],
  ["a square board", size(390, 660), size(11, 11), false],
  ["a board that would gain little", size(390, 660), size(31, 30), false],
])("whether to turn %s", (_, window, board, turned) => {
  expect(fitsBetterTurned(window, board)).toBe(turned);
});

test.each(DIRECTIONS)("steering %s goes that way on the screen, turned or not", (direction) => {
  expect(boardDirection(direction)).toBe(direction);
  isTurned.value = true;
  expect(screenDirection(boardDirection(direction))).toBe(direction);
});

test("a turned snake lies and looks the way that its direction has on the screen", () => {
  isTurned.value = true;
  const picture = arcade();
  expect(picture.view.snakes).toHaveLength(2);
  for (const { snake, points, facing } of turnPicture(picture).view.snakes) {
    const [head, neck] = points;
    expect(facing).toBe(screenDirection(snake.direction));
    expect([head[0] - neck[0], head[1] - neck[1]]).toEqual(VECTORS[facing]);
  }
});

test("walls, fruit and a marked crash turn together", () => {
  const picture = arcade();
  const { terrain, view } = picture;
  const wall = terrain.ground.findIndex(
    (kind) => kind !== terrain.ground[toCell(terrain, view.snapshot.food[0])],
  );
  const turned = turnPicture({ ...picture, crash: [wall % terrain.width, Math.floor(wall / terrain.width)] });
  expect(turned.terrain).toMatchObject(size(terrain.height, terrain.width));
  expect(turned.terrain.ground[toCell(turned.terrain, turned.crash)]).toBe(terrain.ground[wall]);
  expect(turnPicture({ ...picture, crash: view.snapshot.food[0] }).crash).toEqual(
    turned.view.snapshot.food[0],
  );
});

test("a terrain is turned once, so that its ground is painted once", () => {
  const picture = arcade();
  expect(turnPicture(picture).terrain).toBe(turnPicture(picture).terrain);
});
