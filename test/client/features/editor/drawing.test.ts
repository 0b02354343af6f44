import { expect, test } from "vitest";
import { blankMap, change, drawLine, redo, undo } from "../../../../client/features/editor/drawing.ts";
import { formatMap } from "../../../../shared/rules/game-map.ts";
import { rows } from "../../../support/ascii.ts";

test.each([
  ["off", "##.... ...... ...... ...... ......"],
  ["sideways", "##..## ...... ...... ...... ......"],
  ["up-down", "##.... ...... ...... ...... ##...."],
  ["both", "##..## ...... ...... ...... ##..##"],
])("a line with the mirror %s", (mirror, picture) => {
  expect(rows(formatMap(drawLine(blankMap(6, 5), [0, 0], [1, 0], "#", mirror)))).toEqual(rows(picture));
});

test("undo and redo walk a bounded history, and a new step drops what was undone", () => {
  let history = { past: [], map: 0, future: [] };
  for (let map = 1; map <= 150; map++) history = change(history, map);
  expect([history.past.length, undo(undo(history)).map, redo(undo(history)).map]).toEqual([100, 148, 150]);
  expect(redo(change(undo(history), "new")).map).toBe("new");
});
