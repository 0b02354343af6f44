import type { JSX } from "preact";
import { temperamentOf } from "../../../shared/bots/characters.ts";
import type { RoomProps } from "./room-props.ts";
import "../../styles/people.css";

/** The room's standings across its matches. */
export function Totals({ state, room }: RoomProps): JSX.Element {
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
        {room.standings.map(({ id, name, bot, matches, wins, score }) => (
          <tr key={id} class={state.ownIds.value.includes(id) ? "own" : ""}>
            <th scope="row">
              <bdi>{name}</bdi> {bot && <span class="badge">{temperamentOf(name) ? "computer" : "bot"}</span>}
            </th>
            <td>{matches}</td>
            <td>{wins}</td>
            <td>{score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
