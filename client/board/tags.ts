// Words on the board: name tags, and the marker that shows a player their snake.
import type { Point } from "../../shared/rules/geometry.ts";
import type { DrawnSnake } from "../session/view.ts";
import { type Brush, createCache, createSprite, TURN } from "./brush.ts";
import { teamOf } from "./palette.ts";

export interface Label {
  text: string;
  font: string;
  cssSize: number;
  ink: string;
  paper: string;
}

const sprites = createCache<HTMLCanvasElement>();

export function toPixels({ lens, board }: Brush, [x, y]: Point): Point {
  const onBoard = (value: number, side: number): number => (value + 0.5 + side) % side;
  return [lens.left + onBoard(x, board.width) * lens.cell, lens.top + onBoard(y, board.height) * lens.cell];
}

/** At a point in pixels, and kept on the canvas. `shift` moves it sideways, by its own width at 1. */
export function paintLabel({ context, lens }: Brush, label: Label, [x, y]: Point, shift = 0): void {
  const size = Math.round(label.cssSize * lens.ratio);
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
  const within = (centre: number, side: number, room: number): number =>
    Math.round(Math.max(0, Math.min(room - side, centre - side / 2)));
  context.drawImage(
    sprite,
    within(x + shift * sprite.width, sprite.width, context.canvas.width),
    within(y, sprite.height, context.canvas.height),
  );
}

export interface TagOptions {
  font: string;
  /** What a player at this screen is called, if this is their snake. */
  ownName: string | undefined;
  /** It has just appeared, or has yet to move. */
  fresh: boolean;
  fullHealth: number | null;
  emoji: string | undefined;
}

function paintMarker({ context, lens, colours, now, still }: Brush, [x, y]: Point): void {
  const radius = Math.max(lens.cell, 14 * lens.ratio) * (1.35 + (still ? 0 : 0.2 * Math.sin(now / 130)));
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
  for (const [colour, width] of [
    [colours.outline, 6],
    [colours.own, 3],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width * lens.ratio;
    context.stroke();
  }
}

function paintHealth({ context, lens, colours }: Brush, [x, y]: Point, share: number): void {
  const [width, height] = [38 * lens.ratio, 5 * lens.ratio];
  context.fillStyle = colours.outline;
  context.fillRect(
    x - width / 2 - lens.ratio,
    y - lens.ratio,
    width + 2 * lens.ratio,
    height + 2 * lens.ratio,
  );
  context.fillStyle = share < 0.25 ? colours.food : "#7be495";
  context.fillRect(x - width / 2, y - height / 2, width * share, height);
}

export function paintTag(brush: Brush, { snake, points, facing }: DrawnSnake, options: TagOptions): void {
  const { context, lens } = brush;
  const { font, ownName, fresh, fullHealth, emoji } = options;
  const [x, y] = toPixels(brush, points[0] as Point);
  if (x < 0 || y < 0 || x > context.canvas.width || y > context.canvas.height) return;
  const marked = ownName !== undefined && fresh;
  if (marked) paintMarker(brush, [x, y]);

  const cssSize = Math.max(10, Math.min(15, (lens.cell / lens.ratio) * 0.5)) + (marked ? 3 : 0);
  // Never ahead of the head, where players look. Beside a marker, so that a short snake stays in sight.
  const clearance = marked ? Math.max(lens.cell, 14 * lens.ratio) * 1.65 : lens.cell * 0.7;
  const lineHeight = cssSize * lens.ratio * 1.5;
  const sideways =
    marked && (facing === "up" || facing === "down") ? (x < context.canvas.width / 2 ? 1 : -1) : 0;
  const upward = facing !== "up" && y > clearance + 2 * lineHeight ? -1 : 1;
  const tagX = x + sideways * clearance;
  const tagY = sideways ? y : y + upward * (clearance + lineHeight / 2);
  const symbol = snake.team === null ? "" : `${teamOf(snake.team).symbol} `;
  const text = symbol + (ownName ?? snake.name) + (snake.standIn ? " · stand-in" : "");
  const [ink, paper] = ownName === undefined ? ["#ffffff", "rgb(8 18 20 / 0.62)"] : ["#10202a", "#ffffff"];
  context.globalAlpha = marked ? 1 : 0.85;
  paintLabel(brush, { text, font, cssSize, ink, paper }, [tagX, tagY], sideways / 2);
  context.globalAlpha = 1;

  const beyond = (lines: number): Point => [
    tagX + sideways * 20 * lens.ratio,
    tagY + upward * lines * lineHeight,
  ];
  if (fullHealth !== null) paintHealth(brush, beyond(0.8), (snake.health ?? 0) / fullHealth);
  if (emoji) paintLabel(brush, { text: emoji, font, cssSize: 26, ink, paper: "transparent" }, beyond(1.7));
}

/** A symbol beside the head, clear of where it is going. */
export function paintSign(brush: Brush, { points, facing }: DrawnSnake, font: string, text?: string): void {
  if (!text) return;
  const [x, y] = toPixels(brush, points[0] as Point);
  const gap = brush.lens.cell + 10 * brush.lens.ratio;
  const place: Point = facing === "up" || facing === "down" ? [x + gap, y] : [x, y - gap];
  paintLabel(brush, { text, font, cssSize: 16, ink: "#10202a", paper: "#ffffff" }, place);
}
