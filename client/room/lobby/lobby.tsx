import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasBoards } from "../../../shared/rules/ranking.ts";
import { Logo } from "../../ui/icon.tsx";
import { t } from "../../words/t.ts";
import { Slot } from "../feature.tsx";
import { Chat } from "../panels/chat.tsx";
import { Invite } from "../panels/invite.tsx";
import { PastMatches } from "../panels/past-matches.tsx";
import { People } from "../panels/people.tsx";
import { StartButton } from "../panels/start-button.tsx";
import { Toolbar } from "../panels/toolbar.tsx";
import type { RoomProps } from "../room-props.ts";
import { describeRules, roomTitle } from "../wording/room.ts";
import { PickedGame } from "./game-art.tsx";
import { GamePicker, StartSummary } from "./game-picker.tsx";
import { LineUp } from "./line-up.tsx";
import { MapPicker } from "./map-picker.tsx";
import { MapPreview } from "./map-preview.tsx";
import { SettingsForm } from "./settings-form.tsx";
import "./lobby.css";

function MoreSettings(props: RoomProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="more-settings" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("More settings")}</summary>
      <div class="stack">{open && <SettingsForm {...props} />}</div>
    </details>
  );
}

/** The game, its board and its snakes. The host can change them. */
export function GameSetup(props: RoomProps): JSX.Element {
  const { state, room } = props;
  const isHost = state.isHost.value;
  return (
    <>
      {isHost ? <GamePicker {...props} /> : <PickedGame {...props} />}
      <div class="next-match">
        <MapPreview room={room} />
        <div class="stack">
          <LineUp {...props} />
          {isHost && <MapPicker {...props} />}
          <p class="quiet small">
            {describeRules(room).join(" · ")}
            {hasBoards(room.preset) &&
              !room.ranked &&
              `. ${t("These settings are not the usual ones, so scores will not rank.")}`}
          </p>
          {isHost && <Slot {...props} name="rules" />}
        </div>
      </div>
      {isHost && <MoreSettings {...props} />}
    </>
  );
}

export function Lobby(props: RoomProps): JSX.Element {
  const { room } = props;
  return (
    <div class="lobby">
      <header class="bar">
        <Logo />
        <h1 class="name grow">
          <bdi>{roomTitle(room)}</bdi>
        </h1>
        <Toolbar {...props} />
      </header>
      <main>
        <div class="stack">
          <section class="card stack setup" aria-label={t("Game")}>
            <Slot {...props} name="stakes" />
            <Slot {...props} name="offers" />
            <GameSetup {...props} />
            <StartButton {...props} label={t("Start")}>
              {props.state.isHost.value && <StartSummary {...props} />}
            </StartButton>
          </section>
          <div class="card honours">
            <Slot {...props} name="honours" />
          </div>
        </div>
        <div class="stack company">
          <section class="card" aria-label={t("Invitation")}>
            <Invite {...props} />
          </section>
          <section class="card stack tight">
            <h2 class="heading">
              {t("Who is here")} · {room.players.length}/{room.settings.maxPlayers}
            </h2>
            <People {...props} />
            <PastMatches {...props} />
          </section>
          <div class="card roomy">
            <Chat {...props} />
          </div>
        </div>
      </main>
    </div>
  );
}
