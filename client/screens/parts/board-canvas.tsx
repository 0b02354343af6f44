import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keepPainting, type Picture } from "../../board/painter.ts";
import { reducedMotion, theme } from "../../platform/appearance.ts";

interface BoardCanvasProps {
  /** Must keep its identity between renders. */
  pictureAt(now: number): Picture | null;
  /** Painted only when its size or the theme changes. */
  frozen?: boolean;
  /** Without one, the canvas is decoration. */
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
