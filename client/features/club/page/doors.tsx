// The ways into the club's page: from the lobby and from the results.

import type { JSX } from "preact";
import type { RoomProps } from "../../../room/room-props.ts";
import { Icon } from "../../../ui/icon.tsx";
import { t } from "../../../words/t.ts";
import { useClub } from "../data/load-club.ts";
import { seasonName } from "../data/words.ts";
import { hasScored, topAndOwn } from "./figures.ts";
import { Who } from "./parts.tsx";
import "./doors.css";

const ROWS_IN_THE_LOBBY = 3;

function ClubButton({ openPanel }: RoomProps): JSX.Element {
  return (
    <button type="button" class="club-button" onClick={() => openPanel("club")}>
      <Icon name="crown" />
      {t("The club")}
    </button>
  );
}

function TopOfTheTable({ state, room }: RoomProps): JSX.Element | null {
  const season = useClub(room).club?.season;
  if (!season || season.table.length < 2 || !season.table.some(hasScored)) return null;
  const title = seasonName(season.number);
  const rows = topAndOwn(season.table.filter(hasScored), ROWS_IN_THE_LOBBY, state.ownIds.value);
  return (
    <section class="club-top" aria-label={title}>
      <h2 class="heading">{title}</h2>
      <ol class="chips">
        {rows.map((row) => (
          <li key={row.id} data-place={row.place}>
            <b class="rank">{row.place}</b> <Who person={row} /> <span class="quiet">{row.points}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function LobbyDoor(props: RoomProps): JSX.Element {
  return (
    <>
      {props.state.mode === "normal" && <TopOfTheTable {...props} />}
      <ClubButton {...props} />
    </>
  );
}

export function ResultsDoor(props: RoomProps): JSX.Element | null {
  return props.state.inFirstGame.value || props.room.challenge ? null : <ClubButton {...props} />;
}
