import type { JSX } from "preact";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";

/** Opens the dialog about the latest crash, unless that would hide a snake whose game cannot be paused. */
export function WhyButton({
  state,
  openPanel,
  class: name,
}: RoomProps & { class?: string }): JSX.Element | null {
  if (!state.crash.value) return null;
  return (
    <button type="button" class={name} disabled={state.mustSeeBoard.value} onClick={() => openPanel("crash")}>
      {t("Why did I die?")}
    </button>
  );
}
