// The parts of a screen that steer by touch. `input/pointers.ts` finds them by their data attributes.
import type { ComponentChildren, JSX } from "preact";
import type { Direction } from "../../../shared/rules/geometry.ts";
import { msg } from "../../../shared/words.ts";
import { Icon } from "../../ui/icon.tsx";
import { directionsInUse } from "../../ui/keys.tsx";
import { t } from "../../words/t.ts";
import "./touch.css";

export function SwipeArea({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <main class="playfield" data-swipes>
      {children}
    </main>
  );
}

const TURNS: Record<Direction, string> = {
  up: msg("Turn up"),
  right: msg("Turn right"),
  down: msg("Turn down"),
  left: msg("Turn left"),
};

/** An `instant` pad turns as a finger lands. Any other waits for it to lift, since it may be starting a swipe. */
export function Pad({ instant }: { instant?: true }): JSX.Element {
  const directions = directionsInUse();
  return (
    <div class={directions.includes("up") ? "pad" : "pad two"} data-instant={instant}>
      {directions.map((direction) => (
        <button
          key={direction}
          type="button"
          class={direction}
          aria-label={t(TURNS[direction])}
          data-turn={direction}
        >
          <Icon name="arrow" />
        </button>
      ))}
    </div>
  );
}
