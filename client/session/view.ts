// What the board shows at any moment between two ticks. A snake is a line through the centres of its cells.
import type { SnakeSnapshot, Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Direction, Point, Size } from "../../shared/rules/geometry.ts";

export interface DrawnSnake {
  snake: SnakeSnapshot;
  /** Head first, in cells. A point may lie between cells, and a little past a wrapping edge. */
  points: Point[];
  /** Where the head looks, which shows a turn before the snake makes it. */
  facing: Direction | null;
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

function toward(size: Size, from: Point, to: Point, fraction: number): Point {
  const [dx, dy] = offset(size, from, to);
  return [from[0] + dx * fraction, from[1] + dy * fraction];
}

export function gap(size: Size, a: Point, b: Point): number {
  const [dx, dy] = offset(size, a, b);
  return Math.abs(dx) + Math.abs(dy);
}

/** The body without the repeats of its last cell. */
function withoutStack(body: readonly Point[]): Point[] {
  let length = body.length;
  while (length > 1 && samePoint(body[length - 1], body[length - 2])) length--;
  return body.slice(0, length);
}

/** A body part of the way through one tick. If `after` is not one move on from `before`, it stands still. */
export function slide(
  size: Size,
  before: readonly Point[],
  after: readonly Point[],
  fraction: number,
): Point[] {
  const [from] = before;
  const [to] = after;
  if (!from || !to || gap(size, from, to) !== 1) return withoutStack(after);
  const points = [toward(size, from, to, fraction), ...withoutStack(before)];
  points.push(toward(size, points.pop() as Point, after.at(-1) as Point, fraction));
  return points;
}

/** One line part of the way to another, point by point. */
export function blend(size: Size, from: readonly Point[], to: readonly Point[], fraction: number): Point[] {
  const at = (line: readonly Point[], index: number): Point =>
    line[Math.min(index, line.length - 1)] as Point;
  return Array.from({ length: Math.max(from.length, to.length) }, (_, index) =>
    toward(size, at(from, index), at(to, index), fraction),
  );
}

/** Enough ticks to cover the longest jitter that is smoothed out, even at the shortest tick. */
const KEPT_SNAPSHOTS = 12;

export function bodyIn(snapshot: Snapshot | undefined, id: string): Point[] {
  return snapshot?.snakes.find((snake) => snake.id === id)?.body ?? [];
}

/** The last few ticks in a row. From a tick's own time until the next, snakes slide into that tick's cells. */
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

  add(snapshot: Snapshot): void {
    const follows = this.latest?.tick === snapshot.tick - 1;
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
        points: slide(snapshot, bodyIn(this.#snapshots[index - 1], snake.id), snake.body, fraction),
        facing: snake.direction,
      }));
    return { snapshot, snakes, unseenMoves: 0 };
  }
}
