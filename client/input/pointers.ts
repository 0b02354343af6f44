// Fingers and the mouse. A screen marks what steers: `data-swipes` on the area for swipes, `data-turn` on each
// button of a pad, and `data-instant` on a pad that is too small to swipe across.
import { DIRECTIONS, type Direction } from "../../shared/rules/geometry.ts";

const SWIPE_PIXELS = 18;
/** A thumb slides a little as it taps, so it must go further to swipe from a pad's button. */
const SWIPE_FROM_PAD_PIXELS = 30;

/** The clear direction of a movement; `null` for a short or diagonal one. */
export function directionOf(dx: number, dy: number, threshold: number): Direction | null {
  const [across, along] = [Math.abs(dx), Math.abs(dy)];
  if (Math.max(across, along) < Math.max(threshold, 1.3 * Math.min(across, along))) return null;
  return across > along ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
}

/** One pointer, from landing to lifting. */
interface Stroke {
  /** Where it landed, or last counted as a swipe. So one stroke can hold several turns. */
  x: number;
  y: number;
  swiped: Direction | null;
  /** The turn to make when it lifts, for as long as it may still be a tap on the pad. */
  tap: Direction | null;
}

const closest = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

/** Cards lie over the area for swipes, and a finger on one scrolls it. Nor does a thumb steer as it boosts. */
const isForSteering = (event: Event): boolean =>
  !!closest(event, "[data-swipes]") && !closest(event, ".card, [data-boost]");

function padTurnOf(event: Event): Direction | null {
  const turn = closest(event, "[data-turn]")?.getAttribute("data-turn");
  return DIRECTIONS.find((direction) => direction === turn) ?? null;
}

/** Turns swipes and taps on a pad into steering, until `signal` aborts. */
export function listenToPointers(steer: (direction: Direction) => void, signal: AbortSignal): void {
  const strokes = new Map<number, Stroke>();
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { signal, passive: false });

  on("pointerdown", (event) => {
    if (!isForSteering(event)) return;
    const tap = padTurnOf(event);
    if (tap && closest(event, "[data-instant]")) steer(tap);
    else strokes.set(event.pointerId, { x: event.clientX, y: event.clientY, swiped: null, tap });
  });
  on("pointermove", ({ pointerId, clientX: x, clientY: y, buttons }) => {
    const stroke = strokes.get(pointerId);
    if (!stroke || buttons === 0) return;
    const [dx, dy] = [x - stroke.x, y - stroke.y];
    if (stroke.tap && Math.hypot(dx, dy) < SWIPE_FROM_PAD_PIXELS) return;
    stroke.tap = null;
    const direction = directionOf(dx, dy, SWIPE_PIXELS);
    if (!direction) return;
    strokes.set(pointerId, { x, y, swiped: direction, tap: null });
    if (direction === stroke.swiped) return;
    steer(direction);
    // Whatever rests on the pad during a swipe is a palm, and must not turn the snake when it lifts.
    for (const other of strokes.values()) other.tap = null;
  });
  on("pointerup", ({ pointerId }) => {
    const tap = strokes.get(pointerId)?.tap;
    strokes.delete(pointerId);
    if (tap) steer(tap);
  });
  on("pointercancel", ({ pointerId }) => strokes.delete(pointerId));
  // A click with a `detail` of 0 comes from a keyboard or a screen reader, and had no pointer.
  on("click", (event) => {
    const turn = padTurnOf(event);
    if (turn && event.detail === 0) steer(turn);
  });
  // Otherwise Chromium takes a flick for a fling, though nothing scrolls, and spends the next tap on stopping it.
  on("touchmove", (event) => event.cancelable && isForSteering(event) && event.preventDefault());
}
