import { computed, type ReadonlySignal } from "@preact/signals";
import { dequal } from "dequal/lite";

/**
 * Like `computed`, but a result with the same contents as the last one is no change. Every tick builds new
 * objects, and this keeps them from redrawing a component that would look the same.
 */
export function computedByValue<T>(compute: () => T): ReadonlySignal<T> {
  let last: T;
  return computed(() => {
    const value = compute();
    if (!dequal(value, last)) last = value;
    return last;
  });
}
