import type { JSX } from "preact";
import type { LastMatch } from "../../../shared/protocol/records.ts";
import { hasBoards } from "../../../shared/rules/ranking.ts";
import { teamOf } from "../../board/palette.ts";
import { replayPath, scoresPath } from "../../platform/router.ts";
import { type MatchStandings, withResults } from "../../room/figures.ts";
import { describeRanking } from "../../room/ranking-words.ts";
import { isolate, plural } from "../../room/wording.ts";
import { SiteLink } from "../parts/links.tsx";
import { Swatch } from "../parts/swatch.tsx";
import type { RoomProps } from "../room-parts/room-props.ts";
import { StartButton } from "../room-parts/start-button.tsx";
import { Totals } from "../room-parts/totals.tsx";
import { WinsAndScore } from "./standings.tsx";

/** Whether the match that just ended is on disk, and what it counted for. */
function MatchRecord({ state, room, match }: RoomProps & { match: LastMatch }): JSX.Element {
  const { id, saved, board, results } = match;
  const own = results.filter((result) => state.ownIds.value.includes(result.id));
  return (
    <div class="stack tight" role="status">
      {own.map((result) => (
        <p key={result.id} class="small">
          {state.seats.value.length > 1 && `${isolate(result.name)}: `}
          {describeRanking(result, match, room.preset)}
        </p>
      ))}
      <p class="match-record">
        <span class="quiet">{saved ? "Saved" : "Saving…"}</span>
        {saved && (
          <SiteLink to={replayPath(id)} newTab>
            Watch the replay
          </SiteLink>
        )}
        {saved && hasBoards(room.preset) && (
          <SiteLink to={scoresPath(board ?? { preset: room.preset })} newTab>
            Scores
          </SiteLink>
        )}
      </p>
    </div>
  );
}

function Podium({ room, standings }: RoomProps & { standings: MatchStandings }): JSX.Element {
  const teams = standings.teams.map((tally, index) => ({ ...teamOf(index), ...tally }));
  const rivals =
    teams.length > 0 ? teams.sort((a, b) => b.wins - a.wins || b.score - a.score) : standings.snakes;
  return (
    <ol class="podium">
      {rivals.slice(0, 3).map((rival) => {
        const place = 1 + rivals.findIndex(({ wins, score }) => wins === rival.wins && score === rival.score);
        return (
          <li key={rival.name} data-place={place}>
            {"left" in rival ? <span class="badge">left</span> : <Swatch of={rival} />}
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
  // The final snapshot can arrive before the room's update, while `lastMatch` still names the match before.
  const match = room.phase === "results" ? room.lastMatch : null;
  const standings = withResults(state.standings.value, match?.results ?? []);
  const { snakes } = standings;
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
        <Podium {...props} standings={standings} />
      )}
      {match && <MatchRecord {...props} match={match} />}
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
