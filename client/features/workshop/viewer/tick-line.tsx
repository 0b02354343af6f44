import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../words/t.ts";
import type { ReplayPlayer } from "../../replay/replay-player.ts";

interface TickLineProps {
  player: ReplayPlayer;
  /** 0 is the program's start. */
  tick: number;
  class?: string;
  tabIndex?: number;
  children: ComponentChildren;
}

export const tickName = (tick: number): string => (tick > 0 ? t("Tick {tick}", { tick }) : t("At the start"));

export const pauseAt = (player: ReplayPlayer, tick: number): void => player.step(tick - player.tick.peek());

/** A line about one tick, which takes the board there. */
export function TickLine({
  player,
  tick,
  class: extra = "",
  tabIndex = 0,
  children,
}: TickLineProps): JSX.Element {
  return (
    <button
      type="button"
      class={`tick-line ${extra}`}
      tabIndex={tabIndex}
      onClick={() => pauseAt(player, tick)}
    >
      <b>{tickName(tick)}</b> <span>{children}</span>
    </button>
  );
}
