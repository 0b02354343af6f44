import type { JSX } from "preact";
import type { Direction } from "../../shared/rules/geometry.ts";
import { isBound, keyLabel } from "../input/key-labels.ts";
import { type KeySet, setsInUse } from "../input/keyboard.ts";
import { preferences } from "../platform/preferences.ts";

/** Directions in the order that people name their keys, as in "WASD". */
export const READING_ORDER: Direction[] = ["up", "left", "down", "right"];

/** The directions that the chosen way of steering has keys or buttons for. */
export const directionsInUse = (): Direction[] =>
  preferences.value.steering === "turns" ? ["left", "right"] : READING_ORDER;

/** Whether this letter still works as a shortcut for someone who plays alone. */
export const isShortcut = (letter: string): boolean =>
  !isBound(letter, setsInUse(preferences.value.keySets, 1));

export function Keys({ set }: { set: KeySet | undefined }): JSX.Element {
  return (
    <span class="keys">
      {set && directionsInUse().map((direction) => <kbd key={direction}>{keyLabel(set[direction])}</kbd>)}
    </span>
  );
}

/** Shows a button's shortcut inside it, unless that key steers. Screen readers leave it out of the button's name. */
export function KeyHint({ children }: { children: string }): JSX.Element | null {
  if (!isShortcut(children)) return null;
  return (
    <span class="roomy" aria-hidden="true">
      <kbd>{children}</kbd>
    </span>
  );
}
