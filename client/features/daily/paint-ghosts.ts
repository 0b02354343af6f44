// A ghost is a thin dotted line with a hollow head. Whatever can be hit fills its cells, even a snake that has taken
// the pickup of the same name, so the two differ by shape in every theme and without colour.
import { DIRECTIONS, type Point, VECTORS } from "../../../shared/rules/geometry.ts";
import { BOARD_FONT, RETRO_FONT } from "../../board/palette.ts";
import type { Picture } from "../../board/picture.ts";
import { addCircle, drawInCells, drawInPixels, type RenderContext } from "../../board/render-context.ts";
import { Tags } from "../../board/tags.ts";
import { type DrawnSnake, gap, offset, samePoint, type View } from "../../session/view.ts";
import { type GhostRun, nameOf } from "./race.ts";

/** Where a point of the game lies on the board as it is drawn, which may be turned. */
type Place = (point: Point) => Point;

/** In cells. */
const LINE = { width: 0.11, dash: [0.02, 0.23], headRadius: 0.3, headWidth: 0.07 };
const OPACITY = 0.75;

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
}

/** A run's snake at a moment of its round, if it was on the board then. */
function ghostAt(run: GhostRun, time: number, place: Place): DrawnSnake[] {
  const view = run.timeline.at(time);
  const [drawn] = view && time <= view.snapshot.time + 2 * view.snapshot.tickMs ? view.snakes : [];
  if (!drawn) return [];
  const [[x, y], [aheadX, aheadY]] = [place([0, 0]), place(VECTORS[drawn.facing ?? "right"])];
  const facing = DIRECTIONS.find((side) => samePoint(VECTORS[side], [aheadX - x, aheadY - y])) ?? null;
  const snake = { ...drawn.snake, id: run.id, name: nameOf(run) };
  return [{ snake, points: drawn.points.map(place), facing }];
}

/** The ghosts as their tags see them. A tag keeps clear of fruit, so the player's snake is passed off as that. */
function viewOfGhosts(view: View, ghosts: DrawnSnake[], place: Place): View {
  const food = [...view.snapshot.food, ...view.snakes.flatMap(({ points }) => points)].map(place);
  return { ...view, snapshot: { ...view.snapshot, food }, snakes: ghosts };
}

function paintGhosts(render: RenderContext, view: View, tags: Tags): void {
  const { context, colours, retro } = render;
  context.save();
  context.globalAlpha = OPACITY;
  context.strokeStyle = colours.faint;
  drawInCells(render);
  for (const { points } of view.snakes) paintLine(render, points);
  drawInPixels(render);
  const font = retro ? RETRO_FONT : BOARD_FONT;
  tags.paint(render, view, () => ({
    font,
    ownName: undefined,
    fresh: false,
    fullHealth: null,
    helped: false,
  }));
  context.restore();
}

/**
 * Adds the runs to each picture of an attempt, as they were at the same moment of their own rounds. `onMoment` is told
 * that moment.
 */
export function withGhosts(
  pictureOf: () => Picture | null,
  runs: () => readonly GhostRun[],
  onMoment: (elapsedMs: number) => void,
): () => Picture | null {
  const tags = new Tags();
  let latest = { tick: -1, seenAt: 0 };
  return () => {
    const picture = pictureOf();
    if (!picture || picture.past) return picture;
    const { tick, tickMs, elapsedMs, phase } = picture.view.snapshot;
    onMoment(elapsedMs);
    if (phase === "results" || elapsedMs === 0) return picture;
    const underlay: Picture["underlay"] = (render, place) => {
      if (tick !== latest.tick) latest = { tick, seenAt: render.now };
      // The player's own snake is drawn ahead of the latest tick, and a fair race keeps level with it.
      const aheadMs = Math.min(tickMs, render.now - latest.seenAt) + picture.view.unseenMoves * tickMs;
      const time = elapsedMs + (phase === "playing" ? aheadMs : tickMs);
      const ghosts = runs().flatMap((run) => ghostAt(run, time, place));
      paintGhosts(render, viewOfGhosts(picture.view, ghosts, place), tags);
    };
    return { ...picture, underlay };
  };
}
