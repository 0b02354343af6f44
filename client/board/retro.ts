// The retro theme: every cell is a character, and snakes step from cell to cell.

import type { Point } from "../../shared/rules/geometry.ts";
import type { Terrain } from "../../shared/rules/terrain.ts";
import type { GroundMark } from "../games/mode-text.ts";
import { bodyGlyphOf, colourOf, isBoss, partLookOf } from "../games/text.ts";
import type { DrawnSnake } from "../session/view.ts";
import { fillWalls, tile } from "./ground.ts";
import { CRESTS, HEAD_GLYPHS, lookOf, RETRO_FONT } from "./palette.ts";
import type { RenderContext } from "./render-context.ts";

/** A fill that puts this character in every cell. */
function fillWithGlyph(
  render: RenderContext,
  glyph: string,
  ink: string,
  paper = render.colours.floor,
): void {
  const { cell } = render.projection;
  render.context.fillStyle = tile(render, glyph + ink + paper, 1, (letter) => {
    letter.fillStyle = paper;
    letter.fillRect(0, 0, cell, cell);
    letter.fillStyle = ink;
    letter.font = `bold ${cell * 1.15}px ${RETRO_FONT}`;
    letter.textAlign = "center";
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = letter.measureText(glyph);
    letter.fillText(glyph, cell / 2, (cell + above - below) / 2);
  });
}

function fillCells({ context, board }: RenderContext, points: readonly Point[]): void {
  const cellOf = (value: number, side: number): number => ((Math.round(value) + side) % side) - 0.5;
  context.beginPath();
  for (const [x, y] of points) context.rect(cellOf(x, board.width), cellOf(y, board.height), 1, 1);
  context.fill();
}

export function paintRetroGround(render: RenderContext, terrain: Terrain, closedRings: number): void {
  const { context, board, colours } = render;
  fillWithGlyph(render, ".", colours.floorAlt);
  context.fillRect(-0.5, -0.5, board.width, board.height);
  fillWithGlyph(render, "#", colours.wall);
  fillWalls(context, terrain, closedRings);
}

/** A game's own ground. `place` says where each of its cells is shown. */
export function paintRetroMarks(
  render: RenderContext,
  marks: readonly GroundMark[],
  place: (point: Point) => Point,
): void {
  const {
    context,
    colours,
    projection: { cell, left, top },
  } = render;
  const shows = (pixel: number, side: number): boolean => pixel > -cell && pixel < side;
  const { width, height } = context.canvas;
  const inSight = ([x, y]: Point): boolean => shows(left + x * cell, width) && shows(top + y * cell, height);
  for (const { glyph, colour, inverse, cells } of marks) {
    const shown = cells.map(place).filter(inSight);
    if (shown.length === 0) continue;
    fillWithGlyph(
      render,
      glyph.charAt(0),
      inverse ? colours.floor : colour,
      inverse ? colour : colours.floor,
    );
    fillCells(render, shown);
  }
}

export function paintRetroFood(render: RenderContext, food: readonly Point[]): void {
  fillWithGlyph(render, "$", render.colours.food);
  fillCells(render, food);
}

/** Heads are in reverse video, and so is all of a boss and of the player's own snake. */
export function paintRetroSnake(
  render: RenderContext,
  { snake, points, facing }: DrawnSnake,
  own: boolean,
): void {
  const [ink, paper] = [colourOf(snake), render.colours.floor];
  const reversed = own || isBoss(snake);
  fillWithGlyph(render, bodyGlyphOf(snake), reversed ? paper : ink, reversed ? ink : paper);
  fillCells(render, points);
  const [, crest] = CRESTS[lookOf(snake).colour];
  if (crest && !partLookOf(snake)) {
    fillWithGlyph(render, crest, reversed ? paper : ink, reversed ? ink : paper);
    fillCells(render, points.slice(2, 3));
  }
  fillWithGlyph(
    render,
    facing && !snake.standIn ? HEAD_GLYPHS[facing] : "@",
    paper,
    own ? render.colours.own : ink,
  );
  fillCells(render, points.slice(0, 1));
}
