// The top of the results: how the match went for the players at this screen.
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LastMatch, RankedResult } from "../../../shared/protocol/records.ts";
import { helpFor } from "../../../shared/rules/help.ts";
import { hasPoints } from "../../../shared/rules/points.ts";
import { teamOf } from "../../board/palette.ts";
import type { MatchStandings, StandingsRow } from "../../room/figures.ts";
import { gameKey, noteResult } from "../../room/own-bests.ts";
import { type Placing, placeOf } from "../../room/places.ts";
import { describeOwnBest, describeRanking, isNewBest } from "../../room/ranking-words.ts";
import { ordinal, playedForRounds, plural } from "../../room/wording.ts";
import { Swatch } from "../parts/swatch.tsx";
import type { RoomProps } from "../room-parts/room-props.ts";
import { AwardOf } from "./award.tsx";

interface BestProps extends RoomProps {
  match: LastMatch;
  result: RankedResult;
  seat: number;
}

/** The player's best on the server's board, or else in this browser. A game with no points counts length. */
function Best({ state, room, match, result, seat }: BestProps): JSX.Element {
  const { preset, settings } = room;
  const length = state.story.value?.performances.find(({ id }) => id === result.id)?.feats.length;
  const [figure, unit] = hasPoints(settings)
    ? [result.score, settings.waves ? "wave" : "point"]
    : [length, "segment"];
  const before = useMemo(
    () => (figure === undefined ? 0 : noteResult(gameKey(preset, settings, seat), match.id, figure)),
    [match.id, seat, figure],
  );
  const ranking = describeRanking(result, match, room);
  // A ranked score that is too low for the board has no best from the server either.
  const isOnBoard = !result.unranked && (result.best !== null || !match.saved);
  const best = isOnBoard ? ranking : describeOwnBest(figure ?? 0, before, unit);
  const beaten = isOnBoard ? isNewBest(result) : (figure ?? 0) > before;
  return (
    <div role="status">
      {best && <p class={`best ${beaten ? "beaten" : ""}`}>{best}</p>}
      {result.unranked && !state.inFirstGame.value && <p class="unranked">{ranking}</p>}
    </div>
  );
}

interface MedalProps {
  placing: Placing;
  score: number;
  /** What the score counts. */
  unit: string;
}

/** The large figure: the place, or the score of a snake that had no rivals. */
function Medal({ placing: { place, of, shared }, score, unit }: MedalProps): JSX.Element {
  const [figure, caption] = of > 1 ? [ordinal(place), `of ${of}`] : [String(score), unit];
  return (
    <p
      class="medal"
      data-place={of > 1 ? place : undefined}
      style={{ "--letters": Math.max(3, figure.length) }}
    >
      {shared && <span>Joint </span>}
      <b>{figure}</b> <span>{caption}</span>
    </p>
  );
}

const NO_RIVALS: Placing = { place: 1, of: 1, shared: false };

interface OwnResultProps extends RoomProps {
  standings: MatchStandings;
  snake: StandingsRow;
  /** `null` until the room has told of the match. */
  match: LastMatch | null;
  /** The headline beside the place. */
  children: ComponentChildren;
}

export function OwnResult({ standings, snake, match, children, ...props }: OwnResultProps): JSX.Element {
  const { state, room } = props;
  const { id, score, wins, team, cutOffs } = snake;
  const { waves, killPoints } = room.settings;
  const help = helpFor(room.settings, id);
  const seat = state.seats.value.findIndex((each) => each.id === id);
  const placing = waves ? NO_RIVALS : (placeOf(standings, id) as Placing);
  const result = match?.results.find((each) => each.id === id);
  const death = state.ownDeaths.value.find((each) => each.id === id);
  const hasRivals = placing.of > 1;
  const figures = [
    team !== null && teamOf(team).name,
    hasRivals && playedForRounds(room.settings) && `${plural(wins, "round")} won`,
    hasRivals && hasPoints(room.settings) && plural(score, "point") + (team === null ? "" : " from you"),
    (waves || cutOffs > 0) && plural(cutOffs, "cut-off") + (waves ? "" : ` (+${cutOffs * killPoints})`),
    help && "a helping hand",
    !hasRivals && !waves && plural(state.figures[seat]?.value?.snake?.segments ?? 0, "segment"),
  ]
    .filter(Boolean)
    .join(" · ");
  // The headline above may name someone else.
  const whose = figures && state.you.value && team === null && (hasRivals || waves) ? "You: " : "";
  return (
    <div class="own-result">
      <div class="headline">
        <Medal placing={placing} score={score} unit={!waves ? "points" : score === 1 ? "wave" : "waves"} />
        <div>
          {children}
          <p class="tally">
            <Swatch of={snake} /> {whose + figures}
          </p>
          {death && <p class="quiet">{death.text}.</p>}
        </div>
      </div>
      {match && result && <Best {...props} match={match} result={result} seat={seat} />}
      <AwardOf {...props} id={id} />
    </div>
  );
}
