import { expect, test } from "vitest";
import { Camera } from "../../../client/board/camera.ts";
import { createDemo } from "../../../client/board/demo.ts";
import { piecesOf } from "../../../client/board/portals.ts";
import { turnPicture } from "../../../client/board/turned-picture.ts";
import { slide } from "../../../client/session/view.ts";
import { toPoint } from "../../../shared/rules/geometry.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { createTerrain, PORTAL } from "../../../shared/rules/terrain.ts";

const map = ["............", "...1........", "............", "........1...", "............"].join("\n");
const terrain = createTerrain({ width: 12, height: 5, edges: "wrap", wallRing: false, map });
const points = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));
const piecesText = (line) => piecesOf(terrain, line).map((piece) => piece.join(" "));

test("a snake in a portal is two pieces, each reaching to its end of the portal", () => {
  expect(piecesText(points("10,3 9,3 2,1 1,1"))).toEqual(["10,3 9,3 8,3", "3,1 2,1 1,1"]);
});

test.each([
  [".....11.....", "7,2 4,2", ["7,2 6,2", "5,2 4,2"]],
  ["1..........1", "1,2 10,2", ["1,2 0,2", "11,2 10,2"]],
  ["..1..12..2..", "10,2 1,2", ["10,2 9,2", "2,2 1,2"]],
])("so it is on the row %s", (row, line, pieces) => {
  const map = new Array(5).fill("............").with(2, row).join("\n");
  const board = createTerrain({ ...terrain, wallRing: false, map });
  expect(piecesOf(board, points(line)).map((piece) => piece.join(" "))).toEqual(pieces);
});

test("a snake that passes a portal or crosses an edge is one piece", () => {
  expect(piecesText(points("2,1 1,1 0,1 11,1"))).toHaveLength(1);
});

test("a head slides into one end and out of the other", () => {
  const step = { body: points("9,3 2,1"), lastMove: "right", stride: 1, rest: 0 };
  const at = (fraction) => piecesText(slide(terrain, points("2,1 1,1"), step, fraction));
  expect(at(0.25)).toEqual(["2.25,1 2,1 1.25,1"]);
  expect(at(0.75)).toEqual(["8.75,3 8,3", "3,1 2,1 1.75,1"]);
});

test("the camera keeps a head in sight when it jumps across the board", () => {
  const camera = new Camera();
  const look = (head, now) =>
    camera.look({ width: 390, height: 600 }, 1, { width: 200, height: 200 }, head, now);
  look([20, 20], 0);
  const { left, cell } = look([150, 20], 16);
  expect(left + 150 * cell).toBeGreaterThan(0);
  expect(left + 151 * cell).toBeLessThan(390);
});

test("portals and pickups turn with the picture", () => {
  const picture = createDemo(PRESETS.frenzy.settings, 2, 1, 0)(0);
  picture.view.snapshot.items = [{ cell: toPoint(picture.terrain, picture.terrain.portals[0].twin) }];
  const { terrain: turned, view } = turnPicture(picture);
  expect(new Set(turned.portals.map(({ cell }) => turned.ground[cell]))).toEqual(new Set([PORTAL]));
  expect(view.snapshot.items[0].cell).toEqual(toPoint(turned, turned.portals[0].twin));
});
