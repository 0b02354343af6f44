import type { JSX } from "preact";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { teamOf } from "../../board/palette.ts";
import { describeOutcome, plural, ranked } from "../../room/wording.ts";
import { Swatch } from "../parts/swatch.tsx";
import type { RoomProps } from "../room/room-props.ts";
import { StartButton } from "../room/start-button.tsx";
import { Totals } from "../room/totals.tsx";
import { MatchRecord } from "./record.tsx";
import { Figures } from "./standings.tsx";

function Podium({ room, snapshot }: RoomProps & { snapshot: Snapshot }): JSX.Element {
  const teams = snapshot.teams.map((tally, index) => ({ ...teamOf(index), ...tally }));
  const rivals =
    teams.length > 0 ? teams.sort((a, b) => b.wins - a.wins || b.score - a.score) : ranked(snapshot);
  return (
    <ol class="podium">
      {rivals.slice(0, 3).map((rival) => {
        const place = 1 + rivals.findIndex(({ wins, score }) => wins === rival.wins && score === rival.score);
        return (
          <li key={rival.name} data-place={place}>
            <Swatch of={rival} />
            <bdi class="name">{rival.name}</bdi>
            <Figures tally={rival} settings={room.settings} />
            <span class="step">{place}</span>
          </li>
        );
      })}
    </ol>
  );
}

export function Results(props: RoomProps & { snapshot: Snapshot }): JSX.Element {
  const { table, room, snapshot } = props;
  const { main, ownIds, commentary } = table;
  const alone = snapshot.snakes.length === 1;
  return (
    <section class="results card stack" aria-label="Results">
      <h2>{describeOutcome(snapshot, table.you)}</h2>
      {ownIds.map((id) => commentary.deaths.has(id) && <p key={id}>{commentary.deaths.get(id)}.</p>)}
      {alone ? (
        <p class="final-score">
          <b>{snapshot.snakes[0]?.score}</b> points{main.snake && ` · ${plural(main.segments, "segment")}`}
        </p>
      ) : (
        <Podium {...props} />
      )}
      <MatchRecord {...props} />
      <StartButton {...props} label="Play again" />
      {table.isHost && (
        <button type="button" onClick={() => main.send({ type: "stop" })}>
          Change the game
        </button>
      )}
      {room.standings.some(({ matches }) => matches > 1) && <Totals {...props} />}
    </section>
  );
}
