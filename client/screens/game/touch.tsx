import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DIRECTIONS } from "../../../shared/rules/geometry.ts";
import { listenToSwipes } from "../../input/swipes.ts";
import type { RoomActions } from "../../room/actions.ts";
import { Icon } from "../parts/icon.tsx";

export function SwipeArea({
  actions,
  children,
}: {
  actions: RoomActions;
  children: ComponentChildren;
}): JSX.Element {
  const area = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => listenToSwipes(area.current as HTMLElement, (direction) => actions.steer(0, direction)),
    [actions],
  );
  return (
    <main ref={area} class="stage">
      {children}
    </main>
  );
}

export function Pad({ actions }: { actions: RoomActions }): JSX.Element {
  return (
    <div class="pad">
      {DIRECTIONS.map((direction) => {
        const turn = (): void => actions.steer(0, direction);
        // Turn when the finger lands, since a click comes only when it lifts. A click with a `detail` of 0 comes
        // from the keyboard.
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
