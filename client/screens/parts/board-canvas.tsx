import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Painter, type Picture } from "../../board/painter.ts";
import { currentTheme, reducedMotion } from "../../platform/appearance.ts";
import { preferences } from "../../platform/preferences.ts";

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
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const painter = new Painter(canvas.getContext("2d") as CanvasRenderingContext2D);
    let size = { width: 0, height: 0 };
    let frame = 0;

    const paint = (): void => {
      const ratio = devicePixelRatio;
      const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const now = frozen ? 0 : performance.now();
      const picture = width * height > 0 && pictureAt(now);
      if (picture)
        painter.paint(picture, { theme: currentTheme(), ratio, now, still: frozen || reducedMotion() });
    };
    const animate = (): void => {
      frame = requestAnimationFrame(animate);
      paint();
    };
    const resizes = new ResizeObserver(([entry]) => {
      size = entry?.contentRect ?? size;
      paint();
    });
    resizes.observe(canvas);
    if (!frozen) animate();
    const unsubscribe = preferences.subscribe(paint);
    return () => {
      resizes.disconnect();
      cancelAnimationFrame(frame);
      unsubscribe();
    };
  }, [pictureAt, frozen]);
  return <canvas ref={ref} {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })} />;
}
