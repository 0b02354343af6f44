import type { JSX } from "preact";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { hasBoards, isRanked } from "../../../shared/rules/ranking.ts";
import { describeRules } from "../../room/wording.ts";
import { Logo } from "../parts/logo.tsx";
import { Chat } from "../room-parts/chat.tsx";
import { Invite } from "../room-parts/invite.tsx";
import { PastMatches } from "../room-parts/past-matches.tsx";
import { People } from "../room-parts/people.tsx";
import type { RoomProps } from "../room-parts/room-props.ts";
import { StartButton } from "../room-parts/start-button.tsx";
import { Toolbar } from "../room-parts/toolbar.tsx";
import { Totals } from "../room-parts/totals.tsx";
import { LineUp } from "./line-up.tsx";
import { PresetPicker } from "./preset-picker.tsx";
import { SettingsForm } from "./settings-form.tsx";
import { MapPreview, Thumbnail } from "./thumbnails.tsx";

function GameSummary({ room }: RoomProps): JSX.Element {
  const { name, summary } = PRESETS[room.preset];
  return (
    <div class="game-summary stack tight">
      <Thumbnail settings={room.settings} />
      <h2>{name}</h2>
      <p>{summary}</p>
      {room.settings.map && <MapPreview settings={room.settings} />}
      <ul class="chips">
        {describeRules(room).map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
    </div>
  );
}

export function Lobby(props: RoomProps): JSX.Element {
  const { state, room } = props;
  return (
    <div class={`lobby ${state.mode}`}>
      <header class="bar">
        <Logo />
        <h1 class="name grow">
          <bdi>{room.name}</bdi>
        </h1>
        <Toolbar {...props} />
      </header>
      <main>
        <section class="card stack setup" aria-label="Game">
          {state.isHost.value ? (
            <>
              <PresetPicker {...props} />
              <p class="picked-summary quiet">{PRESETS[room.preset].summary}</p>
              <SettingsForm {...props} />
            </>
          ) : (
            <GameSummary {...props} />
          )}
          <LineUp {...props} />
          {hasBoards(room.preset) && !isRanked(room.preset, room.settings) && (
            <p class="quiet small">
              These settings differ from {PRESETS[room.preset].name}’s own, so scores will not rank.
            </p>
          )}
          <StartButton {...props} label="Start" />
        </section>
        <div class="stack company">
          <section class="card" aria-label="Invitation">
            <Invite {...props} />
          </section>
          <section class="card stack tight">
            <h2 class="heading">
              Who is here · {room.players.length}/{room.settings.maxPlayers}
            </h2>
            <People {...props} />
            {room.standings.length > 0 && <Totals {...props} />}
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
