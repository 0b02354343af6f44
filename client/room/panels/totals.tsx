import type { JSX } from "preact";
import { temperamentOf } from "../../../shared/bots/characters.ts";
import { ConfirmButton } from "../../ui/buttons.tsx";
import { NameLabel } from "../../ui/name-label.tsx";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import { isolate } from "../wording/format.ts";
import "./people.css";

/** The room's standings across its matches, by the points that places earn. */
export function Totals({ state, actions, room, editable }: RoomProps & { editable?: boolean }): JSX.Element {
  const mayRemove = editable && state.ownsRoom.value;
  const rows = room.standings.toSorted((a, b) => b.points - a.points);
  return (
    <table class="totals">
      <thead>
        <tr>
          <th scope="col">{t("All matches")}</th>
          <th scope="col">{t("Played")}</th>
          <th scope="col">{t("Won")}</th>
          <th scope="col">{t("Points")}</th>
          {mayRemove && <td />}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, bot, matches, wins, points }) => (
          <tr key={id} class={state.ownIds.value.includes(id) ? "own" : ""}>
            <th scope="row">
              <bdi>{shownName(name)}</bdi> <NameLabel name={name} />{" "}
              {bot && <span class="badge">{temperamentOf(name) ? t("computer") : t("bot")}</span>}
            </th>
            <td>{matches}</td>
            <td>{wins}</td>
            <td>{points}</td>
            {mayRemove && (
              <td>
                <ConfirmButton
                  icon="close"
                  label={t("Remove {name} from the standings", { name: shownName(name) })}
                  heading={t("Remove this row?")}
                  question={t("{name} loses their points in this room.", { name: isolate(name) })}
                  answer={t("Yes, remove the row")}
                  onConfirm={() => actions.removeStanding(id)}
                />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ResetStandings({ state, actions, room }: RoomProps): JSX.Element | null {
  if (!state.ownsRoom.value || room.standings.length === 0) return null;
  return (
    <ConfirmButton
      label={t("Reset the standings")}
      heading={t("Reset the standings?")}
      answer={t("Yes, reset the standings")}
      question={t("Put everyone back to 0 points?")}
      onConfirm={actions.resetStandings}
    />
  );
}
