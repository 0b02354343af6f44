// Finding the rectangle in a map's lines: which spaces are floor, and which are only around it.
import { type Params, Refusal } from "../refusal.ts";
import { msg } from "../words.ts";
import { RANGES } from "./setting-values.ts";

export interface Line {
  /** Its place in the file, from 1. */
  number: number;
  text: string;
}

export function refuseMap(text: string, params?: Params, message?: string): never {
  throw new Refusal("bad-map", text, params, message);
}

export const isBlank = ({ text }: Line): boolean => text.trim() === "";
export const indentOf = ({ text }: Line): number => text.length - text.trimStart().length;
export const drawnIn = (lines: Line[]): Line[] => lines.filter((line) => !isBlank(line));
const lengthOf = ({ text }: Line): number => text.length;
const drawnLengthOf = ({ text }: Line): number => text.trimEnd().length;

/** The value of `measure` that most lines have. A tie goes to the one that reached its count first. */
export function commonest(lines: Line[], measure: (line: Line) => number): number {
  const counts = new Map<number, number>();
  let best = 0;
  for (const value of lines.map(measure)) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > (counts.get(best) ?? 0)) best = value;
  }
  return best;
}

export const most = <T>(items: T[], holds: (item: T) => boolean): boolean =>
  2 * items.filter(holds).length > items.length;

const EMPTY_LINE = msg(
  "Line {line} is empty, which could be a row of floor or nothing. Fill it with dots, or delete it.",
);

const isEmpty = ({ text }: Line): boolean => text === "";

function refuseAny(lines: Line[], isDoubtful: (line: Line) => boolean): void {
  const doubtful = lines.find(isDoubtful);
  if (doubtful) refuseMap(EMPTY_LINE, { line: doubtful.number });
}

function withoutOuter(lines: Line[], isMargin: (line: Line) => boolean): Line[] {
  const isKept = (line: Line): boolean => !isMargin(line);
  return lines.slice(lines.findIndex(isKept), lines.findLastIndex(isKept) + 1);
}

/**
 * Cuts the indent and the trailing spaces off rows whose edges can be seen. A row keeps spaces at its end as floor
 * only if it was typed as long as the others.
 */
function trimmed(rows: Line[]): Line[] {
  const drawn = drawnIn(rows);
  const indent = Math.min(...drawn.map(indentOf));
  const typedLength = commonest(drawn, lengthOf);
  const edge = commonest(drawn, drawnLengthOf);
  return rows.map((row) => {
    const end = Math.max(drawnLengthOf(row), lengthOf(row) === typedLength ? edge : 0);
    return { ...row, text: row.text.slice(indent, end) };
  });
}

/** Whether the floor is drawn with dots: most rows have one, leaving out rows of solid wall. */
function isDotted(lines: Line[]): boolean {
  const withFloor = lines.filter((line) => !isBlank(line) && !/^#{5,}$/.test(line.text.trim()));
  return most(withFloor, ({ text }) => text.includes("."));
}

/** In a map with a dotted floor, blank lines are dropped. One as long as a row could be a row, so it is refused. */
function dottedRows(lines: Line[]): Line[] {
  const rows = drawnIn(lines);
  const typedLength = commonest(rows, lengthOf);
  refuseAny(lines, (line) => isBlank(line) && lengthOf(line) === typedLength);
  return trimmed(rows);
}

/** Whether a wall goes round the map. It may have doors, and some rows may be mistyped. */
function isFramed(lines: Line[]): boolean {
  const drawn = drawnIn(lines);
  const left = commonest(drawn, indentOf);
  const right = commonest(drawn, drawnLengthOf) - 1;
  const hasSides = ({ text }: Line): boolean => text[left] === "#" && text[right] === "#";
  const isWall = ({ text }: Line): boolean => most([...text.slice(left, right + 1)], (cell) => cell === "#");
  const [top, bottom] = [drawn[0], drawn.at(-1)] as [Line, Line];
  // A row of spaces above or below the wall shows that the spaces around it are floor too.
  const outer = lines.filter(({ number }) => number < top.number || number > bottom.number);
  if (outer.some((line) => lengthOf(line) > right)) return false;
  return (
    right - left + 1 >= RANGES.width[0] &&
    most(drawn, hasSides) &&
    ((isWall(top) && isWall(bottom)) || drawn.every(hasSides))
  );
}

/** Inside a frame, a blank line may be a row with a door at each end, unless the whole map is double-spaced. */
function framedRows(lines: Line[]): Line[] {
  const inside = withoutOuter(lines, isBlank);
  const doubleSpaced = inside.every((line, index) => isBlank(line) === (index % 2 === 1));
  const rows = trimmed(doubleSpaced ? drawnIn(inside) : inside);
  refuseAny(rows, isEmpty);
  // A left wall alone is a row with a door on the right, whose spaces an editor has stripped.
  const width = Math.min(commonest(rows, lengthOf), RANGES.width[1]);
  const stripped = !inside.some((line) => !isBlank(line) && line.text.endsWith(" "));
  return rows.map((row) => (stripped && row.text === "#" ? { ...row, text: "#".padEnd(width) } : row));
}

/** With no frame, every space is floor. Short rows are padded only if an editor seems to have stripped them. */
function openRows(lines: Line[]): Line[] {
  const rows = withoutOuter(lines, isEmpty);
  refuseAny(rows, isEmpty);
  const usual = commonest(rows, lengthOf);
  const hasRightEdge =
    most(rows, (row) => lengthOf(row) === usual) && rows.filter((row) => lengthOf(row) > usual).length < 2;
  if (hasRightEdge || rows.some(({ text }) => text.endsWith(" "))) return rows;
  const width = Math.min(Math.max(...rows.map(lengthOf)), RANGES.width[1]);
  return rows.map((row) => ({ ...row, text: row.text.padEnd(width) }));
}

function checkShape(rows: Line[]): void {
  const [min, max] = RANGES.width;
  const wide = rows.find((row) => lengthOf(row) > max);
  if (wide)
    refuseMap(msg("Line {line} is {width} cells wide; a map is at most {max}."), {
      line: wide.number,
      width: lengthOf(wide),
      max,
    });
  const extra = rows[max];
  if (extra)
    refuseMap(msg("Line {line} is row {row}; a map is at most {max} rows high."), {
      line: extra.number,
      row: max + 1,
      max,
    });
  const width = commonest(rows, lengthOf);
  const usual = rows.find((row) => lengthOf(row) === width) as Line;
  const odd = rows.find((row) => lengthOf(row) !== width);
  if (odd)
    refuseMap(
      lengthOf(odd) === 1
        ? msg(
            "Line {line} is one cell wide, but line {otherLine} is {otherWidth}. Rows must be equal; draw floor at the end of a row with dots.",
          )
        : msg(
            "Line {line} is {width} cells wide, but line {otherLine} is {otherWidth}. Rows must be equal; draw floor at the end of a row with dots.",
          ),
      { line: odd.number, width: lengthOf(odd), otherLine: usual.number, otherWidth: width },
    );
  if (width < min || rows.length < min)
    refuseMap(msg("The map from line {line} is {width}×{height}; it must be at least {min}×{min}."), {
      line: usual.number,
      width,
      height: rows.length,
      min,
    });
}

/** The map's rows, all of one width, or a refusal that names the odd line. At least one line must not be blank. */
export function findRows(lines: Line[]): Line[] {
  const rows = isDotted(lines) ? dottedRows(lines) : isFramed(lines) ? framedRows(lines) : openRows(lines);
  checkShape(rows);
  return rows;
}
