import type { JSX } from "preact";
import { router } from "../../platform/router.ts";
import { IconButton } from "../../ui/icon.tsx";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import type { RoomActions } from "../state/actions.ts";

export function leaveForHome(actions: RoomActions): void {
  actions.leave();
  router.go("/");
}

/** Leaves at once between matches, and asks first during one. */
export function LeaveButton({ state, actions, openPanel }: RoomProps): JSX.Element {
  const leave = (): void => (state.hasStake.peek() ? openPanel("leave") : leaveForHome(actions));
  return <IconButton icon="leave" label={t("Leave the room")} onClick={leave} />;
}
