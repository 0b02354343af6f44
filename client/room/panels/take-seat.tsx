import type { JSX } from "preact";
import { msg } from "../../../shared/words.ts";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";

/** For a spectator whom the room took for idle. */
export const IDLED = msg("You lost your seat for not steering.");

export function TakeSeatButton({ state, actions, room }: RoomProps): JSX.Element | null {
  if (state.onlookers.value.length === 0) return null;
  const rejoinsCup = room.cup && state.member.value?.idle;
  return (
    <button type="button" class={rejoinsCup ? "primary" : ""} onClick={actions.takeSeat}>
      {rejoinsCup ? t("Rejoin the cup") : t("Take a seat")}
    </button>
  );
}
