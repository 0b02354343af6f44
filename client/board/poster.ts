// A table of people as a picture to post in a chat.

import type { Look } from "../../shared/protocol/constants.ts";
import { BOARD_COLOURS, BOARD_FONT } from "./palette.ts";
import { createSprite } from "./render-context.ts";
import { paintSnake } from "./snake.ts";

export interface PosterRow {
  /** `null` for someone who is listed without one. */
  place: number | null;
  look: Look;
  name: string;
  /** Stands under the name. */
  note?: string;
  figure: string;
}

export interface Poster {
  heading: string;
  subheading: string;
  rows: PosterRow[];
  /** Lines under the table. */
  notes?: string[];
}

/** In pixels. A table with more than `rows` rows has further columns. */
const LAYOUT = {
  column: 900,
  margin: 50,
  header: 250,
  row: 84,
  note: 56,
  footer: 90,
  rows: 16,
  snakeCell: 34,
};
const INK = { text: "#edf6f1", quiet: "#a3bdb9", gold: "#ffc24d" };
const COLOURS = BOARD_COLOURS.dark;

interface Lettering {
  size: number;
  ink: string;
  /** Longer text is set smaller. */
  maxWidth: number;
  align?: CanvasTextAlign;
}

function write(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  { size, ink, maxWidth, align = "left" }: Lettering,
): void {
  const fontOf = (pixels: number): string => `700 ${pixels}px ${BOARD_FONT}`;
  Object.assign(context, { font: fontOf(size), fillStyle: ink, textAlign: align, textBaseline: "middle" });
  context.font = fontOf(Math.floor(size * Math.min(1, maxWidth / context.measureText(text).width)));
  context.fillText(text, x, y, maxWidth);
}

/** The origin is the middle of the row's left edge. */
function drawRow(context: CanvasRenderingContext2D, { place, look, name, note, figure }: PosterRow): void {
  const width = LAYOUT.column - LAYOUT.margin;
  const ink = place === 1 ? INK.gold : INK.text;
  context.fillStyle = COLOURS.floorAlt;
  context.beginPath();
  context.roundRect(0, 4 - LAYOUT.row / 2, width, LAYOUT.row - 8, 16);
  context.fill();
  write(context, String(place ?? ""), 62, 0, { size: 34, ink, maxWidth: 56, align: "right" });
  write(context, name, 200, note ? -13 : 0, { size: 32, ink, maxWidth: 440 });
  write(context, figure, width - 24, 0, { size: 32, ink, maxWidth: 180, align: "right" });
  if (note) write(context, note, 200, 20, { size: 20, ink: INK.quiet, maxWidth: 440 });

  context.translate(98, 0);
  context.scale(LAYOUT.snakeCell, LAYOUT.snakeCell);
  const outlines: [string, number][] = [[COLOURS.outline, 0.05]];
  const shape = { facing: "right", look, outlines, asleep: false, bends: false } as const;
  paintSnake(
    context,
    { width: 9, height: 9 },
    {
      ...shape,
      points: [
        [2, 0],
        [1, 0],
        [0, 0],
      ],
    },
  );
}

export function drawPoster({ heading, subheading, rows, notes = [] }: Poster): HTMLCanvasElement {
  const columns = Math.max(1, Math.ceil(rows.length / LAYOUT.rows));
  const perColumn = Math.ceil(rows.length / columns);
  const width = columns * LAYOUT.column + LAYOUT.margin;
  const tableEnd = LAYOUT.header + perColumn * LAYOUT.row;
  const height = tableEnd + (notes.length && notes.length + 0.5) * LAYOUT.note + LAYOUT.footer;
  return createSprite(width, height, (context) => {
    context.fillStyle = COLOURS.outline;
    context.fillRect(0, 0, width, height);
    const centre = (text: string, y: number, size: number, ink: string): void =>
      write(context, text, width / 2, y, { size, ink, maxWidth: width - 2 * LAYOUT.margin, align: "center" });
    centre(heading, 100, 76, INK.gold);
    centre(subheading, 185, 30, INK.quiet);
    for (const [index, note] of notes.entries())
      centre(note, tableEnd + (index + 1) * LAYOUT.note, 32, INK.text);
    centre("Snakepit", height - LAYOUT.footer / 2, 28, INK.quiet);
    rows.forEach((row, index) => {
      context.save();
      context.translate(
        LAYOUT.margin + Math.floor(index / perColumn) * LAYOUT.column,
        LAYOUT.header + ((index % perColumn) + 0.5) * LAYOUT.row,
      );
      drawRow(context, row);
      context.restore();
    });
  });
}
