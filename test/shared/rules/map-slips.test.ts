import { describe, expect, test } from "vitest";
import { formatMap } from "../../../shared/rules/game-map.ts";
import { parseMap } from "../../../shared/rules/map-text.ts";
import { createRandom, nextBelow } from "../../../shared/rules/random.ts";

const YARD = [
  "##########",
  "#S......S#",
  "#..##....#",
  "#........#",
  "#....#...#",
  "#S......S#",
  "##########",
];
const FIELD = ["..#.......", ".S......#.", "..........", "....#.....", ".......S.."];
const spaced = (rows) => rows.map((row) => row.replaceAll(".", " "));
const read = (rows) => formatMap(parseMap(rows.join("\n"))).split("\n");

const STYLES = {
  "a dotted yard": YARD,
  "a dotted yard with a stray space": YARD.with(2, "#..##. ..#"),
  "a spaced yard": spaced(YARD),
  "an indented spaced yard with trailing spaces": spaced(YARD).map((row) => `  ${row}  `),
  "a dotted field": FIELD,
  "a spaced field": spaced(FIELD),
};

describe.each(Object.entries(STYLES))("in %s", (_, rows) => {
  test.each(
    Object.entries({
      "a cell short": (row) => row.slice(0, 5) + row.slice(6),
      "three cells short": (row) => row.slice(0, 4) + row.slice(7),
      "a cell long": (row) => row.slice(0, 6) + row.slice(5),
    }),
  )("any row that is %s is refused with its line", (_, slip) => {
    rows.forEach((row, index) => {
      expect(() => read(rows.with(index, slip(row)))).toThrow(
        new RegExp(`^Line ${index + 1} is \\d+ cells wide`),
      );
    });
  });
});

test.each([
  "XXXXXXXXXX",
  "XXXXXXXX",
  "XOXOXOXOXO",
  "XOXOXOXOX",
  "XOXOXOXOXOX",
  "xoxox",
  "ABCABCABC",
  "WWWWDWWWW",
  "----------",
  "0123456789",
  "1        2",
  "+--------+",
])("a top row of %s is refused, not dropped as a title", (top) => {
  expect(() => read(YARD.with(0, top))).toThrow(`Line 1, column 1: "${top[0]}"`);
  expect(() => read(["My yard", ...YARD.with(0, top)])).toThrow(`Line 2, column 1: "${top[0]}"`);
});

test("a top row of portals that is too short is refused, not dropped as a title", () => {
  expect(() => read(FIELD.with(0, "12344321"))).toThrow("Line 1 is 8 cells wide");
});

test.each([
  "### Maze ###",
  "## Go ##",
  "#####Maze#####",
  "#####MAZE#####",
  "###### SAM'S MAZE ######",
  "### 迷宫 ###",
  "... Maze ...",
])("%s is a title above a wall or a blank line", (title) => {
  expect(read([title, ...YARD])).toEqual(YARD);
  expect(read([title, ...spaced(YARD)])).toEqual(YARD);
  expect(read([title, "", ...FIELD])).toEqual(FIELD);
});

test.each([
  ["may be the top wall", YARD.with(0, "## EXIT ##"), 1],
  ["may be the top wall, a cell short", YARD.with(0, "## Out ##"), 1],
  ["is in a box", ["########", "# Maze #", "########", "", ...YARD], 2],
  ["is below the map", [...YARD, "### Maze ###"], 8],
])("a title that %s is refused, with what to do", (_, rows, line) => {
  expect(() => read(rows)).toThrow(new RegExp(`^Line ${line}, .* put it at the top, with a blank line`));
});

describe("where spaces draw the floor", () => {
  const DOORS = YARD.with(3, "..........");

  test("a row with a door at each end is a row", () => {
    expect(read(spaced(DOORS))).toEqual(DOORS);
  });

  test("that row is refused once an editor has stripped it to nothing", () => {
    expect(() => read(spaced(YARD).with(3, ""))).toThrow("Line 4 is empty");
  });

  test("a door on the right is read with or without its spaces", () => {
    const map = YARD.with(3, "#.........");
    expect(read(spaced(map))).toEqual(map);
    expect(read(spaced(map).with(3, "#"))).toEqual(map);
  });

  test("a row that has lost its right wall is refused", () => {
    expect(() => read(spaced(YARD).with(1, "#S      S"))).toThrow("Line 2 is 9 cells wide");
  });

  test("the floor around a box is kept", () => {
    const map = ["..............", ...YARD.map((row) => `..${row}..`), ".............."];
    expect(read(spaced(map))).toEqual(map);
  });

  test("a stray dot does not turn the outer floor into an indent", () => {
    expect(read(spaced(FIELD).with(3, "    #.    "))).toEqual(FIELD);
  });

  test("a tab indent is not floor", () => {
    expect(read(spaced(FIELD).map((row) => `\t${row}`))).toEqual(FIELD);
  });
});

test("among dots, a row's length of spaces is refused", () => {
  expect(() => read(FIELD.with(2, " ".repeat(10)))).toThrow("Line 3 is empty");
});

test("whatever rooms, replays and drafts store reads back as the same map", () => {
  const random = createRandom(1);
  for (const tiles of ["#", ".", "S", "#S", "####.", "########S.", "#.S", "......#"]) {
    for (let made = 0; made < 50; made++) {
      const [width, height] = [5 + nextBelow(random, 6), 5 + nextBelow(random, 6)];
      const map = {
        width,
        height,
        tiles: Array.from({ length: width * height }, () => tiles[nextBelow(random, tiles.length)]),
      };
      expect(parseMap(formatMap(map))).toEqual(map);
    }
  }
});
