// Reading a file in any format that the editor knows: Snakepit's, nSnake's or GNOME Nibbles'.

import { type GameMap, PORTAL_TILES, type Tile } from "../../../shared/rules/game-map.ts";
import { ringCells } from "../../../shared/rules/geometry.ts";
import { isBlank, type Line, refuseMap } from "../../../shared/rules/map-rows.ts";
import {
  type Legend,
  MAP_LEGEND,
  readTiles,
  skipTitle,
  splitLines,
  withoutTabs,
} from "../../../shared/rules/map-text.ts";
import { msg } from "../../../shared/words.ts";
import { t } from "../../words/t.ts";

export interface OpenedMap {
  map: GameMap;
  /** Sentences for the player, on what the file has and the map does not. */
  notes: string[];
}

const NIBBLES_WALLS = "┃━┗┛┏┓┻┣┫┳╋";
const NIBBLES_STARTS = "▲▶▼◀";
/** A capital is a way into a warp, and its small letter is only a way out. `Q` leads to a random place. */
const NIBBLES_WARPS = "QRSTUVWXYZrstuvwxyz";

const allAs = (characters: string, tile: Tile): Record<string, Tile> =>
  Object.fromEntries([...characters].map((character) => [character, tile]));

/** Our own format, in which walls may also be drawn as lines: ┏━┓, ┌─┐ or ╔═╗. */
const LINED_LEGEND: Legend = {
  ...MAP_LEGEND,
  tiles: { ...MAP_LEGEND.tiles, ...allAs(`${NIBBLES_WALLS}│─└┘┌┐┴├┤┬┼╰╯╭╮║═╚╝╔╗╩╠╣╦╬`, "#") },
};

const NIBBLES_LEGEND: Legend = {
  tiles: {
    ...allAs(NIBBLES_WALLS, "#"),
    ...allAs(NIBBLES_STARTS, "S"),
    ...allAs(`.+ ${NIBBLES_WARPS}`, "."),
  },
  advice: "A GNOME Nibbles level has walls such as ━ and ┃, . for floor, and ▲ ▶ ▼ ◀ for starts.",
  notATile: msg(
    "Line {line}, column {column}: {character} is not a tile. A GNOME Nibbles level has walls such as ━ and ┃, . for floor, and ▲ ▶ ▼ ◀ for starts.",
  ),
};

/** Those characters of the lines that are among `wanted`. */
const occurrences = (lines: Line[], wanted: string): string[] =>
  lines.flatMap(({ text }) => [...text].filter((character) => wanted.includes(character)));

const isKeyword = ({ text }: Line, word: string): boolean => text.trim().toLowerCase() === word;

/** Reads a file that has only a title and a map, and says where the title ended. */
function readTitled(lines: Line[], legend: Legend): OpenedMap & { body: Line[] } {
  const body = skipTitle(lines, legend);
  const titleEnd = lines.length - body.length;
  const note = t(
    "{lines, plural, =1 {Line 1 was taken as a title.} other {Lines 1 to # were taken as a title.}}",
    { lines: titleEnd },
  );
  return { body, map: readTiles(body, legend), notes: titleEnd > 0 ? [note] : [] };
}

function readSnakepit(lines: Line[]): OpenedMap {
  const { body, map, notes } = readTitled(lines, LINED_LEGEND);
  // Where no dot or wall marks a side, its floor looks the same as an indent or as trailing spaces.
  const isOpen = (x: number): boolean =>
    map.tiles.every((tile, cell) => cell % map.width !== x || tile === ".");
  if (occurrences(body, ".").length === 0 && (isOpen(0) || isOpen(map.width - 1)))
    notes.push(
      t("The spaces around the rows were taken as floor, so the map is {width}×{height}.", {
        width: map.width,
        height: map.height,
      }),
    );
  return { map, notes };
}

/** Makes a portal of each warp that has two ends, one of them a way in. */
function readWarps(body: Line[]): { tiles: Legend["tiles"]; notes: string[] } {
  const found = occurrences(body, NIBBLES_WARPS);
  const warps = [...new Set(found.map((letter) => letter.toUpperCase()))].sort();
  const endsOf = (warp: string): string => found.filter((letter) => letter.toUpperCase() === warp).join("");
  const pairs = warps.filter((warp) => warp !== "Q" && endsOf(warp).length === 2 && found.includes(warp));
  const others = warps.filter((warp) => !pairs.includes(warp));
  const tiles = pairs.map((warp, index) => allAs(endsOf(warp), PORTAL_TILES[index] as Tile));
  const notes = [];
  if (pairs.length > 0)
    notes.push(
      t("Its paired warps ({letters}) are portals, which work both ways.", { letters: pairs.join(", ") }),
    );
  if (others.length > 0)
    notes.push(
      t("Its unpaired warps ({letters}) were left out, and are floor.", { letters: others.join(", ") }),
    );
  return { tiles: Object.assign({}, ...tiles), notes };
}

function readNibbles(lines: Line[]): OpenedMap {
  const { body, notes } = readTitled(lines, NIBBLES_LEGEND);
  const warps = readWarps(body);
  const map = readTiles(body, { ...NIBBLES_LEGEND, tiles: { ...NIBBLES_LEGEND.tiles, ...warps.tiles } });
  notes.unshift(t("Opened a GNOME Nibbles level."));
  notes.push(...warps.notes);
  if (map.tiles.includes("S")) notes.push(t("The starts’ directions were left out."));
  if (ringCells(map, 0).some((cell) => map.tiles[cell] !== "#"))
    notes.push(t("Its edges wrap in Nibbles; a room’s settings can do the same."));
  return { map, notes };
}

/** People draw our own maps with lines too. So a Nibbles level also needs an arrow, or a warp or `+` and no `S`. */
function isNibbles(lines: Line[]): boolean {
  const body = skipTitle(lines, NIBBLES_LEGEND);
  const count = (characters: string): number => occurrences(body, characters).length;
  if (count(NIBBLES_WALLS + NIBBLES_STARTS) <= count("#")) return false;
  return count(NIBBLES_STARTS) > 0 || (count("Ss") === 0 && count(`+${NIBBLES_WARPS}`) > 0);
}

/** The level lies between the lines `start` and `end`. To nSnake, all but `#` and `@` is floor there. */
function readNsnake(lines: Line[], start: Line): OpenedMap {
  const below = lines.slice(start.number);
  const end = below.find((line) => isKeyword(line, "end"));
  if (!end)
    refuseMap(msg('Line {line} starts an nSnake level, but no line "end" follows it.'), {
      line: start.number,
    });
  const second = below.find((line) => isKeyword(line, "start"));
  if (second)
    refuseMap(msg("Line {line} starts a second nSnake level. A file can hold only one."), {
      line: second.number,
    });
  const body = withoutTabs(below.filter(({ number, text }) => number < end.number && !/^\s*;/.test(text)));
  if (body.every(isBlank))
    refuseMap(msg("Line {line} starts an nSnake level that has no rows."), { line: start.number });

  const unknown = /[^#@.\s]/gu;
  const known = body.map((line) => ({ ...line, text: line.text.replace(unknown, " ") }));
  const map = readTiles(known, {
    tiles: { ...allAs(". ", "."), "#": "#", "@": "S" },
    advice: "An nSnake level has # for a wall, a space for floor, and @ for the start.",
  });
  const notes = [t("Opened an nSnake level.")];
  const marked = body.find(({ text }) => text.match(unknown));
  if (marked)
    notes.push(
      t('"{character}" on line {line} is floor, as is all but # and @.', {
        character: marked.text.match(unknown)?.[0] ?? "",
        line: marked.number,
      }),
    );
  return { map, notes };
}

/** The text shows the format, whatever the file is called. */
export function importMap(source: string): OpenedMap {
  const lines = splitLines(source);
  const start = lines.find((line) => isKeyword(line, "start"));
  // "Start" alone could be the title of one of our own maps.
  if (start && (source.includes("@") || lines.some((line) => isKeyword(line, "end"))))
    return readNsnake(lines, start);
  return isNibbles(lines) ? readNibbles(lines) : readSnakepit(lines);
}
