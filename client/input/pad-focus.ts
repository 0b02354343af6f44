// Moving the focus by direction, and working the control that has it. `data-pad` on the root shows the focus.
import { type Direction, VECTORS } from "../../shared/rules/geometry.ts";
import "./pad-focus.css";

/** Text fields are left out, since a gamepad cannot type. */
const CONTROLS =
  "button, a[href], summary, select, input:is([type=checkbox], [type=radio], [type=range], [type=number]), [tabindex='0']";
/** A control that is out of line counts as this many times further away. */
const ASIDE_WEIGHT = 3;
const SCROLL_PIXELS = 120;

const root = document.documentElement;

/** A radio button may be hidden inside its label, and a tick box is at the far end of its own. */
const boxOf = (control: Element): DOMRect => (control.closest("label") ?? control).getBoundingClientRect();

function controlsInReach(): HTMLElement[] {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) =>
      !control.matches(
        ":disabled, [tabindex='-1'], [data-turn], details:not([open]) > :not(summary), details:not([open]) > :not(summary) *",
      ) &&
      // A part that scrolls would hide the controls inside it.
      !control.querySelector(CONTROLS) &&
      control.getClientRects().length > 0 &&
      getComputedStyle(control).visibility === "visible",
  );
}

const focused = (): HTMLElement | undefined =>
  controlsInReach().find((each) => each === document.activeElement);

export const hasPadFocus = (): boolean => root.hasAttribute("data-pad") && !!focused();

/** Lets go of the focus that a gamepad placed, so that the next screen can give it to its main button. */
export function dropFocus(): void {
  if (hasPadFocus()) focused()?.blur();
}

export function watchOtherDevices(): void {
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => root.removeAttribute("data-pad"));
}

function focusOn(control: HTMLElement | undefined): void {
  root.setAttribute("data-pad", "");
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function mainControl(): HTMLElement | undefined {
  const controls = controlsInReach();
  return controls.find((control) => control.matches(".primary")) ?? controls[0];
}

/** How far `to` lies from `from` in that direction, or `Infinity` if it does not lie that way. */
function distance(from: DOMRect, to: DOMRect, direction: Direction): number {
  const gaps = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  };
  const isAcross = direction === "left" || direction === "right";
  const aside = Math.max(0, ...(isAcross ? [gaps.up, gaps.down] : [gaps.left, gaps.right]));
  // Neighbours may overlap a little.
  const overlap = (isAcross ? Math.min(from.width, to.width) : Math.min(from.height, to.height)) / 2;
  return gaps[direction] > -overlap ? gaps[direction] + ASIDE_WEIGHT * aside : Infinity;
}

/** Steps a list, a slider or a number. Returns whether the control is one of those. */
function step(control: HTMLElement, by: number): boolean {
  if (control instanceof HTMLSelectElement) {
    const open = [...control.options].filter((option) => !option.disabled || option.selected);
    const next = open.at((open.findIndex((option) => option.selected) + by) % open.length);
    if (next) next.selected = true;
  } else if (control instanceof HTMLInputElement && ["range", "number"].includes(control.type))
    control.stepUp(by);
  else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Returns whether it moved. */
function scroll(element: Element, by: number): boolean {
  const before = element.scrollTop;
  element.scrollBy({ top: by * SCROLL_PIXELS, behavior: "instant" });
  return element.scrollTop !== before;
}

export function moveFocus(direction: Direction): void {
  const current = focused();
  // The first press only shows where the focus is.
  if (current && root.hasAttribute("data-pad")) moveFrom(current, direction);
  else focusOn(current ?? mainControl());
}

function moveFrom(current: HTMLElement, direction: Direction): void {
  const [across, down] = VECTORS[direction];
  if (across ? step(current, across) : current.matches("[tabindex]") && scroll(current, down)) return;

  const from = boxOf(current);
  const [nearest] = controlsInReach()
    .map((control) => ({ control, far: distance(from, boxOf(control), direction) }))
    .filter(({ control, far }) => control !== current && far < Infinity)
    .sort((a, b) => a.far - b.far);
  if (nearest) focusOn(nearest.control);
  // Beyond the last control there may still be something to read.
  let around = nearest ? null : current.parentElement;
  while (around && !scroll(around, down)) around = around.parentElement;
}

export function pressFocused(): void {
  const current = focused();
  focusOn(current ?? mainControl());
  if (current && !step(current, 1)) current.click();
}
