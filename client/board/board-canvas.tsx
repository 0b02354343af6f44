import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion, theme } from "../platform/appearance.ts";
import { keepPainting } from "./keep-painting.ts";
import type { Picture } from "./picture.ts";

interface BoardCanvasProps {
  /** Must be the same function on every render, or painting starts afresh. */
  pictureAt(now: number): Picture | null;
  /** Painted only when its size or the theme changes. */
  frozen?: boolean;
  /** For a screen's main board: it turns a quarter where that fits better, and steering and close-ups follow. */
  turns?: boolean;
  /** What screen readers call the canvas. Without a label it is decoration, and they skip it. */
  label?: string;
}

export function BoardCanvas({
  pictureAt,
  frozen = false,
  turns = false,
  label,
}: BoardCanvasProps): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  // A moving canvas takes a new theme on its next frame. A frozen one has to be painted again.
  const frozenTheme = frozen && theme.value;
  useLayoutEffect(() => {
    const appearance = () => ({ theme: theme.peek(), still: frozen || reducedMotion() });
    return keepPainting(ref.current as HTMLCanvasElement, { pictureAt, appearance, frozen, turns });
  }, [pictureAt, frozen, turns, frozenTheme]);
  return <canvas ref={ref} {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })} />;
}
