// The top of the results: how the match went for the players at this screen.

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isCooperative } from "../../../shared/games/index.ts";
import type { LastMatch, RankedResult } from "../../../shared/protocol/records.ts";
import { helpFor } from "../../../shared/rules/pace.ts";
import { hasPoints } from "../../../shared/rules/ranking.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { teamOf } from "../../board/palette.ts";
import { Swatch } from "../../board/swatch.tsx";
import { t } from "../../words/t.ts";
import { describeCutOffs, describeRoundsWon } from "../panels/marks.tsx";
import type { RoomProps } from "../room-props.ts";
import type { MatchStandings, StandingsRow } from "../state/figures.ts";
import { placeOf } from "../state/figures.ts";
import { ordinal, withFullStop } from "../wording/format.ts";
import {
  describeOwnBest,
  describeRanking,
  describeScore,
  describeSegments,
  isNewBest,
  type Placing,
  wordPlace,
  wordScore,
} from "../wording/results.ts";
import { cutOffPoints, playedForRounds } from "../wording/room.ts";
import { gameKey, noteResult } from "./own-bests.ts";
import { AwardOf } from "./placings.tsx";
import "./own-result.css";

interface BestProps extends RoomProps {
  match: LastMatch;
  result: RankedResult;
  seat: number;
}

/** The player's best on the server's board, or else in this browser. A game with no points counts length. */
function Best({ state, room, match, result, seat }: BestProps): JSX.Element {
  const { preset, settings } = room;
  const [figure, describeAmount] = hasPoints(settings)
    ? [result.score, (score: number) => describeScore(settings, score)]
    : [result.length ?? undefined, describeSegments];
  const before = useMemo(
    () => (figure === undefined ? 0 : noteResult(gameKey(preset, settings, seat), match.id, figure)),
    [match.id, seat, figure],
  );
  const ranking = describeRanking(result, match, room);
  // A ranked score that is too low for the board has no best from the server either.
  const isOnBoard = !result.unranked && (result.best !== null || !match.saved);
  const best = isOnBoard ? ranking : describeOwnBest(figure ?? 0, before, describeAmount);
  const beaten = isOnBoard ? isNewBest(result) : (figure ?? 0) > before;
  return (
    <div role="status">
      {best && <p class={`best ${beaten ? "beaten" : ""}`}>{best}</p>}
      {result.unranked && !state.inFirstGame.value && <p class="unranked">{ranking}</p>}
    </div>
  );
}

interface BigFigureProps {
  placing: Placing;
  score: number;
  settings: Settings;
}

/** The place, or the score of a snake that had no rivals. */
function BigFigure({ placing, score, settings }: BigFigureProps): JSX.Element {
  const { place, of } = placing;
  const text = of > 1 ? ordinal(place) : String(score);
  const figure = <b>{text}</b>;
  return (
    <p
      class="medal"
      data-place={of > 1 ? place : undefined}
      style={{ "--letters": Math.max(3, text.length) }}
    >
      {of > 1 ? wordPlace(placing, figure) : wordScore(settings, figure, score)}
    </p>
  );
}

const NO_RIVALS: Placing = { place: 1, of: 1, shared: false };

interface OwnResultProps extends RoomProps {
  standings: MatchStandings;
  snake: StandingsRow;
  match: LastMatch;
  /** The headline beside the place. */
  children: ComponentChildren;
  /** Comes straight after the headline. */
  glance?: ComponentChildren;
}

export function OwnResult({
  standings,
  snake,
  match,
  children,
  glance,
  ...props
}: OwnResultProps): JSX.Element {
  const { state, room } = props;
  const { id, score, wins, team, cutOffs } = snake;
  const together = isCooperative(room.settings);
  const help = helpFor(room.settings, id);
  const seat = state.seats.value.findIndex((each) => each.id === id);
  const placing = (!together && placeOf(standings, id)) || NO_RIVALS;
  const result = match.results.find((each) => each.id === id);
  const death = state.ownDeaths.value.find((each) => each.id === id);
  const hasRivals = placing.of > 1;
  const bounty = cutOffs * cutOffPoints(room.settings);
  const figures = [
    snake.left && t("left before the end"),
    team !== null && t(teamOf(team).name),
    hasRivals && playedForRounds(room.settings) && describeRoundsWon(wins),
    hasRivals &&
      hasPoints(room.settings) &&
      (team === null
        ? describeScore(room.settings, score)
        : t("{amount} from you", { amount: describeScore(room.settings, score) })),
    (together || cutOffs > 0) && describeCutOffs(cutOffs) + (bounty > 0 ? ` (+${bounty})` : ""),
    help && t("a helping hand"),
    !hasRivals &&
      !together &&
      !snake.left &&
      describeSegments(state.figures[seat]?.value?.snake?.segments ?? 0),
  ]
    .filter(Boolean)
    .join(" · ");
  // The headline above may name someone else.
  const needsOwner = figures && state.you.value && team === null && (hasRivals || together);
  return (
    <div class="own-result">
      <div class="headline">
        <BigFigure placing={placing} score={score} settings={room.settings} />
        <div>
          {children}
          <p class="tally">
            <Swatch of={snake} /> {needsOwner ? t("You: {figures}", { figures }) : figures}
          </p>
          {death && <p class="quiet">{withFullStop(death.text)}</p>}
        </div>
      </div>
      {glance}
      {result && <Best {...props} match={match} result={result} seat={seat} />}
      <AwardOf snake={snake} />
    </div>
  );
}
