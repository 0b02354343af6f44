import type { JSX } from "preact";
import { Portrait } from "../../board/swatch.tsx";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import { Slot } from "../feature.tsx";
import { Emotes } from "../panels/chat.tsx";
import { lacksScreen, NoScreen } from "../panels/no-screen.tsx";
import { StartButton } from "../panels/start-button.tsx";
import { Toolbar } from "../panels/toolbar.tsx";
import type { RoomProps } from "../room-props.ts";
import { PickedGame } from "./game-art.tsx";
import { GamePicker, StartSummary } from "./game-picker.tsx";

/** A party's phone between matches. The first one picks the game. */
export function ControllerLobby(props: RoomProps): JSX.Element {
  const { state, actions } = props;
  const member = state.member.value;
  const picks = state.picksGame.value;
  return (
    <div class="lobby controller-lobby">
      <header class="bar">
        <Toolbar {...props} />
      </header>
      <main class="card stack">
        <div class="row">
          {member && <Portrait of={member} />}
          <div class="grow">
            <h1 class="name">
              <bdi>{shownName(member?.name ?? "")}</bdi>
            </h1>
            <p class="status">
              {state.isPlayer.value ? t("You’re in.") : t("You are watching.")}{" "}
              {picks ? t("You pick the game.") : !lacksScreen(props) && t("Look at the big screen.")}
            </p>
          </div>
        </div>
        <NoScreen {...props} />
        <Slot {...props} name="stakes" />
        {picks ? <GamePicker {...props} /> : <PickedGame {...props} />}
        {picks && <Slot {...props} name="rules" />}
        <Emotes actions={actions} />
        <Slot {...props} name="honours" />
        <StartButton {...props} label={t("Start")}>
          {picks && <StartSummary {...props} />}
        </StartButton>
      </main>
    </div>
  );
}
