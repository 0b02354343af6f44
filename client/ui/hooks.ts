import { useEffect, useState } from "preact/hooks";
import { isMidSentence } from "../input/routing.ts";
import { playerRefreshes } from "../platform/secrets.ts";

/**
 * The result of `load`. Given `refreshMs`, it is repeated that often, and when the page comes back into view. It loads
 * again whenever `load` is a new function, and after `refreshPlayer`.
 */
export function useLoaded<T>(load: () => Promise<T>, refreshMs?: number): { value?: T; error?: Error } {
  const [state, setState] = useState<{ value?: T; error?: Error }>({});
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const run = async (): Promise<void> => {
      clearTimeout(timer);
      timer = undefined;
      const next = await load().then(
        (value) => ({ value }),
        (error: Error) => ({ error }),
      );
      if (!wanted) return;
      setState(next);
      if (refreshMs) timer = setTimeout(run, refreshMs);
    };
    // Timers stand still while a device sleeps.
    const catchUp = (): unknown => timer && !document.hidden && run();
    document.addEventListener("visibilitychange", catchUp);
    void run();
    return () => {
      document.removeEventListener("visibilitychange", catchUp);
      wanted = false;
      clearTimeout(timer);
    };
  }, [load, refreshMs, playerRefreshes.value]);
  return state;
}

/** A ref that takes the focus when its element appears, unless something else has it or someone is writing. */
export function takeFocus(element: HTMLElement | null): void {
  queueMicrotask(() => {
    if (document.activeElement === document.body && !isMidSentence()) element?.focus({ preventScroll: true });
  });
}

/** A ref for a field that saves on `change`. If the field is removed while in use, what was typed is saved. */
export function saveOnRemoval(field: HTMLInputElement | null): () => void {
  return () => field?.blur();
}

/** Whether the component has been shown for this long. */
export function useShownFor(ms: number): boolean {
  const [hasPassed, setHasPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasPassed(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return hasPassed;
}
