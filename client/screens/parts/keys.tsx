import type { JSX } from "preact";
import type { Direction } from "../../../shared/rules/geometry.ts";
import { keyLabels } from "../../input/key-labels.ts";
import type { KeySet } from "../../input/keys.ts";
import { useWatched } from "./hooks.ts";

/** In the order of "WASD". */
export const READING_ORDER: Direction[] = ["up", "left", "down", "right"];

export function Keys({ set }: { set: KeySet | undefined }): JSX.Element {
  const labels = useWatched(keyLabels);
  return (
    <span class="keys">
      {set && READING_ORDER.map((direction) => <kbd key={direction}>{labels.of(set[direction])}</kbd>)}
    </span>
  );
}

/** The key that does what a button does. It stays out of the button's name. */
export function KeyHint({ children }: { children: string }): JSX.Element {
  return (
    <span class="roomy" aria-hidden="true">
      <kbd>{children}</kbd>
    </span>
  );
}
