import { computed, type ReadonlySignal } from "@preact/signals";

/**
 * Like `computed`, but a result with the same contents as the last one is no change. Every tick builds new
 * objects, and this keeps them from redrawing a component that would look the same. For small JSON values.
 */
export function computedByValue<T>(compute: () => T): ReadonlySignal<T> {
  let last: { value: T; json: string | undefined } | null = null;
  return computed(() => {
    const value = compute();
    const json = JSON.stringify(value);
    if (!last || last.json !== json) last = { value, json };
    return last.value;
  });
}
