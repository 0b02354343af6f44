import type { JSX } from "preact";
import type { Direction } from "../../shared/rules/geometry.ts";
import { keyLabel } from "./key-labels.ts";
import type { KeySet } from "./keyboard.ts";

/** Directions in the order that people name their keys, as in "WASD". */
export const READING_ORDER: Direction[] = ["up", "left", "down", "right"];

export function Keys({ set }: { set: KeySet | undefined }): JSX.Element {
  return (
    <span class="keys">
      {set && READING_ORDER.map((direction) => <kbd key={direction}>{keyLabel(set[direction])}</kbd>)}
    </span>
  );
}

/** Shows a button's shortcut inside it. Screen readers leave it out of the button's name. */
export function KeyHint({ children }: { children: string }): JSX.Element {
  return (
    <span class="roomy" aria-hidden="true">
      <kbd>{children}</kbd>
    </span>
  );
}
