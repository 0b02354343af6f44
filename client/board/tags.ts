// Words on the board: name tags, and the marker that shows a player their snake.
import type { Point } from "../../shared/rules/geometry.ts";
import type { DrawnSnake } from "../session/view.ts";
import { teamOf } from "./palette.ts";
import { createCache, createSprite, FULL_CIRCLE, type RenderContext } from "./render-context.ts";

export interface Label {
  text: string;
  font: string;
  cssSize: number;
  ink: string;
  paper: string;
}

const sprites = createCache<HTMLCanvasElement>();

export function toPixels({ projection, board }: RenderContext, [x, y]: Point): Point {
  const onBoard = (value: number, side: number): number => (value + 0.5 + side) % side;
  return [
    projection.left + onBoard(x, board.width) * projection.cell,
    projection.top + onBoard(y, board.height) * projection.cell,
  ];
}

/**
 * Paints a label centred on a point in pixels, but never off the canvas. `shift` moves it sideways by that share
 * of its width.
 */
export function paintLabel(
  { context, projection }: RenderContext,
  label: Label,
  [x, y]: Point,
  shift = 0,
): void {
  const size = Math.round(label.cssSize * projection.ratio);
  const font = `700 ${size}px ${label.font}`;
  const sprite = sprites(font + label.ink + label.paper + label.text, () => {
    context.font = font;
    const width = Math.ceil(Math.min(context.measureText(label.text).width, 11 * size) + size);
    const height = Math.ceil(size * 1.5);
    return createSprite(width, height, (tag) => {
      tag.fillStyle = label.paper;
      tag.roundRect(0, 0, width, height, height / 2);
      tag.fill();
      Object.assign(tag, { font, fillStyle: label.ink, textAlign: "center", textBaseline: "middle" });
      tag.fillText(label.text, width / 2, height * 0.54, width - size);
    });
  });
  const clampedStart = (centre: number, side: number, room: number): number =>
    Math.round(Math.max(0, Math.min(room - side, centre - side / 2)));
  context.drawImage(
    sprite,
    clampedStart(x + shift * sprite.width, sprite.width, context.canvas.width),
    clampedStart(y, sprite.height, context.canvas.height),
  );
}

export interface TagOptions {
  font: string;
  /** What a player at this screen is called, if this is their snake. */
  ownName: string | undefined;
  /** Whether the snake has just appeared, or has yet to move. */
  fresh: boolean;
  fullHealth: number | null;
  emoji: string | undefined;
}

function paintMarker({ context, projection, colours, now, still }: RenderContext, [x, y]: Point): void {
  const radius =
    Math.max(projection.cell, 14 * projection.ratio) * (1.35 + (still ? 0 : 0.2 * Math.sin(now / 130)));
  context.beginPath();
  context.arc(x, y, radius, 0, FULL_CIRCLE);
  for (const [colour, width] of [
    [colours.outline, 6],
    [colours.own, 3],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width * projection.ratio;
    context.stroke();
  }
}

function paintHealth({ context, projection, colours }: RenderContext, [x, y]: Point, share: number): void {
  const [width, height] = [38 * projection.ratio, 5 * projection.ratio];
  context.fillStyle = colours.outline;
  context.fillRect(
    x - width / 2 - projection.ratio,
    y - projection.ratio,
    width + 2 * projection.ratio,
    height + 2 * projection.ratio,
  );
  context.fillStyle = share < 0.25 ? colours.food : "#7be495";
  context.fillRect(x - width / 2, y - height / 2, width * share, height);
}

export function paintTag(
  render: RenderContext,
  { snake, points, facing }: DrawnSnake,
  options: TagOptions,
): void {
  const { context, projection } = render;
  const { font, ownName, fresh, fullHealth, emoji } = options;
  const [x, y] = toPixels(render, points[0] as Point);
  if (x < 0 || y < 0 || x > context.canvas.width || y > context.canvas.height) return;
  const marked = ownName !== undefined && fresh;
  if (marked) paintMarker(render, [x, y]);

  const cssSize = Math.max(10, Math.min(15, (projection.cell / projection.ratio) * 0.5)) + (marked ? 3 : 0);
  // The tag is never ahead of the head, where players look. With a marker it goes to one side, so as not to hide
  // a short snake.
  const clearance = marked ? Math.max(projection.cell, 14 * projection.ratio) * 1.65 : projection.cell * 0.7;
  const lineHeight = cssSize * projection.ratio * 1.5;
  const sideways =
    marked && (facing === "up" || facing === "down") ? (x < context.canvas.width / 2 ? 1 : -1) : 0;
  const upward = facing !== "up" && y > clearance + 2 * lineHeight ? -1 : 1;
  const tagX = x + sideways * clearance;
  const tagY = sideways ? y : y + upward * (clearance + lineHeight / 2);
  const symbol = snake.team === null ? "" : `${teamOf(snake.team).symbol} `;
  const text = symbol + (ownName ?? snake.name) + (snake.standIn ? " · stand-in" : "");
  const [ink, paper] = ownName === undefined ? ["#ffffff", "rgb(8 18 20 / 0.62)"] : ["#10202a", "#ffffff"];
  context.globalAlpha = marked ? 1 : 0.85;
  paintLabel(render, { text, font, cssSize, ink, paper }, [tagX, tagY], sideways / 2);
  context.globalAlpha = 1;

  const beyond = (lines: number): Point => [
    tagX + sideways * 20 * projection.ratio,
    tagY + upward * lines * lineHeight,
  ];
  if (fullHealth !== null) paintHealth(render, beyond(0.8), (snake.health ?? 0) / fullHealth);
  if (emoji) paintLabel(render, { text: emoji, font, cssSize: 26, ink, paper: "transparent" }, beyond(1.7));
}

/** A symbol beside the head, clear of where it is going. */
export function paintSign(
  render: RenderContext,
  { points, facing }: DrawnSnake,
  font: string,
  text?: string,
): void {
  if (!text) return;
  const [x, y] = toPixels(render, points[0] as Point);
  const gap = render.projection.cell + 10 * render.projection.ratio;
  const place: Point = facing === "up" || facing === "down" ? [x + gap, y] : [x, y - gap];
  paintLabel(render, { text, font, cssSize: 16, ink: "#10202a", paper: "#ffffff" }, place);
}
