import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Point } from "../../shared/rules/geometry.ts";
import { slide, type View } from "./view.ts";

/** More than the longest jitter that is smoothed, at the shortest tick. */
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
