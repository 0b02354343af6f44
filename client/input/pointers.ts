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
  /** Where the next swipe is measured from. It moves on after each, so that one stroke can make several turns. */
  x: number;
  y: number;
  swiped: Direction | null;
  /** The turn to make when it lifts, for as long as it may still be a tap on the pad. */
  tap: Direction | null;
}

type Listen = <Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
) => void;

/** Returns a way to listen to the window until `signal` aborts. */
export function listenerUntil(signal: AbortSignal): Listen {
  return (type, listener) => addEventListener(type, listener, { signal, passive: false });
}

export const closest = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

/** A finger on a card scrolls the card, and one on the boost button boosts, though both lie over the area for swipes. */
const isForSteering = (event: Event): boolean =>
  !!closest(event, "[data-swipes]") && !closest(event, ".card, [data-boost]");

function padTurnOf(event: Event): Direction | null {
  const turn = closest(event, "[data-turn]")?.getAttribute("data-turn");
  return DIRECTIONS.find((direction) => direction === turn) ?? null;
}

/** Turns swipes and taps on a pad into steering, until `signal` aborts. */
export function listenToPointers(steer: (direction: Direction) => void, signal: AbortSignal): void {
  const strokes = new Map<number, Stroke>();
  const on = listenerUntil(signal);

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
  // Otherwise Chromium treats a quick swipe as a scroll that is still gliding, and swallows the next tap to stop it.
  on("touchmove", (event) => event.cancelable && isForSteering(event) && event.preventDefault());
}
