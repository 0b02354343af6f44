// A cup's table as a picture to share.

import { type CupRecord, type CupRow, leadersIn } from "../../../shared/features/cup/cup.ts";
import { BOARD_COLOURS, BOARD_FONT } from "../../board/palette.ts";
import { createSprite } from "../../board/render-context.ts";
import { paintSnake } from "../../board/snake.ts";
import { shownName } from "../../words/names.ts";
import { labelled } from "../../words/t.ts";
import { describeSharedCup } from "./outcome.ts";
import { describeCupAward } from "./words.ts";

/** In pixels. A table with more than `rows` rows has further columns. */
const LAYOUT = { column: 900, margin: 50, header: 250, row: 84, footer: 90, rows: 16, snakeCell: 34 };
const INK = { text: "#edf6f1", quiet: "#a3bdb9", gold: "#ffc24d" };
const COLOURS = BOARD_COLOURS.dark;

interface Lettering {
  size: number;
  ink: string;
  /** Longer text is squeezed. */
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
  Object.assign(context, {
    font: `700 ${size}px ${BOARD_FONT}`,
    fillStyle: ink,
    textAlign: align,
    textBaseline: "middle",
  });
  context.fillText(text, x, y, maxWidth);
}

/** The origin is the middle of the row's left edge. */
function drawRow(context: CanvasRenderingContext2D, row: CupRow): void {
  const { place } = row;
  const width = LAYOUT.column - LAYOUT.margin;
  const ink = place === 1 ? INK.gold : INK.text;
  context.fillStyle = COLOURS.floorAlt;
  context.beginPath();
  context.roundRect(0, 4 - LAYOUT.row / 2, width, LAYOUT.row - 8, 16);
  context.fill();
  write(context, String(place), 62, 0, { size: 34, ink, maxWidth: 56, align: "right" });
  write(context, shownName(row.name), 200, -13, { size: 32, ink, maxWidth: 480 });
  write(context, String(row.points), width - 24, 0, { size: 38, ink, maxWidth: 130, align: "right" });
  const award = row.award && describeCupAward(row.award);
  if (award)
    write(context, `${award.emoji} ${labelled(award.title, award.detail)}`, 200, 20, {
      size: 20,
      ink: INK.quiet,
      maxWidth: 480,
    });

  context.translate(98, 0);
  context.scale(LAYOUT.snakeCell, LAYOUT.snakeCell);
  const outlines: [string, number][] = [[COLOURS.outline, 0.05]];
  const shape = { facing: "right", look: row, outlines, asleep: false, bends: false } as const;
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

export function drawCup({ name, table }: CupRecord, date: string): HTMLCanvasElement {
  const columns = Math.ceil(table.length / LAYOUT.rows);
  const rows = Math.ceil(table.length / columns);
  const width = columns * LAYOUT.column + LAYOUT.margin;
  const height = LAYOUT.header + rows * LAYOUT.row + LAYOUT.footer;
  return createSprite(width, height, (context) => {
    context.fillStyle = COLOURS.outline;
    context.fillRect(0, 0, width, height);
    const centred = { maxWidth: width - 2 * LAYOUT.margin, align: "center" } as const;
    const champions = leadersIn(table);
    const heading = champions.length > 1 ? describeSharedCup(champions) : shownName(champions[0]?.name ?? "");
    write(context, `🏆 ${heading}`, width / 2, 100, { ...centred, size: 76, ink: INK.gold });
    write(context, `${name} · ${date}`, width / 2, 185, { ...centred, size: 30, ink: INK.quiet });
    write(context, "Snakepit", width / 2, height - LAYOUT.footer / 2, {
      ...centred,
      size: 28,
      ink: INK.quiet,
    });
    table.forEach((row, index) => {
      context.save();
      context.translate(
        LAYOUT.margin + Math.floor(index / rows) * LAYOUT.column,
        LAYOUT.header + ((index % rows) + 0.5) * LAYOUT.row,
      );
      drawRow(context, row);
      context.restore();
    });
  });
}
