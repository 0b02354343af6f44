import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { createDemo } from "../../board/demo.ts";
import { reducedMotion } from "../../platform/appearance.ts";
import { BoardCanvas } from "./board-canvas.tsx";
import { IconButton } from "./icon.tsx";
import { Logo } from "./logo.tsx";
import { MuteButton, OptionsDialog } from "./options.tsx";

function Backdrop(): JSX.Element {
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

/** The frame of every screen outside a room: a card over a live game. */
export function MenuLayout({
  children,
  class: extra = "",
}: {
  children: ComponentChildren;
  class?: string;
}): JSX.Element {
  const [optionsOpen, setOptionsOpen] = useState(false);
  return (
    <main class="menu">
      <Backdrop />
      <div class={`card stack ${extra}`}>
        <h1>
          <Logo />
        </h1>
        {children}
      </div>
      <div class="corner row">
        <MuteButton />
        <IconButton icon="options" label="Options" onClick={() => setOptionsOpen(true)} />
      </div>
      {optionsOpen && <OptionsDialog onClose={() => setOptionsOpen(false)} />}
    </main>
  );
}
