import type { JSX } from "preact";
import { isRanked } from "../../../shared/rules/ranking.ts";
import { teamOf } from "../../board/palette.ts";
import { replayPath, scoresPath } from "../../platform/router.ts";
import { plural } from "../../room/wording.ts";
import { SiteLink } from "../parts/links.tsx";
import { Swatch } from "../parts/swatch.tsx";
import type { RoomProps } from "../room-parts/room-props.ts";
import { StartButton } from "../room-parts/start-button.tsx";
import { Totals } from "../room-parts/totals.tsx";
import { WinsAndScore } from "./standings.tsx";

/** Whether the match that just ended is on disk, and where to find it then. */
function MatchRecord({ room }: RoomProps): JSX.Element | null {
  const { lastMatch, preset, settings, players } = room;
  // The final snapshot can arrive before the room's update, while `lastMatch` still names the match before.
  if (!lastMatch || room.phase !== "results") return null;
  const board = {
    preset,
    tickMs: settings.tickMs,
    company: players.length > 1 ? "together" : "alone",
  } as const;
  return (
    <p class="match-record" role="status">
      <span class="quiet">{lastMatch.saved ? "Saved" : "Saving…"}</span>
      {lastMatch.saved && (
        <>
          <SiteLink to={replayPath(lastMatch.id)} newTab>
            Watch the replay
          </SiteLink>
          <SiteLink to={scoresPath(isRanked(preset, settings) ? board : { preset })} newTab>
            Scores
          </SiteLink>
        </>
      )}
    </p>
  );
}

function Podium({ state, room }: RoomProps): JSX.Element {
  const standings = state.standings.value;
  const teams = standings.teams.map((tally, index) => ({ ...teamOf(index), ...tally }));
  const rivals =
    teams.length > 0 ? teams.sort((a, b) => b.wins - a.wins || b.score - a.score) : standings.snakes;
  return (
    <ol class="podium">
      {rivals.slice(0, 3).map((rival) => {
        const place = 1 + rivals.findIndex(({ wins, score }) => wins === rival.wins && score === rival.score);
        return (
          <li key={rival.name} data-place={place}>
            <Swatch of={rival} />
            <bdi class="name">{rival.name}</bdi>
            <WinsAndScore tally={rival} settings={room.settings} />
            <span class="step">{place}</span>
          </li>
        );
      })}
    </ol>
  );
}

export function Results({ outcome, ...props }: RoomProps & { outcome: string }): JSX.Element {
  const { state, actions, room } = props;
  const { snakes } = state.standings.value;
  const ownSnake = state.figures[0]?.value?.snake;
  return (
    <section class="results card stack" aria-label="Results">
      <h2>{outcome}</h2>
      {state.ownDeaths.value.map(({ id, text }) => (
        <p key={id}>{text}.</p>
      ))}
      {snakes.length === 1 ? (
        <p class="final-score">
          <b>{snakes[0]?.score}</b> points{ownSnake && ` · ${plural(ownSnake.segments, "segment")}`}
        </p>
      ) : (
        <Podium {...props} />
      )}
      <MatchRecord {...props} />
      <StartButton {...props} label="Play again" />
      {state.isHost.value && (
        <button type="button" onClick={actions.returnToLobby}>
          Change the game
        </button>
      )}
      {room.standings.some(({ matches }) => matches > 1) && <Totals {...props} />}
    </section>
  );
}
