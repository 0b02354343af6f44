import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DIRECTIONS } from "../../../shared/rules/geometry.ts";
import { listenToSwipes } from "../../input/swipes.ts";
import { steer } from "../../room/controls.ts";
import type { Table } from "../../room/table.ts";
import { Icon } from "../parts/icon.tsx";

export function SwipeArea({ table, children }: { table: Table; children: ComponentChildren }): JSX.Element {
  const area = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => listenToSwipes(area.current as HTMLElement, (direction) => steer(table, { player: 0, direction })),
    [table],
  );
  return (
    <main ref={area} class="stage">
      {children}
    </main>
  );
}

export function Pad({ table }: { table: Table }): JSX.Element {
  return (
    <div class="pad">
      {DIRECTIONS.map((direction) => {
        const turn = (): void => steer(table, { player: 0, direction });
        // On the way down, as a click comes only when the finger lifts. A click with no pointer is a key's.
        return (
          <button
            key={direction}
            type="button"
            class={direction}
            aria-label={`Turn ${direction}`}
            onPointerDown={turn}
            onClick={({ detail }) => detail === 0 && turn()}
          >
            <Icon name="arrow" />
          </button>
        );
      })}
    </div>
  );
}
