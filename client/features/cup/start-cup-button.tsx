import type { JSX } from "preact";
import type { RoomProps } from "../../room/room-props.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../words/t.ts";
import "../../room/panels/people.css";

export function StartCupButton({ state, openPanel }: RoomProps): JSX.Element | null {
  if (!state.isHost.value) return null;
  return (
    <button type="button" class="start-cup" onClick={() => openPanel("new-cup")}>
      <Icon name="trophy" />
      <b>{t("Start a cup")}</b> <span>{t("A run of games, a final and one champion")}</span>
    </button>
  );
}
