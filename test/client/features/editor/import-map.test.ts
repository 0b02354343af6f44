import { expect, test } from "vitest";
import { importMap } from "../../../../client/features/editor/import-map.ts";
import { formatMap } from "../../../../shared/rules/game-map.ts";

const NSNAKE =
  "; walls are #\n# a comment\nname = Pen\n\nstart\n#######\n# @   #\n#   # #\n#     #\n#######\nend\n\n; more\n";
const NIBBLES = "┏━━┳━━┓\n┃▶.┃..┃\n┃.....┃\n┃....▲┃\n┗━━━━━┛\n";
const mapOf = (text) => formatMap(importMap(text).map);

test.each(
  Object.entries({
    "as written": (text) => text,
    "with a BOM and CRLF": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "with trailing spaces": (text) => text.replace(/$/gm, "  "),
    "with a tab indent": (text) => text.replace(/^/gm, "\t"),
    "with a title": (text) => `Level one\n\n${text}`,
  }),
)("both games' levels are read %s", (_, save) => {
  expect(mapOf(save(NSNAKE))).toBe("#######\n#.S...#\n#...#.#\n#.....#\n#######");
  expect(mapOf(save(NIBBLES))).toBe("#######\n#S.#..#\n#.....#\n#....S#\n#######");
});

test("a Nibbles warp with two ends becomes a portal, even the one called S", () => {
  const text = NIBBLES.replace("┃.....┃", "┃RS+sR┃");
  expect(mapOf(text).split("\n")[2]).toBe("#12.21#");
  expect(importMap(text).notes).toContain("Its paired warps (R, S) are portals, which work both ways.");
});

test.each(["┏━┓┃┗┛", "┌─┐│└┘", "╔═╗║╚╝"])("among walls of %s, S is a start and a digit a portal", (walls) => {
  const [topLeft, across, topRight, side, bottomLeft, bottomRight] = walls;
  const drawn = (...rows) =>
    [
      topLeft + across.repeat(5) + topRight,
      ...rows.map((row) => side + row + side),
      bottomLeft + across.repeat(5) + bottomRight,
    ].join("\n");
  const map = "#######\n#S...S#\n#.....#\n#.....#\n#######";
  expect(mapOf(drawn("S...S", ".....", "....."))).toBe(map);
  expect(
    mapOf(`${across.repeat(3)} Two rooms ${across.repeat(3)}\n${drawn("S   s", "     ", "     ")}`),
  ).toBe(map);
  expect(mapOf(`${drawn("S   S", "     ", "     ").replace(/^|$/gm, "  ")}\n   `)).toBe(map);
  expect(mapOf(drawn("S.1..", "..#..", "..1.."))).toBe("#######\n#S.1..#\n#..#..#\n#..1..#\n#######");
  expect(() => importMap(drawn("S...S", ".T...", "....."))).toThrow('Line 3, column 3: "T" is not a tile');
});

test.each(["Q...Q", "T....", "T.T.t", "t...t"])("the Nibbles warp %s becomes floor and is named", (row) => {
  const text = NIBBLES.replace("┃.....┃", `┃${row}┃`);
  expect(mapOf(text)).toBe(mapOf(NIBBLES));
  expect(importMap(text).notes.join()).toContain(`(${row[0].toUpperCase()}) were left out`);
});

test("only a Nibbles level with a door says that its edges wrap", () => {
  expect(importMap(NIBBLES).notes.join()).not.toContain("wrap");
  expect(importMap(NIBBLES.replace("┃.....┃", ".......")).notes.join()).toContain("wrap");
});

test("any other character in an nSnake level is floor, and is named", () => {
  const text = NSNAKE.replace("# @   #", "# @ S #");
  expect(mapOf(text)).toBe(mapOf(NSNAKE));
  expect(importMap(text).notes.join()).toContain('"S" on line 7 is floor');
});

test("our own map says which lines were its title, even if that is Start", () => {
  expect(importMap(`Start\n\n${mapOf(NSNAKE)}`).notes).toEqual(["Line 1 was taken as a title."]);
});

test("spaces that could be floor or padding are mentioned, and those outside a wall are not", () => {
  expect(importMap("#  S  \n".repeat(5)).notes.join()).toContain("taken as floor, so the map is 6×5");
  expect(importMap("#  S #  \n".repeat(5)).notes).toEqual([]);
});

test.each([
  [NSNAKE.replace("end\n", ""), 'Line 5 starts an nSnake level, but no line "end"'],
  [NSNAKE + NSNAKE, "Line 18 starts a second"],
  ["start\nend", "Line 1 starts an nSnake level that has no rows"],
  [NSNAKE.replace("#     #", "#    #"), "Line 9 is 6 cells wide"],
  [NIBBLES.replace("┃.....┃", "┃....┃"), "Line 3 is 6 cells wide"],
  [NIBBLES.replace("▲", "7"), 'Line 4, column 6: "7"'],
  ["#####\n#S.▶#\n#...#\n#...#\n#####", 'Line 2, column 4: "▶"'],
])("case %# is refused with its line in the file", (text, message) => {
  expect(() => importMap(text)).toThrow(message);
});
