import type { JSX } from "preact";
import type { LineUpEntry } from "../../../shared/protocol/server-messages.ts";
import { teamOf } from "../../board/palette.ts";
import { Swatch } from "../../board/swatch.tsx";
import { Toggle } from "../../ui/choice.tsx";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import { HelpingHand } from "../panels/marks.tsx";
import type { RoomProps } from "../room-props.ts";

function Snakes({ state, room, entries }: RoomProps & { entries: LineUpEntry[] }): JSX.Element {
  return (
    <ul class="chips">
      {entries.map(({ id, name, computer }) => {
        const player = room.players.find((each) => each.id === id);
        return (
          <li key={id} class={state.ownIds.value.includes(id) ? "own" : ""}>
            {player && <Swatch of={player} />}
            <bdi>{shownName(name)}</bdi>
            <HelpingHand settings={room.settings} id={id} />
            {(computer || player?.bot) && <span class="badge">{computer ? t("computer") : t("bot")}</span>}
          </li>
        );
      })}
      {entries.length === 0 && <li class="quiet">{t("Nobody yet")}</li>}
    </ul>
  );
}

function BotCount({ actions, room: { settings } }: RoomProps): JSX.Element {
  const { bots, maxPlayers } = settings;
  const button = (sign: string, label: string, wanted: number): JSX.Element => (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      disabled={wanted < 0 || wanted > maxPlayers}
      onClick={() => actions.changeSettings({ bots: wanted })}
    >
      {sign}
    </button>
  );
  return (
    <>
      <span class="quiet small">{t("Computer")}</span>
      {button("−", t("One computer snake fewer"), bots - 1)}
      {button("+", t("One more computer snake"), bots + 1)}
    </>
  );
}

/** Every snake of the next match, as the server has worked it out. */
export function LineUp(props: RoomProps): JSX.Element {
  const { state, actions, room } = props;
  const { lineUp, settings } = room;
  return (
    <section class="line-up stack tight" aria-label={t("Who will play")}>
      <header class="row">
        <h2 class="heading grow">{t("Who will play")}</h2>
        {state.isHost.value && <BotCount {...props} />}
      </header>
      {settings.teams === null ? (
        <Snakes {...props} entries={lineUp} />
      ) : (
        Array.from({ length: settings.teams }, (_, team) => (
          <section key={team} class="row" aria-label={t(teamOf(team).name)}>
            <b>
              {teamOf(team).symbol} {t(teamOf(team).name)}
            </b>
            <Snakes {...props} entries={lineUp.filter((entry) => entry.team === team)} />
          </section>
        ))
      )}
      {settings.teams !== null && state.isHost.value && (
        <Toggle
          label={t("Even out the teams with computer snakes")}
          on={settings.evenTeams}
          onChange={(evenTeams) => actions.changeSettings({ evenTeams })}
        />
      )}
      {room.queue.length > 0 && (
        <p class="quiet small">
          {t(
            "{people, plural, other {# waiting for a seat.}} After each match, winners stay on and the next in line play.",
            { people: room.queue.length },
          )}
        </p>
      )}
    </section>
  );
}
