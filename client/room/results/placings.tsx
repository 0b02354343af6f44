import { Fragment, type JSX } from "preact";
import { isCooperative } from "../../../shared/games/index.ts";
import { teamOf } from "../../board/palette.ts";
import { Swatch } from "../../board/swatch.tsx";
import { NameLabel } from "../../ui/name-label.tsx";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import { CutOffs, HelpingHand, shownPlace, WinsAndScore } from "../panels/marks.tsx";
import type { RoomProps } from "../room-props.ts";
import type { MatchStandings, StandingsRow } from "../state/figures.ts";
import { describeAward } from "./award-words.ts";
import "./placings.css";

/** This many rows of the placings are in sight without scrolling, except on the smallest screens. */
const ROWS_IN_SIGHT = 3;

type PlacingsProps = RoomProps & { standings: MatchStandings };
type Team = ReturnType<typeof teamOf> & MatchStandings["teams"][number] & { index: number };

const teamsOf = ({ teams }: MatchStandings): Team[] =>
  teams
    .map((tally, index) => ({ ...teamOf(index), ...tally, index }))
    .sort((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity));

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

function SnakeCells({ snake, room: { settings } }: RoomProps & { snake: StandingsRow }): JSX.Element {
  return (
    <>
      <span class="rank">{shownPlace(snake, settings)}</span>
      {snake.left ? <span class="quiet">{t("gone")}</span> : <Swatch of={snake} />}
      <span class="row">
        <bdi class="name">{shownName(snake.name)}</bdi>
        <NameLabel name={snake.name} />
        <HelpingHand settings={settings} id={snake.id} />
        {!isCooperative(settings) && snake.cutOffs > 0 && <CutOffs count={snake.cutOffs} />}
      </span>
      <WinsAndScore tally={snake} settings={settings} />
    </>
  );
}

function TeamRow({ team, room, isOwn }: RoomProps & { team: Team; isOwn?: boolean }): JSX.Element {
  return (
    <li class={isOwn ? "team own" : "team"} data-place={team.place}>
      <span class="rank">{team.place}</span>
      <Swatch of={team} />
      <span class="name">{t(team.name)}</span>
      <WinsAndScore tally={team} settings={room.settings} />
    </li>
  );
}

/** Every team, or else the winner and this screen's players. It repeats the placings, so it is not read aloud. */
export function Glance({ standings, ...props }: PlacingsProps): JSX.Element | null {
  const { snakes } = standings;
  const { settings } = props.room;
  const teams = teamsOf(standings);
  const own = snakes.filter(({ id }) => props.state.ownIds.value.includes(id));
  if (snakes.length < 2 || isCooperative(settings) || teams.length + own.length === 0) return null;
  // A winner is shown with the runner-up.
  const rival = snakes.find((snake) => !own.includes(snake));
  const shown = teams.length > 0 ? [] : snakes.filter((snake) => snake === rival || own.includes(snake));
  const isOfMany =
    teams.length > 0
      ? snakes.length > ROWS_IN_SIGHT
      : own.some((snake) => snakes.indexOf(snake) >= ROWS_IN_SIGHT);
  return (
    <ol class={`placings glance ${isOfMany ? "of-many" : ""}`} aria-hidden="true">
      {teams.map((team) => (
        <TeamRow
          key={team.index}
          {...props}
          team={team}
          isOwn={own.some((snake) => snake.team === team.index)}
        />
      ))}
      {shown.map((snake) => (
        <li key={snake.id} class={snake === rival ? "" : "own"} data-place={snake.place}>
          <SnakeCells {...props} snake={snake} />
        </li>
      ))}
    </ol>
  );
}

/** Every team, and every snake by its team. The awards of this screen's own players are shown above. */
export function Placings({ standings, ...props }: PlacingsProps): JSX.Element {
  const snakeRow = (snake: StandingsRow): JSX.Element => {
    const place = shownPlace(snake, props.room.settings);
    const isOwn = props.state.ownIds.value.includes(snake.id);
    return (
      <li key={snake.id} class={isOwn ? "own" : ""} aria-current={isOwn} data-place={place}>
        <SnakeCells {...props} snake={snake} />
        {!isOwn && <AwardOf snake={snake} />}
      </li>
    );
  };
  const rowsOf = (team: number | null): JSX.Element[] =>
    standings.snakes.filter((snake) => snake.team === team).map(snakeRow);
  return (
    <ol class="placings">
      {teamsOf(standings).map((team) => (
        <Fragment key={team.index}>
          <TeamRow {...props} team={team} />
          {rowsOf(team.index)}
        </Fragment>
      ))}
      {rowsOf(null)}
    </ol>
  );
}
