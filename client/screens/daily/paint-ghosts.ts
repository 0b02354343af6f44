// A ghost is a thin dotted line with a hollow head. Whatever can be hit fills its cells, even a snake that has taken
// the pickup of the same name, so the two differ by shape in every theme and without colour.
import type { Point } from "../../../shared/rules/geometry.ts";
import { paintLabel } from "../../board/labels.ts";
import type { Picture } from "../../board/painter.ts";
import { BOARD_FONT, RETRO_FONT } from "../../board/palette.ts";
import {
  addCircle,
  boxOfCell,
  drawInCells,
  drawInPixels,
  type RenderContext,
  toPixels,
} from "../../board/render-context.ts";
import { gap, offset, type Timeline } from "../../session/view.ts";

export interface GhostRun {
  id: string;
  score: number;
  label: string;
  timeline: Timeline;
}

/** In cells. */
const LINE = { width: 0.11, dash: [0.02, 0.23], headRadius: 0.3, headWidth: 0.07 };
const OPACITY = 0.75;
const LABEL_CSS = 12;

function paintLine(render: RenderContext, points: readonly Point[]): void {
  const { context, board } = render;
  context.beginPath();
  // From the tail, one segment at a time, so that no line crosses the board at an edge or a portal.
  for (let index = points.length - 1; index > 0; index--) {
    const [from, to] = [points[index], points[index - 1]] as [Point, Point];
    const [dx, dy] = gap(board, from, to) > 1.01 ? [0, 0] : offset(board, from, to);
    context.moveTo(...from);
    context.lineTo(from[0] + dx, from[1] + dy);
  }
  context.lineWidth = LINE.width;
  context.setLineDash(LINE.dash);
  context.stroke();
  context.setLineDash([]);
  context.beginPath();
  addCircle(context, ...(points[0] as Point), LINE.headRadius);
  context.lineWidth = LINE.headWidth;
  context.stroke();
  for (const point of points) render.painted?.add(boxOfCell(render, point, 1.2));
}

/** `row` keeps apart the names of ghosts that are in the same place. */
function paintGhost(render: RenderContext, points: readonly Point[], text: string, row: number): void {
  const { context, projection, colours, retro } = render;
  const ink = colours.faint;
  context.save();
  context.globalAlpha = OPACITY;
  context.strokeStyle = ink;
  drawInCells(render);
  paintLine(render, points);
  drawInPixels(render);
  const [x, y] = toPixels(render, points[0] as Point);
  const above = y - projection.cell / 2 - (row + 0.5) * LABEL_CSS * projection.ratio;
  const font = retro ? RETRO_FONT : BOARD_FONT;
  // A name is never pushed in from beyond the edge of the view.
  if (x >= 0 && y >= 0 && x <= context.canvas.width && y <= context.canvas.height)
    paintLabel(render, { text, font, cssSize: LABEL_CSS, ink, paper: "transparent" }, [x, above]);
  context.restore();
}

/** Adds the runs to each picture of an attempt, as they were at the same moment of their own rounds. */
export function withGhosts(
  pictureOf: () => Picture | null,
  runs: () => readonly GhostRun[],
): () => Picture | null {
  let latest = { tick: -1, seenAt: 0 };
  return () => {
    const picture = pictureOf();
    if (!picture || picture.past) return picture;
    const { tick, tickMs, elapsedMs, phase } = picture.view.snapshot;
    if (phase === "results" || elapsedMs === 0) return picture;
    const underlay: Picture["underlay"] = (render, place) => {
      if (tick !== latest.tick) latest = { tick, seenAt: render.now };
      // The player's own snake is drawn ahead of the latest tick, and a fair race keeps level with it.
      const aheadMs = Math.min(tickMs, render.now - latest.seenAt) + picture.view.unseenMoves * tickMs;
      const time = elapsedMs + (phase === "playing" ? aheadMs : tickMs);
      runs().forEach(({ timeline, label }, row) => {
        const view = timeline.at(time);
        const [drawn] = view && time <= view.snapshot.time + 2 * tickMs ? view.snakes : [];
        if (drawn) paintGhost(render, drawn.points.map(place), label, row);
      });
    };
    return { ...picture, underlay };
  };
}
