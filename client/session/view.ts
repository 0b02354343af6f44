// What the board shows at any moment between two ticks. A snake is a line through the centres of its cells.
import type { SnakeSnapshot, Snapshot } from "../../shared/protocol/snapshot.ts";
import { type Direction, type Point, type Size, VECTORS } from "../../shared/rules/geometry.ts";

export interface DrawnSnake {
  snake: SnakeSnapshot;
  /**
   * Head first, in cells. A point may lie between cells, and a little past a wrapping edge.
   * Two points in a row are further than a cell apart only where the snake passes through a portal.
   */
  points: Point[];
  /** Where the head looks, which shows a turn before the snake makes it. */
  facing: Direction | null;
  /** For a snake that is drawn ahead of the server: the cells from the latest snapshot's tail to the head, in order. */
  way?: Point[];
}

/** Everything that the board shows at one instant. */
export interface View {
  snapshot: Snapshot;
  snakes: DrawnSnake[];
  /** By how many moves rivals are drawn behind the player's own snake. */
  unseenMoves: number;
}

export const samePoint = (a: Point | undefined, b: Point | undefined): boolean =>
  a?.[0] === b?.[0] && a?.[1] === b?.[1];

/** A difference along one side of the board, taken across the edge if that is shorter. */
export function shortWay(difference: number, side: number): number {
  return difference - side * Math.round(difference / side);
}

export function offset({ width, height }: Size, from: Point, to: Point): Point {
  return [shortWay(to[0] - from[0], width), shortWay(to[1] - from[1], height)];
}

/** A point some cells down a drawn body. It glides along with the head, although the body's middle points stand still. */
export function behindHead(size: Size, points: readonly Point[], cells: number): Point {
  const [head, neck = head] = points as [Point, Point?];
  const from = points[Math.min(cells + 1, points.length - 1)] as Point;
  const to = points[Math.min(cells, points.length - 1)] as Point;
  const moved = Math.hypot(...offset(size, neck, head));
  // A longer step is a jump through a portal.
  return moved > 1 || Math.hypot(...offset(size, from, to)) > 1 ? from : toward(size, from, to, moved);
}

function toward(size: Size, from: Point, to: Point, fraction: number): Point {
  const [dx, dy] = offset(size, from, to);
  return [from[0] + dx * fraction, from[1] + dy * fraction];
}

export function gap(size: Size, a: Point, b: Point): number {
  const [dx, dy] = offset(size, a, b);
  return Math.abs(dx) + Math.abs(dy);
}

/** A growing snake has several segments stacked on its last cell. This leaves only one. */
function withoutStack(body: readonly Point[]): Point[] {
  let length = body.length;
  while (length > 1 && samePoint(body[length - 1], body[length - 2])) length--;
  return body.slice(0, length);
}

/** A head on its way through a portal: half a cell into one end, and then half a cell out of the other. */
function throughPortal(from: Point, to: Point, heading: Direction, fraction: number): Point {
  const [dx, dy] = VECTORS[heading];
  const [[x, y], ahead] = fraction < 0.5 ? [from, fraction] : [to, fraction - 1];
  return [x + dx * ahead, y + dy * ahead];
}

/** A snake after one move, and how far it has come in making it. */
export type Step = Pick<SnakeSnapshot, "body" | "lastMove" | "stride" | "rest">;

/** How many ticks ago a snake made its latest move. */
export const ticksSinceMove = ({ stride, rest }: Step): number => stride - 1 - rest;

/**
 * A body part of the way through its latest move, `intoTick` of the way through the present tick. If it is not one
 * move on from `before`, it stands still.
 */
export function slide(size: Size, before: readonly Point[], step: Step, intoTick: number): Point[] {
  const { body: after, lastMove, stride } = step;
  const fraction = (ticksSinceMove(step) + intoTick) / stride;
  const [from] = before;
  const [to, neck] = after;
  if (!from || !to || samePoint(from, to)) return withoutStack(after);
  const isNear = gap(size, from, to) === 1;
  if (!isNear && !(lastMove && samePoint(neck, from))) return withoutStack(after);
  const head = isNear
    ? toward(size, from, to, fraction)
    : throughPortal(from, to, lastMove as Direction, fraction);
  // A segment that was spent on boosting vanishes without sliding.
  const points = [head, ...withoutStack(before.slice(0, after.length))];
  const [tail, nextTail] = [points.pop(), after.at(-1)] as [Point, Point];
  if (gap(size, tail, nextTail) <= 1) points.push(toward(size, tail, nextTail, fraction));
  else if (fraction < 0.5) points.push(tail);
  return points;
}

/** A point that has further than this to go, as through a portal, jumps rather than slide across the board. */
export const MAX_EASED_CELLS = 8;

/** One line part of the way to another, point by point. */
export function blend(size: Size, from: readonly Point[], to: readonly Point[], fraction: number): Point[] {
  const at = (line: readonly Point[], index: number): Point =>
    line[Math.min(index, line.length - 1)] as Point;
  return Array.from({ length: Math.max(from.length, to.length) }, (_, index) => {
    const [was, is] = [at(from, index), at(to, index)];
    return gap(size, was, is) > MAX_EASED_CELLS ? is : toward(size, was, is, fraction);
  });
}

/** Enough ticks to cover the longest jitter that is smoothed out, even at the shortest tick. */
const KEPT_SNAPSHOTS = 24;

function bodyIn(snapshot: Snapshot | undefined, id: string): Point[] {
  return snapshot?.snakes.find((snake) => snake.id === id)?.body ?? [];
}

/** The last few ticks in a row. From a tick's own time until the next, snakes slide toward that tick's cells. */
export class Timeline {
  readonly #capacity: number;
  #snapshots: Snapshot[] = [];

  constructor(capacity = KEPT_SNAPSHOTS) {
    this.#capacity = capacity;
  }

  get latest(): Snapshot | undefined {
    return this.#snapshots.at(-1);
  }

  get previous(): Snapshot | undefined {
    return this.#snapshots.at(-2);
  }

  /** The body of a snake in the snapshot at `index`, as it was before its latest move. */
  bodyBefore(snake: SnakeSnapshot, index = this.#snapshots.length - 1): Point[] {
    return bodyIn(this.#snapshots[index - 1 - ticksSinceMove(snake)], snake.id);
  }

  add(snapshot: Snapshot): void {
    const { tick, width, height } = this.latest ?? {};
    // A tick on a board of another size cannot be drawn on this one.
    const follows = tick === snapshot.tick - 1 && width === snapshot.width && height === snapshot.height;
    this.#snapshots = [...(follows ? this.#snapshots.slice(1 - this.#capacity) : []), snapshot];
  }

  /** The game at a moment on the server's clock. Past the latest tick, it holds still. */
  at(time: number): View | null {
    const index = Math.max(
      0,
      this.#snapshots.findLastIndex((snapshot) => snapshot.time <= time),
    );
    const snapshot = this.#snapshots[index];
    if (!snapshot) return null;
    const fraction = Math.max(0, Math.min(1, (time - snapshot.time) / snapshot.tickMs));
    const snakes = snapshot.snakes
      .filter(({ alive }) => alive)
      .map((snake) => ({
        snake,
        points: slide(snapshot, this.bodyBefore(snake, index), snake, fraction),
        facing: snake.direction,
      }));
    return { snapshot, snakes, unseenMoves: 0 };
  }
}
