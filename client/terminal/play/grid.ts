import type { Size } from "../../../shared/rules/geometry.ts";
import { stripControls } from "../lib/process.ts";

export interface Ink {
  /** As `#rrggbb`. */
  colour?: string;
  bold?: boolean;
  inverse?: boolean;
}

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });
const WIDE =
  /[\p{Emoji_Presentation}\p{scx=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\u30FC\uFF01-\uFF60]|\uFE0F/u;

/** Splits text into one entry for each terminal column. A wide letter is followed by an empty entry. */
export function columnsOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  return [...graphemes.segment(stripControls(text))].flatMap(({ segment }) =>
    segment > "\u10FF" && WIDE.test(segment) ? [segment, ""] : [segment],
  );
}

/** The nearest in the 6×6×6 cube of 256-colour terminals, whose steps are 0, 95, 135, 175, 215 and 255. */
function paletteIndex(colour: string): number {
  const step = (at: number): number =>
    Math.max(0, Math.round((Number.parseInt(colour.slice(at, at + 2), 16) - 55) / 40));
  return 16 + 36 * step(1) + 6 * step(3) + step(5);
}

function styleOf({ colour, bold, inverse }: Ink, coloured: boolean): string {
  return `${bold ? ";1" : ""}${inverse ? ";7" : ""}${coloured && colour ? `;38;5;${paletteIndex(colour)}` : ""}`;
}

const PLAIN: Ink = {};

/** One frame of characters. `write` is the only way in, and it lets no control character through. */
export class Grid implements Size {
  readonly width: number;
  readonly height: number;
  readonly #letters: string[];
  readonly #inks: Ink[];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.#letters = new Array(width * height).fill(" ");
    this.#inks = new Array(width * height).fill(PLAIN);
  }

  /** Whatever falls outside is cut off. Returns the column after the text. */
  write(x: number, y: number, text: string, ink: Ink = PLAIN): number {
    const columns = columnsOf(text);
    for (const [index, letter] of columns.entries()) {
      const column = x + index;
      if (y < 0 || y >= this.height || column < 0 || column >= this.width) continue;
      const halved = column === this.width - 1 && columns[index + 1] === "";
      this.#letters[y * this.width + column] = halved ? " " : letter;
      this.#inks[y * this.width + column] = ink;
    }
    return x + columns.length;
  }

  rows(coloured: boolean): string[] {
    return Array.from({ length: this.height }, (_, y) => {
      let row = "";
      let style = "";
      for (let at = y * this.width; at < (y + 1) * this.width; at++) {
        const next = styleOf(this.#inks[at] as Ink, coloured);
        if (next !== style) row += `\x1b[0${next}m`;
        style = next;
        row += this.#letters[at];
      }
      return style ? `${row}\x1b[0m` : row.trimEnd();
    });
  }
}
