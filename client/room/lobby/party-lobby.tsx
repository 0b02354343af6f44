// The big screen between matches. It is read from a sofa, so it has no form.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { teamOf } from "../../board/palette.ts";
import { Portrait } from "../../board/swatch.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Logo } from "../../ui/icon.tsx";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import { Slot } from "../feature.tsx";
import { PartyInvite } from "../panels/invite.tsx";
import { HelpingHand } from "../panels/marks.tsx";
import { StartButton } from "../panels/start-button.tsx";
import { Toolbar } from "../panels/toolbar.tsx";
import type { RoomProps } from "../room-props.ts";
import { isolate } from "../wording/format.ts";
import { PickedGame } from "./game-art.tsx";
import { GameSetup } from "./lobby.tsx";
import "./party-lobby.css";

const EMPTY_PLACES = 4;
const ROOMY_UP_TO = 10;
const GHOST = { colour: "silver", pattern: "plain" } as const;

function Arrivals(props: RoomProps): JSX.Element {
  const { state, room } = props;
  const { players, lineUp, queue } = room;
  const computers = lineUp.filter(({ computer }) => computer).length;
  const lastLine = state.chatLines.value.at(-1);
  return (
    <section class="arrivals" aria-label={t("Who will play")}>
      <ul class={players.length > ROOMY_UP_TO ? "crowd" : ""}>
        {players.map((player) => (
          <li key={player.id} class={player.away ? "absent" : ""}>
            <Portrait of={player} />
            <bdi class="name">{shownName(player.name)}</bdi>
            <span class="state">
              <HelpingHand settings={room.settings} id={player.id} />
              {player.ready ? t("Ready ✓") : player.team !== null && t(teamOf(player.team).name)}
            </span>
          </li>
        ))}
        {Array.from(
          { length: Math.min(EMPTY_PLACES, room.settings.maxPlayers) - players.length },
          (_, index) => (
            <li key={index} class="absent empty" aria-hidden="true">
              <Portrait of={GHOST} />
            </li>
          ),
        )}
      </ul>
      <p class="quiet">
        {players.length === 0 && `${t("Waiting for the first phone.")} `}
        {computers > 0 &&
          `${t("{snakes, plural, one {# computer snake} other {# computer snakes}} will play too.", { snakes: computers })} `}
        {queue.length > 0 && t("{people, plural, other {# in line for a seat.}}", { people: queue.length })}
      </p>
      <Slot {...props} name="stakes" />
      <p class="said" role="log">
        {lastLine && (
          <span key={lastLine.key}>
            <b>
              <bdi>{shownName(lastLine.name)}</bdi>
            </b>{" "}
            <bdi>{lastLine.text}</bdi>
          </span>
        )}
      </p>
    </section>
  );
}

export function PartyLobby(props: RoomProps): JSX.Element {
  const { state, room } = props;
  const [choosing, setChoosing] = useState(false);
  const picker = room.players.find(({ id }) => id === room.pickerId);
  return (
    <div class="party-lobby">
      <header class="row spread">
        <h1>
          <Logo />
        </h1>
        <Slot {...props} name="honours" />
        <Toolbar {...props} />
      </header>
      <main>
        <section class="card" aria-label={t("Invitation")}>
          <PartyInvite {...props} />
        </section>
        <Slot {...props} name="offers" />
        <Arrivals {...props} />
        <section class="card next" aria-label={t("Game")}>
          <PickedGame {...props} />
          <div class="stack tight">
            <StartButton {...props} label={t("Start")} />
            {state.isHost.value && (
              <button type="button" onClick={() => setChoosing(true)}>
                {t("Change the game")}
              </button>
            )}
            {picker && (
              <p class="quiet small">{t("{name} can pick it by phone.", { name: isolate(picker.name) })}</p>
            )}
          </div>
        </section>
      </main>
      {choosing && (
        <Dialog label={t("Change the game")} onClose={() => setChoosing(false)}>
          <GameSetup {...props} />
          <button type="button" class="primary" onClick={() => setChoosing(false)}>
            {t("Done")}
          </button>
        </Dialog>
      )}
    </div>
  );
}
