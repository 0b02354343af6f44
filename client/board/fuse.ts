import type { RenderContext } from "./render-context.ts";

const WIDTH_CSS = 5;
const BEAT_MS = 1000;

/**
 * A frame round as much of the board as is in sight, which burns down through a finale. It beats once a second,
 * unless motion is reduced. The canvas must be set to pixels.
 */
export function paintFuse(render: RenderContext, leftMs: number, wholeMs: number): void {
  const { context, projection, board, colours, now, still } = render;
  const { cell, ratio } = projection;
  const thickness = WIDTH_CSS * ratio;
  /** The frame lies just outside the board, or else just inside the canvas. */
  const span = (start: number, cells: number, side: number): [from: number, length: number] => {
    const from = Math.max(thickness, start) - thickness / 2;
    return [from, Math.min(side - thickness, start + cells * cell) + thickness / 2 - from];
  };
  const [left, width] = span(projection.left, board.width, context.canvas.width);
  const [top, height] = span(projection.top, board.height, context.canvas.height);
  const around = 2 * (width + height);
  const beat = still ? 0 : (1 + Math.cos((2 * Math.PI * now) / BEAT_MS)) / 2;
  const stroke = (alpha: number, lineWidth: number): void => {
    context.globalAlpha = alpha;
    context.lineWidth = lineWidth;
    context.strokeRect(left, top, width, height);
  };
  context.save();
  context.strokeStyle = colours.warning;
  stroke(0.12 + 0.16 * beat, 3 * thickness);
  context.setLineDash([(around * leftMs) / wholeMs, around]);
  stroke(1, thickness);
  context.restore();
}
