import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton, Logo } from "../ui/icon.tsx";
import { lazyExtra } from "../ui/lazy.tsx";
import { t } from "../words/t.ts";
import { MuteButton, OptionsDialog } from "./options.tsx";
import "./menu.css";

/** Scenery, which the menu does not wait for. */
const Backdrop = lazyExtra(async () => (await import("./backdrop.tsx")).Backdrop);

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
        <IconButton icon="options" label={t("Options")} onClick={() => setOptionsOpen(true)} />
      </div>
      {optionsOpen && <OptionsDialog onClose={() => setOptionsOpen(false)} />}
    </main>
  );
}
