// Fingers and the mouse. A screen marks what steers: `data-swipes` on the area for swipes, `data-turn` on each
// button of a pad, and `data-instant` on a pad that is too small to swipe across.
import { DIRECTIONS, type Direction } from "../../shared/rules/geometry.ts";

const SWIPE_PIXELS = 18;
/** A thumb slides a little as it taps, so it must go further to swipe from a pad's button. */
const SWIPE_FROM_PAD_PIXELS = 30;
/** A touch that lasts longer, or slides further, is no tap to boost. */
const TAP = { ms: 300, pixels: 12 };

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
  /** Until when lifting it would be a tap to boost. */
  boostsUntil?: number;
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

const isOnControl = (event: Event): boolean =>
  !!closest(event, "button, a, input, select, label, dialog, .card");

/** Names a pointer among the things that can hold the boost. */
export const sourceOf = ({ pointerId }: PointerEvent): string => `pointer ${pointerId}`;

/** The half of the screen that was pressed. A mouse has other work to do outside the area for swipes. */
function halfOf(event: PointerEvent): Direction | null {
  if (isOnControl(event) || (event.pointerType === "mouse" && !isForSteering(event))) return null;
  return event.clientX < innerWidth / 2 ? "left" : "right";
}

function padTurnOf(event: Event): Direction | null {
  const turn = closest(event, "[data-turn]")?.getAttribute("data-turn");
  return DIRECTIONS.find((direction) => direction === turn) ?? null;
}

interface Gestures {
  /** Whether the two halves of the screen steer at present, in place of swipes. */
  hasHalves(): boolean;
  /** `source` names the pointer, if it is still down. */
  steer(direction: Direction, source?: string): void;
  burst(): void;
}

/** Turns swipes and taps into steering and boosts, until `signal` aborts. */
export function listenToPointers({ hasHalves, steer, burst }: Gestures, signal: AbortSignal): void {
  const strokes = new Map<number, Stroke>();
  const on = listenerUntil(signal);
  let boostButtonAt = -Infinity;

  on("pointerdown", (event) => {
    const { pointerId, pointerType, timeStamp, clientX: x, clientY: y } = event;
    const tap = padTurnOf(event);
    if (closest(event, "[data-boost]")) boostButtonAt = timeStamp;
    else if (hasHalves()) {
      const side = tap ?? halfOf(event);
      if (side) steer(side, sourceOf(event));
    } else if (tap && closest(event, "[data-instant]")) steer(tap);
    else if (isForSteering(event)) {
      // A click on the board is how a mouse gets back to the window, and must cost nothing.
      const mayBoost = pointerType !== "mouse" && !isOnControl(event);
      strokes.set(pointerId, { x, y, swiped: null, tap, boostsUntil: mayBoost ? timeStamp + TAP.ms : 0 });
    }
  });
  on("pointermove", ({ pointerId, clientX: x, clientY: y, buttons }) => {
    const stroke = strokes.get(pointerId);
    if (!stroke || buttons === 0) return;
    const [dx, dy] = [x - stroke.x, y - stroke.y];
    if (Math.hypot(dx, dy) > TAP.pixels) stroke.boostsUntil = 0;
    if (stroke.tap && Math.hypot(dx, dy) < SWIPE_FROM_PAD_PIXELS) return;
    stroke.tap = null;
    const direction = directionOf(dx, dy, SWIPE_PIXELS);
    if (!direction) return;
    strokes.set(pointerId, { x, y, swiped: direction, tap: null });
    if (direction === stroke.swiped) return;
    steer(direction);
    // Whatever rests on the pad during a swipe is a palm, and must do nothing when it lifts.
    for (const other of strokes.values()) Object.assign(other, { tap: null, boostsUntil: 0 });
  });
  on("pointerup", (event) => {
    const { tap, boostsUntil = 0 } = strokes.get(event.pointerId) ?? {};
    strokes.delete(event.pointerId);
    if (tap) steer(tap);
    else if (event.timeStamp < (closest(event, "[data-boost]") ? boostButtonAt + TAP.ms : boostsUntil))
      burst();
  });
  on("pointercancel", ({ pointerId }) => strokes.delete(pointerId));
  // A click with a `detail` of 0 comes from a keyboard or a screen reader, and had no pointer.
  on("click", (event) => {
    const turn = padTurnOf(event);
    if (event.detail !== 0) return;
    if (turn) steer(turn);
    else if (closest(event, "[data-boost]")) burst();
  });
  // Otherwise Chromium treats a quick swipe as a scroll that is still gliding, and swallows the next tap to stop it.
  on("touchmove", (event) => event.cancelable && isForSteering(event) && event.preventDefault());
}
