import { describe, expect, test } from "vitest";
import { formatMap } from "../../../shared/rules/game-map.ts";
import { DIRECTIONS } from "../../../shared/rules/geometry.ts";
import { parseMap } from "../../../shared/rules/map-text.ts";
import { MAPS } from "../../../shared/rules/maps.ts";
import { nextCell } from "../../../shared/rules/portals.ts";
import { runAhead } from "../../../shared/rules/starts.ts";
import { newGame } from "../../support/games.ts";

function stepsFrom({ board }, start) {
  const steps = new Map([[start, 0]]);
  for (const [cell, count] of steps) {
    for (const next of DIRECTIONS.map((direction) => nextCell(board.terrain, cell, direction))) {
      if (!board.hazardAt(next) && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return steps;
}

describe.each(Object.entries(MAPS))("%s", (_, map) => {
  test("all of its floor can be reached from a start", () => {
    const game = newGame("arena", { map });
    expect(stepsFrom(game, game.snakes[0].body.head).size).toBe(map.replace(/[#1-9\n]/g, "").length);
  });

  test.each([2, 4])("%i snakes start with equal room and a clear run", (people) => {
    const game = newGame("arena", { map, people });
    const reach = game.snakes.map(({ body }) => stepsFrom(game, body.head));
    const room = reach.map(
      (mine) => [...mine].filter(([cell, steps]) => reach.every((other) => other.get(cell) >= steps)).length,
    );
    expect(Math.min(...room) / Math.max(...room)).toBeGreaterThan(0.9);
    for (const { body, direction } of game.snakes) {
      expect(runAhead(game.board, { cell: body.head, heading: direction }, 6)).toHaveLength(6);
    }
  });

  test("a full room starts with time to react", () => {
    const game = newGame("arena", { map, people: 8 });
    for (const { body, direction } of game.snakes) {
      expect(runAhead(game.board, { cell: body.head, heading: direction }, 3)).toHaveLength(3);
    }
  });
});

describe("map text", () => {
  const OPEN = "..#....\n.S#....\n.......\n....#..\n.......";
  const WALLED = "#######\n#.S...#\n#..#..#\n#.....#\n#######";
  const SAVED = {
    CRLF: (text) => `${text.replaceAll("\n", "\r\n")}\r\n`,
    "old Mac line ends": (text) => text.replaceAll("\n", "\r"),
    "a BOM": (text) => `\uFEFF${text}`,
    "trailing spaces": (text) => text.replace(/$/gm, "  \t"),
    indentation: (text) => text.replace(/^/gm, "    "),
    "a tab indent": (text) => text.replace(/^/gm, "\t"),
    "an indent of tabs and spaces": (text) => text.replace(/^/gm, " \t\t  "),
    "a title directly above": (text) => `Level 12\n${text}`,
    "a title as wide as the map": (text) => `Level 1\n${text}`,
    "a title as wide as the map, and a blank line": (text) => `My maze\n\n${text}`,
    "a number as wide as the map, and a blank line": (text) => `2026-12\n\n${text}`,
    "blank lines": (text) => `\n\n${text.replaceAll("\n", "\n\n")}\n \n`,
    "a title": (text) => `# Sam's map, no. 2\n\n${text}`,
    "a title between walls": (text) => `##### Maze #####\n${text}`,
    "an underlined title": (text) => `Maze\n====\n${text}`,
    "a title of few letters": (text) => `Mississippi\nBanana\n2022-02-02\n${text}`,
    "a year for a title": (text) => `2026\n${text}`,
    "lower-case s": (text) => text.toLowerCase(),
  };

  test.each(Object.entries(SAVED))("with %s it reads like the clean one", (_, save) => {
    expect(formatMap(parseMap(save(OPEN)))).toBe(OPEN);
    expect(formatMap(parseMap(save(WALLED)))).toBe(WALLED);
    expect(formatMap(parseMap(save(WALLED.replaceAll(".", " "))))).toBe(WALLED);
  });

  test("floor drawn in spaces keeps its size, and trimmed rows are padded", () => {
    expect(formatMap(parseMap(OPEN.replaceAll(".", " ")))).toBe(OPEN);
    expect(formatMap(parseMap("#   #\n S\n#\n  #\n#   #"))).toBe("#...#\n.S...\n#....\n..#..\n#...#");
  });

  test.each([
    [OPEN.replace("S", "X"), 'Line 2, column 2: "X" is not a tile'],
    [OPEN.replace("#", "\x1b"), "Line 1, column 3: the character U+001B"],
    [`Title\n${OPEN}\nby Sam`, 'Line 7, column 1: "b"'],
    ["#   #\n S\n\n  #\n#   #", "Line 3 is empty"],
    [OPEN.replace(".......", "...."), "Line 3 is 4 cells wide"],
    ["...\n...", "line 1 is 3×2; it must be at least 5×5"],
    [`${".".repeat(201)}\n`.repeat(5), "Line 1 is 201 cells wide"],
    [".....\n".repeat(201), "Line 201 is row 201"],
    [".".repeat(1e6), "too large"],
    ["Just words\n", 'Line 1, column 1: "J"'],
    [" \n\n", "no map here"],
    [OPEN.replace("#", "█"), 'Line 1, column 3: "█" (U+2588)'],
    [OPEN.replace("\n", "\n\t"), "Line 2, column 1: a tab"],
    [WALLED.replaceAll("#", "X").replaceAll(".", " "), 'Line 1, column 1: "X"'],
    [WALLED.replaceAll("#", "1").replaceAll(".", "0"), 'Line 1, column 1: "1"'],
    [`My own map\n${"1010101\n".repeat(5)}`, 'Line 2, column 1: "1"'],
    [OPEN.replace("S", "3"), 'Line 2, column 2: "3" marks a portal, so it must be used twice, not once'],
    [
      OPEN.replaceAll("#", "7"),
      'Line 1, column 3: "7" marks a portal, so it must be used twice, not 3 times',
    ],
  ])("case %# is refused with the line and the cause", (text, message) => {
    expect(() => parseMap(text)).toThrow(message);
  });
});
