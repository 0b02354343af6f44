// In Battlesnake a body is unbroken, and no two share a cell. Portals and ghosts break both of those rules.
import type { SnakeSnapshot } from "../../../shared/protocol/snapshot.ts";
import type { Point, Size } from "../../../shared/rules/geometry.ts";
import { gap } from "../../session/view.ts";

export interface Untangled {
  snakes: SnakeSnapshot[];
  /** The cells of bodies that `snakes` no longer cover. */
  leftOver: Point[];
}

/**
 * Ends each body where it first jumps through a portal or meets a cell that is taken, and stacks the rest of its
 * length there. Earlier snakes take their cells first. One whose head is taken is left out.
 */
export function untangle(size: Size, tangled: readonly SnakeSnapshot[]): Untangled {
  const taken = new Set<string>();
  const cutOff = new Map<string, Point>();
  const snakes = tangled.flatMap((snake) => {
    const kept: Point[] = [];
    for (const point of snake.body) {
      const last = kept.at(-1);
      if (last && gap(size, last, point) > 1) break;
      if (taken.has(String(point))) break;
      taken.add(String(point));
      kept.push(point);
    }
    for (const point of snake.body.slice(kept.length)) cutOff.set(String(point), point);
    const end = kept.at(-1);
    return end ? { ...snake, body: snake.body.map((_, index) => kept[index] ?? end) } : [];
  });
  return { snakes, leftOver: [...cutOff].filter(([key]) => !taken.has(key)).map(([, point]) => point) };
}
