import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { OFF_BOARD, toCell, toPoint } from "../../../shared/rules/geometry.ts";
import { nextCell, type PortalSurface } from "../../../shared/rules/portals.ts";
import { Timeline, type View } from "../../session/view.ts";
import type { Crash } from "./recorder.ts";

const SPEED = 0.5;
/** The share of the fatal move that is shown: far enough for the head to touch what it hit. */
const IMPACT = 0.45;

/** A snapshot has no bodies for snakes that just died. This puts them back, making the move that killed them. */
function withFatalMoves(surface: PortalSurface, before: Snapshot | undefined, fatal: Snapshot): Snapshot {
  const snakes = fatal.snakes.map((snake) => {
    const was = before?.snakes.find(({ id }) => id === snake.id);
    const head = was?.body[0];
    if (!head || !fatal.events.some(({ type, id }) => type === "death" && id === snake.id)) return snake;
    // A rival can catch a snake that is between two moves.
    if (was.rest > 0) return { ...was, rest: was.rest - 1 };
    // A snake that respawned within the same tick has a new direction, so take its old one.
    const { direction } = snake.alive ? was : snake;
    const ahead = direction
      ? nextCell(surface, toCell(surface, head), direction, fatal.closedRings)
      : OFF_BOARD;
    // Whatever passes an edge is painted at the opposite one, so a head stops at a solid edge.
    const body = ahead === OFF_BOARD ? was.body : [toPoint(surface, ahead), ...was.body.slice(0, -1)];
    return { ...was, direction, lastMove: direction, rest: was.stride - 1, body };
  });
  // All else, such as fruit and a game's own ground, stays as it was before the crash.
  const { tick, time, tickMs, beat, elapsedMs, closedRings } = fatal;
  return { ...(before ?? fatal), tick, time, tickMs, beat, elapsedMs, closedRings, snakes, events: [] };
}

export interface Moment {
  view: View;
  /** On the server's clock. */
  time: number;
  hasCrashed: boolean;
}

/** Returns a function that gives the slowed-down crash after any time of showing. It stops at the impact. */
export function slowMotion(
  { snapshots, death }: Crash,
  surface: PortalSurface,
): (shownForMs: number) => Moment {
  const fatal = withFatalMoves(surface, snapshots.at(-2), snapshots.at(-1) as Snapshot);
  const timeline = new Timeline(snapshots.length);
  for (const snapshot of [...snapshots.slice(0, -1), fatal]) timeline.add(snapshot);
  // The first tick has none before it to slide from.
  const begin = (snapshots[1] as Snapshot).time;
  const stride = fatal.snakes.find(({ id }) => id === death.id)?.stride ?? 1;
  const end = fatal.time + Math.min(1, IMPACT * stride) * fatal.tickMs;
  return (shownForMs) => {
    const time = Math.min(end, begin + shownForMs * SPEED);
    return { view: timeline.at(time) as View, time, hasCrashed: time === end };
  };
}
