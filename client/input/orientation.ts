// A wide board is turned a quarter to the left to fill an upright phone, so that its right edge is at the top.
import { signal } from "@preact/signals";
import { type Direction, rotate, type Size } from "../../shared/rules/geometry.ts";

/** Whether this screen shows the match turned. It is `false` while no board is shown, as on a controller. */
export const isTurned = signal(false);

/** The way that a direction on the board points on this screen. A component that calls it follows any change. */
export const screenDirection = (onBoard: Direction): Direction => rotate(onBoard, isTurned.value ? -1 : 0);

/** The direction on the board that a swipe, a key or a gamepad means. */
export const boardDirection = (onScreen: Direction): Direction => rotate(onScreen, isTurned.value ? 1 : 0);

/** A turn must make the cells this much larger. */
const MIN_GAIN = 1.1;
const PHONE_HEIGHT_CSS = 480;

/**
 * It goes by the window, in CSS pixels, so the view stays as it was played when the results make the board smaller.
 * A monitor or a television is never turned, since controllers may be steering on it.
 */
export function fitsBetterTurned(window: Size, { width, height }: Size): boolean {
  if (window.width > window.height && window.height > PHONE_HEIGHT_CSS) return false;
  const cell = (across: number, down: number): number =>
    Math.min(window.width / across, window.height / down);
  return cell(height, width) > MIN_GAIN * cell(width, height);
}
