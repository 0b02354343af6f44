import type { JSX } from "preact";
import type { RoomProps } from "./room-props.ts";

export function TakeSeatButton({ state, actions }: RoomProps): JSX.Element | null {
  if (state.onlookers.value.length === 0) return null;
  return (
    <button type="button" onClick={actions.takeSeat}>
      Take a seat
    </button>
  );
}
