// One snake: an outlined line with a marking, a tapering tail and a face. Drawn in cell units.
import type { Look } from "../../shared/protocol/constants.ts";
import { type Direction, type Point, type Size, VECTORS } from "../../shared/rules/geometry.ts";
import { shortWay } from "../session/view.ts";
import { CRESTS, MARKINGS, type Marking, SNAKE_COLOURS } from "./palette.ts";
import { addCircle } from "./render-context.ts";

const RADIUS = 0.34;
const TIP_RADIUS = 0.13;
const HEAD_RADIUS = 0.48;
const MEAL_RADIUS = 0.5;
/** A meal goes no further down a body than this. */
export const MEAL_CELLS = 20;
const TAPER_CELLS = 2.5;
/** A bend starts this many cells before its corner, and is drawn through these shares of the way round. */
const BEND = { cells: 0.85, shares: [0, 0.25, 0.5, 0.75, 1] };

type Joint = [x: number, y: number, radius: number];

type Dashes = Omit<Marking, "glyph">;
type Outline = [colour: string, width: number];

/** A look that a game gives its own snakes, and that no player can choose. */
export interface Costume {
  skin: string;
  /** Added to the body's radius. */
  girth: number;
  outline: Outline;
  /** Painted under the body, and wider than it. */
  fringe: Dashes;
  marking: Dashes;
  /** The context's fill is the skin's colour. */
  paintHead(context: CanvasRenderingContext2D, head: Point, facing: Direction): void;
}

export interface SnakeShape {
  points: Point[];
  facing: Direction | null;
  look: Look;
  /** Rings round the snake, the widest first. */
  outlines: Outline[];
  /** Whether its eyes are shut, which shows that a stand-in steers. */
  asleep: boolean;
  /** Whether its corners are curves, which are much dearer to draw. */
  bends: boolean;
  /** How many cells behind the head each meal has come. */
  meals?: readonly number[];
  /** Replaces its look. */
  costume?: Costume | undefined;
  /** Whether this is a piece of a snake whose head, or tail, is beyond a portal. */
  headless?: boolean;
  tailless?: boolean;
}

/** The corners of one unbroken line, which runs off the board where the snake crosses an edge. */
export function unwrap({ width, height }: Size, points: readonly Point[]): Point[] {
  const line: Point[] = [];
  let [x, y] = points[0] as Point;
  let headingX = 0;
  let headingY = 0;
  // This runs for every segment of every frame, so it allocates at corners only.
  for (let index = 1; index < points.length; index++) {
    const from = points[index - 1] as Point;
    const to = points[index] as Point;
    const dx = shortWay(to[0] - from[0], width);
    const dy = shortWay(to[1] - from[1], height);
    if (dx === 0 && dy === 0) continue;
    if (dx * headingY !== dy * headingX || dx * headingX + dy * headingY <= 0) line.push([x, y]);
    x += dx;
    y += dy;
    headingX = dx;
    headingY = dy;
  }
  line.push([x, y]);
  return line;
}

/**
 * A line that crosses a wrapping edge is painted more than once. Returns the offset, in whole boards, of each
 * copy that shows.
 */
export function shiftsOf({ width, height }: Size, points: readonly (Point | Joint)[]): Point[] {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    left = Math.min(left, point[0]);
    right = Math.max(right, point[0]);
    top = Math.min(top, point[1]);
    bottom = Math.max(bottom, point[1]);
  }
  const shifts: Point[] = [];
  for (let x = Math.floor((left + 0.01) / width) * width; x < right + 0.99; x += width) {
    for (let y = Math.floor((top + 0.01) / height) * height; y < bottom + 0.99; y += height)
      shifts.push([-x, -y]);
  }
  return shifts;
}

const span = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** The same line with a curve in place of each corner. With square corners, a short snake looks like a boot. */
export function roundCorners(line: readonly Point[]): Point[] {
  const curve = line.slice(0, 1);
  for (let index = 1; index < line.length - 1; index++) {
    const [from, corner, to] = [line[index - 1], line[index], line[index + 1]] as [Point, Point, Point];
    // A straight between two corners is shared by their bends.
    const back = Math.min(index === 1 ? 1 : 0.5, BEND.cells / span(from, corner));
    const on = Math.min(index === line.length - 2 ? 1 : 0.5, BEND.cells / span(corner, to));
    for (const share of BEND.shares) {
      const [before, after] = [back * (1 - share) ** 2, on * share ** 2];
      curve.push([
        corner[0] + (from[0] - corner[0]) * before + (to[0] - corner[0]) * after,
        corner[1] + (from[1] - corner[1]) * before + (to[1] - corner[1]) * after,
      ]);
    }
  }
  return line.length > 1 ? [...curve, line.at(-1) as Point] : curve;
}

/** Cuts the tail off the line, and gives each of its joints a radius. */
function splitTail(line: readonly Point[]): { trunk: Point[]; tail: Joint[] } {
  let length = 0;
  for (let index = 1; index < line.length && length < 3 * TAPER_CELLS; index++) {
    length += span(line[index - 1] as Point, line[index] as Point);
  }
  const taper = Math.min(TAPER_CELLS, length * 0.55);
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
      const share = (taper - covered) / (step || 1);
      const cut: Point = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
      trunk.push(cut);
      tail.push([...cut, RADIUS]);
      break;
    }
    covered += step;
  }
  return { trunk, tail };
}

/** Fills the tapering tail as one path. All its shapes wind the same way, so their overlaps leave no holes. */
function fillTail(context: CanvasRenderingContext2D, tail: readonly Joint[], extra: number): void {
  context.beginPath();
  tail.forEach(([x, y, radius], index) => {
    const next = tail[index + 1];
    if (!next) return;
    addCircle(context, x, y, radius + extra);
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

/** The bulges that meals make. They shrink away as they near the line's end. */
export function bulgesOn(line: readonly Point[], meals: readonly number[]): Joint[] {
  const bulges: Joint[] = [];
  let covered = 0;
  for (let index = 1; index < line.length && meals.length > 0; index++) {
    const [from, to] = [line[index - 1], line[index]] as [Point, Point];
    const step = span(from, to);
    for (const cells of meals) {
      const share = (cells - covered) / step;
      if (share >= 0 && share < 1)
        bulges.push([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share, cells]);
    }
    covered += step;
  }
  const end = Math.min(covered, MEAL_CELLS);
  return bulges.map(([x, y, cells]) => [x, y, RADIUS + (MEAL_RADIUS - RADIUS) * Math.min(1, end - cells)]);
}

function paintFace(context: CanvasRenderingContext2D, [x, y]: Point, { facing, asleep }: SnakeShape): void {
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

export function paintSnake(context: CanvasRenderingContext2D, board: Size, shape: SnakeShape): void {
  const { points, look, outlines, costume, headless } = shape;
  const corners = unwrap(board, points);
  const line = shape.bends ? roundCorners(corners) : corners;
  const head = line[0] as Point;
  const { trunk, tail } = shape.tailless ? { trunk: line, tail: [] } : splitTail(line);
  const path = new Path2D();
  for (const point of trunk) path.lineTo(point[0], point[1]);

  /** Paints a part wherever it shows, which is in more than one place when it crosses an edge. */
  const placer = (part: readonly (Point | Joint)[]): ((paint: () => void) => void) => {
    const shifts = shiftsOf(board, part);
    return (paint) => {
      for (const [x, y] of shifts) {
        if (x || y) context.translate(x, y);
        paint();
        if (x || y) context.translate(-x, -y);
      }
    };
  };
  const [atHead, atTrunk, atTail] = [placer(headless ? [] : [head]), placer(trunk), placer(tail)];
  const bulges = bulgesOn(trunk, headless ? [] : (shape.meals ?? []));
  const fillDisc = ([x, y, radius]: Joint, extra: number): void => {
    context.beginPath();
    addCircle(context, x, y, radius + extra);
    context.fill();
  };
  const [outline] = CRESTS[look.colour];
  const crest = outline && new Path2D();
  const [ax, ay] = VECTORS[shape.facing ?? "up"];
  if (crest) crest.addPath(new Path2D(outline), { a: ax, b: ay, c: -ay, d: ax, e: head[0], f: head[1] });
  const fillHead = (extra: number): void => {
    fillDisc([...head, HEAD_RADIUS], extra);
    if (!crest) return;
    if (extra === 0) context.fill(crest);
    else {
      context.lineWidth = 2 * extra;
      context.stroke(crest);
    }
  };

  const strokeDashed = ({ ink, width, cap, dash }: Dashes): void => {
    context.strokeStyle = ink;
    context.lineWidth = width;
    context.lineCap = cap;
    context.setLineDash(dash);
    atTrunk(() => context.stroke(path));
    context.setLineDash([]);
  };

  if (costume) strokeDashed(costume.fringe);
  context.lineCap = "round";
  const skin = costume?.skin ?? SNAKE_COLOURS[look.colour];
  for (const [colour, rim] of [...outlines, [skin, 0] as const]) {
    const extra = rim + (costume?.girth ?? 0);
    context.strokeStyle = context.fillStyle = colour;
    context.lineWidth = 2 * (RADIUS + extra);
    atTrunk(() => context.stroke(path));
    atTail(() => fillTail(context, tail, extra));
    for (const bulge of bulges) placer([bulge])(() => fillDisc(bulge, extra));
    if (rim > 0 && !costume) atHead(() => fillHead(extra));
  }

  const marking = costume?.marking ?? MARKINGS[look.pattern];
  if (marking.width > 0) strokeDashed(marking);
  if (costume) {
    atHead(() => costume.paintHead(context, head, shape.facing ?? "up"));
    return;
  }
  atHead(() => fillHead(0));
  atHead(() => paintFace(context, head, shape));
}
