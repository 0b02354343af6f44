import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keepPainting, type Picture } from "../../board/painter.ts";
import { reducedMotion, theme } from "../../platform/appearance.ts";

interface BoardCanvasProps {
  /** Must be the same function on every render, or painting starts afresh. */
  pictureAt(now: number): Picture | null;
  /** Painted only when its size or the theme changes. */
  frozen?: boolean;
  /** What screen readers call the canvas. Without a label it is decoration, and they skip it. */
  label?: string;
}

export function BoardCanvas({ pictureAt, frozen = false, label }: BoardCanvasProps): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  // A moving canvas takes a new theme on its next frame. A frozen one has to be painted again.
  const frozenTheme = frozen && theme.value;
  useLayoutEffect(() => {
    const appearance = () => ({ theme: theme.peek(), still: frozen || reducedMotion() });
    return keepPainting(ref.current as HTMLCanvasElement, { pictureAt, appearance, frozen });
  }, [pictureAt, frozen, frozenTheme]);
  return <canvas ref={ref} {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })} />;
}
