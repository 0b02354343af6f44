import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { PRESETS } from "../../shared/rules/presets.ts";
import { BoardCanvas } from "../board/board-canvas.tsx";
import { createDemo } from "../board/demo.ts";
import { reducedMotion } from "../platform/appearance.ts";

const UNTOUCHED_MS = 60_000;

/** The game between computer snakes that goes on behind a menu. It stands still on a page that is left alone. */
export function Backdrop(): JSX.Element {
  const stopsAt = useRef(performance.now() + UNTOUCHED_MS);
  useEffect(() => {
    const listening = new AbortController();
    const goOn = (): void => {
      stopsAt.current = performance.now() + UNTOUCHED_MS;
    };
    for (const type of ["pointerdown", "pointermove", "keydown"])
      addEventListener(type, goOn, { signal: listening.signal });
    return () => listening.abort();
  }, []);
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
      tickMs: 300,
      remains: false,
    } as const;
    const snakes = width * height > 600 ? 7 : 4;
    const pictureAt = createDemo({ ...PRESETS.arena.settings, ...rules }, snakes, Date.now(), 12);
    return (now: number) => pictureAt(Math.min(now, stopsAt.current));
  }, []);
  return <BoardCanvas pictureAt={demo} frozen={reducedMotion()} />;
}
