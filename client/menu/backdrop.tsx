import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PRESETS } from "../../shared/rules/presets.ts";
import { BoardCanvas } from "../board/board-canvas.tsx";
import { createDemo } from "../board/demo.ts";
import { reducedMotion } from "../platform/appearance.ts";

/** The game between computer snakes that goes on behind a menu. */
export function Backdrop(): JSX.Element {
  const demo = useMemo(() => {
    const cell = Math.max(22, Math.max(innerWidth, innerHeight) / 44);
    const [width, height] = [innerWidth, innerHeight].map((side) =>
      Math.max(10, Math.round(side / cell)),
    ) as [number, number];
    const rules = {
      width,
      height,
      edges: "wrap",
      roundMs: null,
      startLength: 9,
      maxLength: 22,
      tickMs: 150,
      remains: false,
    } as const;
    return createDemo({ ...PRESETS.arena.settings, ...rules }, width * height > 600 ? 7 : 4, Date.now(), 12);
  }, []);
  return <BoardCanvas pictureAt={demo} frozen={reducedMotion()} />;
}
