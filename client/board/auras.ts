// What shows round a snake: its boost, and the effects of pickups.
import type { SnakeSnapshot } from "../../shared/protocol/snapshot.ts";
import { effectOf, isGhostly } from "../../shared/rules/effects.ts";
import { type Point, type Size, VECTORS } from "../../shared/rules/geometry.ts";
import { type DrawnSnake, offset } from "../session/view.ts";
import { strokeOutlined } from "./effects.ts";
import { EFFECT_ICONS } from "./pickup-icons.ts";
import { addCircle, drawInCells, type RenderContext } from "./render-context.ts";

/** An effect blinks for its last `forMs`, by the screen's clock, so that a fast replay blinks no faster. */
const BLINK = { forMs: 1400, everyMs: 400 };
const GHOST_ALPHA = { usual: 0.4, blink: 0.8 };
const FIELD_CELLS = 2.2;

type Moment = Pick<RenderContext, "now" | "still">;

const blinks = (leftMs: number, { now, still }: Moment): boolean =>
  leftMs < BLINK.forMs && (still || now % BLINK.everyMs < BLINK.everyMs / 2);

/** How solid a snake looks. A ghost flickers before it turns solid, or with reduced motion just firms up. */
export function opacityOf(snake: SnakeSnapshot, elapsedMs: number, moment: Moment): number {
  if (!isGhostly(snake)) return 1;
  const untilMs = Math.max(effectOf(snake, "ghost")?.untilMs ?? 0, effectOf(snake, "spared")?.untilMs ?? 0);
  return blinks(untilMs - elapsedMs, moment) ? GHOST_ALPHA.blink : GHOST_ALPHA.usual;
}

/** The place this many cells behind the head, or else the tail, and the way that the body runs there. */
function alongBody(board: Size, points: readonly Point[], cells: number): [at: Point, back: Point] {
  let left = cells;
  for (let index = 1; index < points.length; index++) {
    const from = points[index - 1] as Point;
    const [dx, dy] = offset(board, from, points[index] as Point);
    const length = Math.hypot(dx, dy);
    // A longer step is a jump through a portal.
    if (length > 1.5) left = Math.max(0, left - 1);
    else if (left >= length) left -= length;
    else
      return [
        [from[0] + (dx * left) / length, from[1] + (dy * left) / length],
        [dx / length, dy / length],
      ];
  }
  return [points.at(-1) as Point, [0, 0]];
}

/** Streaks that fly back along both sides. */
function addStreaks(render: RenderContext, points: readonly Point[]): void {
  const { context, board, now, still } = render;
  for (let streak = 0; streak < 8; streak++) {
    const [at, [dx, dy]] = alongBody(board, points, (streak * 0.62 + (still ? 0 : now / 70)) % 5);
    if (!dx && !dy) continue;
    const aside = (streak % 2 ? 1 : -1) * (streak % 4 < 2 ? 0.66 : 0.86);
    const [x, y] = [at[0] - dy * aside, at[1] + dx * aside];
    context.moveTo(x, y);
    context.lineTo(x + dx, y + dy);
  }
}

/** Bars across the neck of a slowed snake. */
function addBars(render: RenderContext, points: readonly Point[]): void {
  for (const cells of [0.8, 1.2, 1.6]) {
    const [[x, y], [dx, dy]] = alongBody(render.board, points, cells);
    render.context.moveTo(x - dy * 0.6, y + dx * 0.6);
    render.context.lineTo(x + dy * 0.6, y - dx * 0.6);
  }
}

/** Arrowheads that show which way a snake will set off. Its body may be coiled on one cell, and tell nothing. */
export function paintHeading({ context, colours }: RenderContext, { points, facing }: DrawnSnake): void {
  if (!facing) return;
  const [dx, dy] = VECTORS[facing];
  const arrows = new Path2D("M.9-.3l.3.3-.3.3m.6-.6l.3.3-.3.3");
  context.save();
  context.transform(dx, dy, -dy, dx, ...(points[0] as Point));
  strokeOutlined(context, colours, arrows);
  context.restore();
}

/** Paints what goes over a snake. None of it is a disc, which would look like a pickup. */
export function paintAuras(render: RenderContext, { snake, points }: DrawnSnake, elapsedMs: number): void {
  const { context, colours, now, still } = render;
  const head = points[0] as Point;
  const stroke = (colour: string, add: () => void): void => {
    drawInCells(render);
    context.beginPath();
    add();
    context.strokeStyle = colours.outline;
    context.lineWidth = 0.15;
    context.stroke();
    context.strokeStyle = colour;
    context.lineWidth = 0.09;
    context.stroke();
  };
  if (snake.boosting) stroke(colours.own, () => addStreaks(render, points));

  for (const { kind, untilMs } of snake.effects) {
    const icon = EFFECT_ICONS[kind];
    const leftMs = untilMs - elapsedMs;
    if (kind === "shield") {
      stroke(icon.colour, () => addCircle(context, ...head, 0.88));
      context.fillStyle = icon.colour + (blinks(leftMs, render) ? "00" : "55");
      context.fill();
    }
    if (kind === "magnet") {
      // Dashes that close in on the head.
      const far = FIELD_CELLS - (still ? 0.4 : (now / 600) % 1);
      stroke(icon.colour, () => {
        for (let ray = 0.5; ray < 10; ray++) {
          const [dx, dy] = [Math.cos((ray * Math.PI) / 5), Math.sin((ray * Math.PI) / 5)];
          context.moveTo(head[0] + dx * far, head[1] + dy * far);
          context.lineTo(head[0] + dx * (far - 0.3), head[1] + dy * (far - 0.3));
        }
      });
    }
    if (kind === "slowed") stroke(icon.colour, () => addBars(render, points));
  }
}
