import { expect, test } from "vitest";
import { blankMap, drawLine } from "../../../../client/features/editor/drawing.ts";
import { loneEnds, lostPortals, placePortal } from "../../../../client/features/editor/portal-pen.ts";
import { centreMap, formatMap } from "../../../../shared/rules/game-map.ts";

const pictureOf = (map) => formatMap(map).replaceAll("\n", " ");
const alongTop = (...columns) => columns.reduce((map, x) => placePortal(map, [x, 0], "off"), blankMap(20, 1));

test("each second click completes a pair, and a click on a portal changes nothing", () => {
  expect(pictureOf(alongTop(0, 0, 2, 4))).toBe("1.1.2...............");
  expect(loneEnds(alongTop(0, 2, 4))).toEqual([{ cell: 4, tile: "2" }]);
});

test("erasing one end keeps the other, which the next click joins", () => {
  const erased = drawLine(alongTop(0, 1, 2, 3), [0, 0], [0, 0], ".", "off");
  expect(pictureOf(placePortal(erased, [6, 0], "sideways"))).toBe(".122..1.............");
});

test.each([
  ["sideways", "1..1 .... ...."],
  ["both", "1..2 .... 2..1"],
])("with the mirror %s, one click places whole pairs", (mirror, picture) => {
  expect(pictureOf(placePortal(blankMap(4, 3), [0, 0], mirror))).toBe(picture);
});

test("there is no tenth portal", () => {
  expect(placePortal(alongTop(...Array(18).keys()), [19, 0], "off")).toBeNull();
});

test("a portal that resizing cuts off is named", () => {
  const map = alongTop(9, 10, 0, 11);
  expect(lostPortals(map, centreMap(map, { width: 10, height: 1 }))).toEqual(["2"]);
});
