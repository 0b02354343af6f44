import { msg } from "../words.ts";
import { type GameMap, isPortalTile, PORTAL_TILES, type Tile } from "./game-map.ts";
import { commonest, findRows, indentOf, isBlank, type Line, most, refuseMap } from "./map-rows.ts";

/** The largest board with CRLF line ends, and some room for a title. */
export const MAX_MAP_CHARACTERS = 44_000;
export const MAP_TOO_LARGE = msg("That is too large to be a map, which is at most 200×200 cells.");

/** The characters of a map format. */
export interface Legend {
  tiles: Readonly<Record<string, Tile>>;
  /** Follows the refusal of any other character, in its English message. */
  advice: string;
  /** That refusal's template, if its translation should have advice too. */
  notATile?: string;
}

export const MAP_LEGEND: Legend = {
  tiles: {
    ".": ".",
    " ": ".",
    "#": "#",
    S: "S",
    s: "S",
    ...Object.fromEntries(PORTAL_TILES.map((tile) => [tile, tile])),
  },
  advice: "Use # for an obstacle, . for floor, S for a start, and a pair of 1 to 9 for a portal.",
  notATile: msg(
    "Line {line}, column {column}: {character} is not a tile. Use # for an obstacle, . for floor, S for a start, and a pair of 1 to 9 for a portal.",
  ),
};

export function splitLines(source: string): Line[] {
  if (source.length > MAX_MAP_CHARACTERS) refuseMap(MAP_TOO_LARGE);
  return source
    .replace(/^\uFEFF/, "")
    .replaceAll("\u00A0", " ")
    .split(/\r\n|\r|\n/)
    .map((text, index) => ({ number: index + 1, text }));
}

/** Whether a line has a word, and more of other characters than of walls and dots. `XXXX` is not a word. */
function isWords({ text }: Line, { tiles }: Legend): boolean {
  // Digits count toward a word, so that a title may be a date or a number.
  const isDrawing = (tile: Tile | undefined): boolean => tile !== undefined && !isPortalTile(tile);
  const others = [...text].map((character) => (isDrawing(tiles[character]) ? " " : character)).join("");
  const drawn = [...text].filter((character) => tiles[character] === "#" || character === ".");
  return others.replace(/\s/g, "").length > drawn.length && /([\p{L}\p{N}])(?!\1)[\p{L}\p{N}]/u.test(others);
}

const drawnWidthOf = ({ text }: Line): number => text.trim().length;

/** `XOXOXO` and `123456` may be a row in the wrong characters. `Level 1` has too many different letters for that. */
const couldBeRow = (line: Line, width: number): boolean =>
  drawnWidthOf(line) === width && new Set(line.text.match(/\p{L}/gu)).size < 3;

/** The lines below the title. Words that could be a row, and sit where one would, are a mistyped row. */
export function skipTitle(lines: Line[], legend: Legend): Line[] {
  const drawn = lines.filter((line) => !isBlank(line));
  let first = drawn.findIndex((line) => !isWords(line, legend));
  // With only words to choose from, the likeliest row is kept, so that its character is the one refused.
  const width = commonest(drawn.slice(Math.max(first, 0)), drawnWidthOf);
  if (first < 0) first = drawn.findIndex((line) => drawnWidthOf(line) === width);
  const gapBelow = (index: number): number => (drawn[index + 1]?.number ?? 0) - (drawn[index]?.number ?? 0);
  const rowGap = Math.max(1, gapBelow(first));
  while (first > 0 && couldBeRow(drawn[first - 1] as Line, width) && gapBelow(first - 1) <= rowGap) first--;
  const titleEnd = drawn[first - 1]?.number ?? 0;
  return lines.filter(({ number }) => number > titleEnd);
}

/** A tab is never floor, so this removes those that every row is indented with, and any after a row. */
export function withoutTabs(lines: Line[]): Line[] {
  const drawn = lines.filter((line) => !isBlank(line));
  const first = drawn[0] ?? { number: 0, text: "" };
  const tabs = first.text.slice(0, first.text.lastIndexOf("\t", indentOf(first)) + 1);
  const indent = most(drawn, ({ text }) => text.startsWith(tabs)) ? tabs : "";
  return lines.map(({ number, text: whole }) => {
    const text = whole.startsWith(indent) ? whole.slice(indent.length) : whole;
    const tab = text.indexOf("\t", text.trimEnd().length);
    return { number, text: tab < 0 ? text : text.slice(0, tab) };
  });
}

/** A character as any language can show it. */
function symbolOf(character: string): string {
  if (/[!-~]/.test(character)) return `"${character}"`;
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(character) ? `"${character}" (${code})` : code;
}

const nameOf = (character: string): string =>
  character === "\t" ? "a tab" : symbolOf(character).replace(/^U/, "the character U");

const LONE_PORTAL = msg(
  "Line {line}, column {column}: {character} marks a portal, so it must be used exactly twice.",
);
const NOT_A_TILE = msg("Line {line}, column {column}: {character} is not a tile.");

/** Refuses the first character that is no tile, or that marks a portal and is not one of two. */
function checkTiles(lines: Line[], { tiles, advice, notATile = NOT_A_TILE }: Legend): void {
  const counts = new Map<Tile | undefined, number>();
  for (const { text } of lines)
    for (const character of text) counts.set(tiles[character], (counts.get(tiles[character]) ?? 0) + 1);
  for (const { number, text } of lines) {
    [...text].forEach((character, column) => {
      const tile = tiles[character];
      const count = counts.get(tile);
      if (tile && (!isPortalTile(tile) || count === 2)) return;
      const times = count === 1 ? "once" : `${count} times`;
      const fault = tile ? `marks a portal, so it must be used twice, not ${times}` : "is not a tile";
      refuseMap(
        tile ? LONE_PORTAL : notATile,
        { line: number, column: column + 1, character: symbolOf(character) },
        `Line ${number}, column ${column + 1}: ${nameOf(character)} ${fault}. ${advice}`,
      );
    });
  }
}

/** The map that these lines draw. They have no title. */
export function readTiles(lines: Line[], legend: Legend): GameMap {
  if (lines.every(isBlank)) refuseMap(msg("There is no map here: every line is blank."));
  const body = withoutTabs(lines);
  checkTiles(body, legend);
  const rows = findRows(body);
  const tiles = rows.flatMap(({ text }) => [...text].map((character) => legend.tiles[character] as Tile));
  return { width: tiles.length / rows.length, height: rows.length, tiles };
}

/** Reads a map as people save it, or says which line is wrong and why. */
export function parseMap(source: string): GameMap {
  return readTiles(skipTitle(splitLines(source), MAP_LEGEND), MAP_LEGEND);
}
