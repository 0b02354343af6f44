import { msg } from "../words.ts";
import { type GameMap, isPortalTile, PORTAL_TILES, type Tile } from "./game-map.ts";
import { commonest, drawnIn, findRows, indentOf, isBlank, type Line, most, refuseMap } from "./map-rows.ts";

/** The largest board with CRLF line ends, and some space for a title. */
export const MAX_MAP_CHARACTERS = 44_000;
export const MAP_TOO_LARGE = msg("That is too large to be a map, which is at most 200×200 cells.");

/** The characters of a map format. */
export interface Legend {
  tiles: Readonly<Record<string, Tile>>;
  /** Which characters to use. It is added to the English message that refuses any other. */
  advice: string;
  /** The same message with its advice, for translation. */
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

const lettersOf = ({ text }: Line): string[] => text.match(/\p{L}/gu) ?? [];

/** Whether a line is a word between ornaments, as `### Maze ###` is. */
function isBanner(line: Line, { tiles }: Legend): boolean {
  const letters = new Set(lettersOf(line));
  const hasWord = letters.size > 3 || /\s(\p{L})(?!\1)\p{L}|\p{Lu}\p{Ll}{2}/u.test(line.text);
  return hasWord && [...letters].some((letter) => !tiles[letter]);
}

const isUnderline = ({ text }: Line): boolean => /^([-=~*_])\1+$/.test(text.trim());

/** Whether a line repeats itself as rows do and words do not: `XOXOXOX`, or portals in pairs as in `12344321`. */
function isPattern(line: Line): boolean {
  const kinds = new Set(lettersOf(line)).size;
  const marks = [...line.text.trim()];
  const isPaired = (mark: string): boolean => /[1-9]/.test(mark) && line.text.split(mark).length === 3;
  return (kinds <= 3 && lettersOf(line).length > 2 * kinds) || (marks.length > 4 && marks.every(isPaired));
}

const drawnWidthOf = ({ text }: Line): number => text.trim().length;

/** A row may be this many cells too short or too long by a slip of the hand. */
const SLIP_CELLS = 2;

/** Whether a line of the title, directly above the map, may be a row in the wrong characters. */
function couldBeRow(line: Line, below: Line, width: number, legend: Legend): boolean {
  if (isPattern(line)) return true;
  // `Level 1` has too many different letters to be a row, and `2026-12` has not.
  if (isWords(line, legend)) return drawnWidthOf(line) === width && new Set(lettersOf(line)).size < 3;
  // `### EXIT ###` may be the top wall, unless that comes next.
  const isAboveWall = [...below.text.trim()].every((character) => legend.tiles[character] === "#");
  return !isAboveWall && Math.abs(drawnWidthOf(line) - width) <= SLIP_CELLS;
}

/** The lines below the title. A line just above the map that looks like a row is kept, to be refused as a mistyped one. */
export function skipTitle(lines: Line[], legend: Legend): Line[] {
  const drawn = drawnIn(lines);
  let first = drawn.findIndex(
    (line, index) => !isWords(line, legend) && !isBanner(line, legend) && !(index > 0 && isUnderline(line)),
  );
  // If every line looks like words, start at the one likeliest to be a row, so that the refusal names that line.
  const width = commonest(drawn.slice(Math.max(first, 0)), drawnWidthOf);
  if (first < 0) first = drawn.findIndex((line) => drawnWidthOf(line) === width);
  const gapBelow = (index: number): number => (drawn[index + 1]?.number ?? 0) - (drawn[index]?.number ?? 0);
  const rowGap = Math.max(1, gapBelow(first));
  for (; first > 0 && gapBelow(first - 1) <= rowGap; first--)
    if (!couldBeRow(drawn[first - 1] as Line, drawn[first] as Line, width, legend)) break;
  const titleEnd = drawn[first - 1]?.number ?? 0;
  return lines.filter(({ number }) => number > titleEnd);
}

/** A tab is never floor, so this removes those that every row is indented with, and any after a row. */
export function withoutTabs(lines: Line[]): Line[] {
  const drawn = drawnIn(lines);
  const first = drawn[0] ?? { number: 0, text: "" };
  const tabs = first.text.slice(0, first.text.lastIndexOf("\t", indentOf(first)) + 1);
  const indent = most(drawn, ({ text }) => text.startsWith(tabs)) ? tabs : "";
  return lines.map(({ number, text: whole }) => {
    const text = whole.startsWith(indent) ? whole.slice(indent.length) : whole;
    const tab = text.indexOf("\t", text.trimEnd().length);
    return { number, text: tab < 0 ? text : text.slice(0, tab) };
  });
}

/** A character for a message in any language: in quotes, with its code point unless it is plain ASCII. */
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
const MISPLACED_TITLE = msg(
  "Line {line}, column {column}: {character} is not a tile. If this line is a title, put it at the top, with a blank line under it.",
);

/** Refuses the first character that is no tile, or that marks a portal and is not one of two. */
function checkTiles(lines: Line[], legend: Legend): void {
  const { tiles, advice, notATile = NOT_A_TILE } = legend;
  const counts = new Map<Tile | undefined, number>();
  for (const { text } of lines)
    for (const character of text) counts.set(tiles[character], (counts.get(tiles[character]) ?? 0) + 1);
  for (const line of lines) {
    const { number, text } = line;
    [...text].forEach((character, column) => {
      const tile = tiles[character];
      const count = counts.get(tile);
      if (tile && (!isPortalTile(tile) || count === 2)) return;
      const place = { line: number, column: column + 1, character: symbolOf(character) };
      if (!tile && isBanner(line, legend)) refuseMap(MISPLACED_TITLE, place);
      const times = count === 1 ? "once" : `${count} times`;
      const fault = tile ? `marks a portal, so it must be used twice, not ${times}` : "is not a tile";
      refuseMap(
        tile ? LONE_PORTAL : notATile,
        place,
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
  // Rows are found by their walls and dots, so those must be in our own characters. Spaces may yet be an indent.
  const inOurTiles = (text: string): string => text.replace(/\S/gu, (mark) => legend.tiles[mark] as Tile);
  const rows = findRows(body.map((line) => ({ ...line, text: inOurTiles(line.text) })));
  const tiles = rows.flatMap(({ text }) => [...text.replaceAll(" ", ".")] as Tile[]);
  return { width: tiles.length / rows.length, height: rows.length, tiles };
}

/** Reads a map as people save it, or says which line is wrong and why. */
export function parseMap(source: string): GameMap {
  return readTiles(skipTitle(splitLines(source), MAP_LEGEND), MAP_LEGEND);
}
