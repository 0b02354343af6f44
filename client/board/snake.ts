// One snake: an outlined line with a marking, a tapering tail and a face. Drawn in cell units.
import type { Look } from "../../shared/protocol/constants.ts";
import { type Direction, type Point, type Size, VECTORS } from "../../shared/rules/geometry.ts";
import { offset } from "../session/figure.ts";
import { addCircle } from "./brush.ts";
import { MARKINGS, SNAKE_COLOURS } from "./palette.ts";

const RADIUS = 0.38;
const TIP_RADIUS = 0.16;
const HEAD_RADIUS = 0.48;
const TAPER_CELLS = 2.5;

export interface Portrait {
  /** From `unwrap`. */
  line: Point[];
  facing: Direction | null;
  look: Look;
  /** Rings round the snake, the widest first. */
  outlines: [colour: string, width: number][];
  /** Eyes shut: a stand-in steers. */
  asleep: boolean;
}

/** The corners of one unbroken line, which runs off the board where the snake crosses an edge. */
export function unwrap(board: Size, points: readonly Point[]): Point[] {
  const line = points.slice(0, 1);
  let [headingX, headingY] = [0, 0];
  for (let index = 1; index < points.length; index++) {
    const [dx, dy] = offset(board, points[index - 1] as Point, points[index] as Point);
    if (dx === 0 && dy === 0) continue;
    const [x, y] = line.at(-1) as Point;
    if (dx * headingY === dy * headingX && dx * headingX + dy * headingY > 0) line.pop();
    line.push([x + dx, y + dy]);
    [headingX, headingY] = [dx, dy];
  }
  return line;
}

/** The shifts, by whole boards, at which some of the line is on the board. */
export function shiftsOf({ width, height }: Size, line: readonly Point[]): Point[] {
  const along = (axis: 0 | 1, side: number): number[] => {
    const values = line.map((point) => point[axis]);
    const first = Math.floor((Math.min(...values) + 0.01) / side);
    const last = Math.floor((Math.max(...values) + 0.99) / side);
    return Array.from({ length: last - first + 1 }, (_, index) => -(first + index) * side);
  };
  return along(0, width).flatMap((x) => along(1, height).map((y): Point => [x, y]));
}

const span = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);

type Joint = [x: number, y: number, radius: number];

/** Cuts the tail off the line, and gives each of its joints a radius. */
function splitTail(line: readonly Point[]): { trunk: Point[]; tail: Joint[] } {
  let length = 0;
  for (let index = 1; index < line.length && length < 3 * TAPER_CELLS; index++) {
    length += span(line[index - 1] as Point, line[index] as Point);
  }
  const taper = Math.min(TAPER_CELLS, length * 0.45);
  const radiusAt = (fromTip: number): number =>
    RADIUS - ((RADIUS - TIP_RADIUS) * (taper - fromTip)) / Math.max(taper, 1);
  const trunk = [...line];
  const tail: Joint[] = [];
  for (let covered = 0; trunk.length > 1; ) {
    const from = trunk.pop() as Point;
    const to = trunk.at(-1) as Point;
    const step = span(from, to);
    tail.push([...from, radiusAt(covered)]);
    if (covered + step >= taper) {
      const share = (taper - covered) / step;
      const cut: Point = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
      trunk.push(cut);
      tail.push([...cut, RADIUS]);
      break;
    }
    covered += step;
  }
  return { trunk, tail };
}

/** The head and the tail as one shape. Every part winds the same way, so overlaps leave no holes. */
function fillEnds(
  context: CanvasRenderingContext2D,
  head: Point,
  tail: readonly Joint[],
  extra: number,
): void {
  context.beginPath();
  addCircle(context, ...head, HEAD_RADIUS + extra);
  tail.forEach(([x, y, radius], index) => {
    addCircle(context, x, y, radius + extra);
    const next = tail[index + 1];
    if (!next) return;
    const length = Math.hypot(next[0] - x, next[1] - y) || 1;
    const [nx, ny] = [(next[1] - y) / length, (x - next[0]) / length];
    const [near, far] = [radius + extra, next[2] + extra];
    context.moveTo(x + nx * near, y + ny * near);
    context.lineTo(next[0] + nx * far, next[1] + ny * far);
    context.lineTo(next[0] - nx * far, next[1] - ny * far);
    context.lineTo(x - nx * near, y - ny * near);
  });
  context.fill();
}

function paintFace(context: CanvasRenderingContext2D, [x, y]: Point, { facing, asleep }: Portrait): void {
  const [ax, ay] = VECTORS[facing ?? "up"];
  const eyes = (colour: string, ahead: number, radius: number): void => {
    context.fillStyle = colour;
    context.beginPath();
    for (const side of [-0.25, 0.25])
      addCircle(context, x + ax * ahead - ay * side, y + ay * ahead + ax * side, radius);
    context.fill();
  };
  eyes("#10202a", 0.14, 0.235);
  eyes(asleep ? "#8a97a0" : "#ffffff", 0.14, 0.195);
  if (!asleep) eyes("#10202a", facing ? 0.22 : 0.14, 0.105);
}

export function paintSnake(context: CanvasRenderingContext2D, portrait: Portrait): void {
  const { line, look, outlines } = portrait;
  const head = line[0] as Point;
  const { trunk, tail } = splitTail(line);
  const path = new Path2D();
  for (const [x, y] of trunk) path.lineTo(x, y);
  const skin = SNAKE_COLOURS[look.colour];

  context.lineJoin = "round";
  context.lineCap = "round";
  for (const [colour, extra] of [...outlines, [skin, 0] as const]) {
    context.strokeStyle = context.fillStyle = colour;
    context.lineWidth = 2 * (RADIUS + extra);
    context.stroke(path);
    fillEnds(context, head, tail, extra);
  }

  const marking = MARKINGS[look.pattern];
  if (marking.width > 0) {
    context.strokeStyle = marking.ink;
    context.lineWidth = marking.width;
    context.lineCap = marking.cap;
    context.setLineDash(marking.dash);
    context.stroke(path);
    context.setLineDash([]);
    fillEnds(context, head, [], 0);
  }
  paintFace(context, head, portrait);
}
