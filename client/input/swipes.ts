import type { Direction } from "../../shared/rules/geometry.ts";

const SWIPE_PIXELS = 18;

/** The clear direction of a movement; `null` for a short or diagonal one. */
export function directionOf(dx: number, dy: number, threshold: number): Direction | null {
  const [across, along] = [Math.abs(dx), Math.abs(dy)];
  if (Math.max(across, along) < Math.max(threshold, 1.3 * Math.min(across, along))) return null;
  return across > along ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
}

/**
 * Turns swipes into steering. It measures each stretch of a stroke afresh, so one stroke can hold several turns.
 * Returns the way to stop.
 */
export function listenToSwipes(surface: HTMLElement, steer: (direction: Direction) => void): () => void {
  let stroke: { id: number; x: number; y: number; last: Direction | null } | null = null;
  const listening = new AbortController();
  const on = (type: "pointerdown" | "pointermove", handle: (event: PointerEvent) => void): void =>
    surface.addEventListener(type, handle, { signal: listening.signal });

  on("pointerdown", ({ pointerId, clientX, clientY }) => {
    stroke = { id: pointerId, x: clientX, y: clientY, last: null };
  });
  on("pointermove", ({ pointerId, clientX, clientY, buttons }) => {
    if (stroke?.id !== pointerId || buttons === 0) return;
    const direction = directionOf(clientX - stroke.x, clientY - stroke.y, SWIPE_PIXELS);
    if (!direction) return;
    if (direction !== stroke.last) steer(direction);
    stroke = { id: pointerId, x: clientX, y: clientY, last: direction };
  });
  return () => listening.abort();
}
