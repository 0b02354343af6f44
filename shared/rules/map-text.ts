import { Refusal } from "../refusal.ts";
import type { Size } from "./geometry.ts";
import { RANGES } from "./setting-values.ts";

export type Tile = "." | "#" | "S";

export interface GameMap extends Size {
  /** Row by row, from the top left. */
  readonly tiles: readonly Tile[];
}

/** The largest board with CRLF line ends, and some room for a title. */
export const MAX_MAP_CHARACTERS = 44_000;
export const MAP_TOO_LARGE = "That is too large to be a map, which is at most 200×200 cells.";

const TILES: Record<string, Tile> = { ".": ".", " ": ".", "#": "#", S: "S", s: "S" };

interface Line {
  number: number;
  text: string;
}

function refuse(message: string): never {
  throw new Refusal("bad-map", message);
}

const isBlank = ({ text }: Line): boolean => text.trim() === "";

/** Whether a line is words rather than a row of the map. A row with one mistyped tile is still a row. */
function isTitle({ text }: Line): boolean {
  const others = [...text].filter((character) => !TILES[character]).length;
  const tiles = text.replace(/[^#.]/g, "").length;
  return others > 1 && others > tiles && /[\p{L}\p{N}]/u.test(text);
}

function checkTiles({ number, text }: Line): void {
  const characters = [...text];
  const column = characters.findIndex((character) => !TILES[character]);
  const found = characters[column];
  if (found === undefined) return;
  const codePoint = found.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  const shown = /^[!-~]$/.test(found) ? `"${found}"` : `the character U+${codePoint}`;
  refuse(
    `Line ${number}, column ${column + 1}: ${shown} is not a tile. Use # for an obstacle, . for floor, S for a start.`,
  );
}

const widthOf = (rows: Line[]): number => rows.reduce((widest, { text }) => Math.max(widest, text.length), 0);

function padded(rows: Line[]): Line[] {
  const width = Math.min(widthOf(rows), RANGES.width[1]);
  return rows.map(({ number, text }) => ({ number, text: text.padEnd(width) }));
}

/** Where dots draw the floor, blank lines and the spaces around every row mean nothing. */
function dottedRows(lines: Line[]): Line[] {
  const rows = lines.filter((line) => !isBlank(line));
  const indent = Math.min(...rows.map(({ text }) => text.length - text.trimStart().length));
  const trimmed = rows.map(({ number, text }) => ({ number, text: text.slice(indent).trimEnd() }));
  // If spaces are floor too, an editor may have trimmed a short row, so pad it. Otherwise a short row is a mistake.
  return trimmed.some(({ text }) => text.includes(" ")) ? padded(trimmed) : trimmed;
}

/** Where spaces draw the floor, an editor may have added or trimmed some, so only the plain cases are read. */
function spacedRows(lines: Line[]): Line[] {
  const drawn = lines.filter((line) => !isBlank(line));
  const drawnWidth = Math.max(...drawn.map(({ text }) => text.trimEnd().length));
  const walledIn =
    drawn.length > 2 &&
    drawn.every(
      ({ text }) => text.indexOf("#") === drawn[0]?.text.search(/\S/) && text[drawnWidth - 1] === "#",
    );
  if (walledIn) return dottedRows(lines);

  const rows = lines.slice(
    lines.findIndex(({ text }) => text !== ""),
    lines.findLastIndex(({ text }) => text !== "") + 1,
  );
  const empty = rows.find(({ text }) => text === "");
  if (empty)
    refuse(
      `Line ${empty.number} is empty, which could be a row of floor or nothing. Fill it with dots, or delete it.`,
    );
  return padded(rows);
}

function checkShape(rows: Line[], width: number): void {
  const [min, max] = RANGES.width;
  const widest = rows.find(({ text }) => text.length === width) as Line;
  if (width > max) refuse(`Line ${widest.number} is ${width} cells wide; a map is at most ${max}.`);
  if (rows.length > max)
    refuse(`Line ${rows[max]?.number} is row ${max + 1}; a map is at most ${max} rows high.`);
  const odd = rows.find(({ text }) => text.length !== width);
  if (odd)
    refuse(
      `Line ${odd.number} is ${odd.text.length} cells wide, but line ${widest.number} is ${width}. Rows must be equal.`,
    );
  if (width < min || rows.length < min) {
    refuse(`The map is ${width}×${rows.length}; it must be at least ${min}×${min}.`);
  }
}

/** Reads a map as people save it, or says which line is wrong and why. */
export function parseMap(source: string): GameMap {
  if (source.length > MAX_MAP_CHARACTERS) refuse(MAP_TOO_LARGE);
  const lines = source
    .replace(/^\uFEFF/, "")
    .split(/\r\n|\r|\n/)
    .map((text, index) => ({ number: index + 1, text: text.replace(/\t+$/, "").replaceAll("\u00A0", " ") }));
  const firstRow = lines.findIndex((line) => !isBlank(line) && !isTitle(line));
  if (firstRow < 0) refuse("There is no map here: no line is a row of #, . and S.");

  const body = lines.slice(lines.slice(0, firstRow).findLastIndex(isTitle) + 1);
  body.forEach(checkTiles);
  const rows = body.some(({ text }) => text.includes(".")) ? dottedRows(body) : spacedRows(body);
  const width = widthOf(rows);
  checkShape(rows, width);
  const tiles = rows.flatMap(({ text }) => [...text].map((character) => TILES[character] as Tile));
  return { width, height: rows.length, tiles };
}

export function formatMap({ width, height, tiles }: GameMap): string {
  return Array.from({ length: height }, (_, y) => tiles.slice(y * width, (y + 1) * width).join("")).join(
    "\n",
  );
}

/** The map centred on a board of another size: cropped, or padded with floor. */
export function centreMap(map: GameMap, { width, height }: Size): GameMap {
  const left = Math.trunc((width - map.width) / 2);
  const top = Math.trunc((height - map.height) / 2);
  const tiles = Array.from({ length: width * height }, (_, cell): Tile => {
    const x = (cell % width) - left;
    const y = Math.floor(cell / width) - top;
    return (x >= 0 && x < map.width && map.tiles[y * map.width + x]) || ".";
  });
  return { width, height, tiles };
}
