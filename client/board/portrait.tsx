import type { JSX } from "preact";
import { SnakeFigure, type SnakeFigureProps } from "./swatch.tsx";

/** The whole of someone's snake, sitting up. */
export function Portrait({ of }: Pick<SnakeFigureProps, "of">): JSX.Element {
  return (
    <svg class="portrait" viewBox="0 0 4 3.4" aria-hidden="true">
      <SnakeFigure of={of} head={[2.9, 0.6, 0]} body="H1.7a.55.55 0 0 0 0 1.1h1a.55.55 0 0 1 0 1.1H.7" />
    </svg>
  );
}
