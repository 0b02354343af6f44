import type { JSX } from "preact";
import { temperamentOf } from "../../../shared/bots/characters.ts";
import { ConfirmButton } from "../parts/confirm-button.tsx";
import type { RoomProps } from "./room-props.ts";
import "../../styles/people.css";

/** The room's standings across its matches, by the points that places earn. */
export function Totals({ state, room }: RoomProps): JSX.Element {
  const rows = room.standings.toSorted((a, b) => b.points - a.points);
  return (
    <table class="totals">
      <thead>
        <tr>
          <th scope="col">All matches</th>
          <th scope="col">Played</th>
          <th scope="col">Won</th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, bot, matches, wins, points }) => (
          <tr key={id} class={state.ownIds.value.includes(id) ? "own" : ""}>
            <th scope="row">
              <bdi>{name}</bdi> {bot && <span class="badge">{temperamentOf(name) ? "computer" : "bot"}</span>}
            </th>
            <td>{matches}</td>
            <td>{wins}</td>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ResetStandings({ state, actions, room }: RoomProps): JSX.Element | null {
  if (!state.isHost.value || room.standings.length === 0) return null;
  return (
    <ConfirmButton
      label="Reset the standings"
      question="Put everyone back to 0 points?"
      onConfirm={actions.resetStandings}
    />
  );
}
