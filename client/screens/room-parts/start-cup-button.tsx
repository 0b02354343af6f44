import type { JSX } from "preact";
import { t } from "../../words/t.ts";
import { Icon } from "../parts/icon.tsx";
import type { RoomProps } from "./room-props.ts";
import "../../styles/people.css";

export function StartCupButton({ state, openPanel }: RoomProps): JSX.Element | null {
  if (!state.isHost.value) return null;
  return (
    <button type="button" class="start-cup" onClick={() => openPanel("new-cup")}>
      <Icon name="trophy" />
      <b>{t("Start a cup")}</b> <span>{t("A run of games, a final and one champion")}</span>
    </button>
  );
}
