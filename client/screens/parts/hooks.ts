import { useEffect, useState } from "preact/hooks";

/**
 * The result of `load`, repeated every `refreshMs` if that is given. It loads again whenever `load` is a new
 * function.
 */
export function useLoaded<T>(load: () => Promise<T>, refreshMs?: number): { value?: T; error?: Error } {
  const [state, setState] = useState<{ value?: T; error?: Error }>({});
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const run = async (): Promise<void> => {
      const next = await load().then(
        (value) => ({ value }),
        (error: Error) => ({ error }),
      );
      if (!wanted) return;
      setState(next);
      if (refreshMs) timer = setTimeout(run, refreshMs);
    };
    void run();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [load, refreshMs]);
  return state;
}

/** A ref that takes the focus when its element appears, unless the player is typing. */
export function takeFocus(element: HTMLElement | null): void {
  queueMicrotask(() => {
    if (!document.activeElement?.matches("input, dialog *")) element?.focus({ preventScroll: true });
  });
}
