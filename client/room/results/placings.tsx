import type { JSX } from "preact";
import { isCooperative } from "../../../shared/games/index.ts";
import { teamOf } from "../../board/palette.ts";
import { Swatch } from "../../board/swatch.tsx";
import { NameLabel } from "../../ui/name-label.tsx";
import { t } from "../../words/t.ts";
import { CutOffs, HelpingHand, shownPlace, WinsAndScore } from "../panels/marks.tsx";
import type { RoomProps } from "../room-props.ts";
import type { MatchStandings, StandingsRow } from "../state/figures.ts";
import { describeAward } from "./award-words.ts";

/** With more snakes than this, the teams come first, or only the winners' score would be in sight. */
const MOST_UNDER_TEAMS = 6;

/** Every person who stayed to the end has an award, and a computer snake may. */
export function AwardOf({ snake: { award } }: { snake: StandingsRow }): JSX.Element | null {
  if (!award) return null;
  const { emoji, title, reason } = describeAward(award);
  return (
    <p class="award">
      <i aria-hidden="true">{emoji}</i> <b>{title}</b> <span>{reason}</span>
    </p>
  );
}

/** Every team, and every snake by its team. The awards of this screen's own players are shown above. */
export function Placings({ standings, state, room }: RoomProps & { standings: MatchStandings }): JSX.Element {
  const { snakes } = standings;
  const snakeRow = (snake: StandingsRow): JSX.Element => {
    const place = shownPlace(snake, room.settings);
    const isOwn = state.ownIds.value.includes(snake.id);
    return (
      <li key={snake.id} class={isOwn ? "own" : ""} aria-current={isOwn} data-place={place}>
        <span class="rank">{place}</span>
        {snake.left ? <span class="quiet">{t("gone")}</span> : <Swatch of={snake} />}
        <span class="row">
          <bdi class="name">{snake.name}</bdi>
          <NameLabel name={snake.name} />
          <HelpingHand settings={room.settings} id={snake.id} />
          {!isCooperative(room.settings) && snake.cutOffs > 0 && <CutOffs count={snake.cutOffs} />}
        </span>
        <WinsAndScore tally={snake} settings={room.settings} />
        {!isOwn && <AwardOf snake={snake} />}
      </li>
    );
  };
  const rowsOf = (team: number | null): JSX.Element[] =>
    snakes.filter((snake) => snake.team === team).map(snakeRow);
  const teams = standings.teams
    .map((tally, index) => ({ ...teamOf(index), ...tally, index }))
    .sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity));
  const teamRow = (team: (typeof teams)[number]): JSX.Element => (
    <li key={team.name} class="team" data-place={team.place}>
      <span class="rank">{team.place}</span>
      <Swatch of={team} />
      <span class="name">{t(team.name)}</span>
      <WinsAndScore tally={team} settings={room.settings} />
    </li>
  );
  const teamsLead = snakes.length > MOST_UNDER_TEAMS;
  return (
    <ol class="placings">
      {teamsLead && teams.map(teamRow)}
      {teams.flatMap((team) => [...(teamsLead ? [] : [teamRow(team)]), ...rowsOf(team.index)])}
      {rowsOf(null)}
    </ol>
  );
}
