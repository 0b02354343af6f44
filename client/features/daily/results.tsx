import type { JSX } from "preact";
import { type Ghost, MEDALS, medalFor } from "../../../shared/features/daily/daily.ts";
import type { Hat } from "../../../shared/protocol/constants.ts";
import type { LastMatch, RankedResult, Unranked } from "../../../shared/protocol/records.ts";
import { msg } from "../../../shared/words.ts";
import { leaveFor } from "../../room/panels/toolbar.tsx";
import { ResultsFrame } from "../../room/results/results-card.tsx";
import type { RoomProps } from "../../room/room-props.ts";
import { isolate } from "../../room/wording/format.ts";
import { takeFocus } from "../../ui/hooks.ts";
import { KeyHint } from "../../ui/keys.tsx";
import { t } from "../../words/t.ts";
import { NewHat } from "../hats/hats.tsx";
import { type Day, dayPath } from "./load-day.ts";
import { MedalPicture, MedalTrack, Streak } from "./medals.tsx";
import { Share } from "./share.tsx";
import { LATE_LINE, MEDAL_WORDS } from "./words.ts";

interface ResultsProps extends RoomProps {
  /** Missing until it has loaded. */
  day: Day | undefined;
  /** Whether `day` was read after the last attempt was stored. */
  isCounted: boolean;
  newHats: Hat[];
}

const WHY_UNRANKED: Partial<Record<Unranked, string>> = {
  "no-board": LATE_LINE,
  pauses: msg("Not ranked: the game was paused too often, or for too long."),
  "no-score": msg("Eat a fruit to get on the board."),
  repeat: msg("Not ranked: another player made this very run first."),
};

function describePlace(match: LastMatch, { unranked }: RankedResult, day: Day | undefined): string {
  if (unranked) return t(WHY_UNRANKED[unranked] ?? msg("This attempt had help, so it does not rank."));
  const best = day?.own[0];
  if (!best) return match.saved ? t("Saved") : t("Saving…");
  const { score, rank } = best;
  return best.matchId === match.id
    ? t("Your best of the day! You are number {rank}.", { rank })
    : t("Your best is {score}. You are number {rank}.", { score, rank });
}

function describeRace(score: number, linked: Ghost): string {
  const name = isolate(linked.name);
  if (score === linked.score) return t("You drew with {name}’s ghost.", { name });
  return score > linked.score
    ? t("You beat {name}’s ghost!", { name })
    : t("{name}’s ghost won, with {score}.", { name, score: linked.score });
}

function Summary({ match, day, isCounted, state }: ResultsProps & { match: LastMatch }): JSX.Element | null {
  const [result] = match.results;
  if (!result) return null;
  const { score, unranked } = result;
  const medal = day && (!unranked || unranked === "repeat") ? medalFor(score, day.medals) : null;
  const next = day && MEDALS.find((each) => score < day.medals[each]);
  return (
    <>
      <header class="daily-score">
        {medal && <MedalPicture medal={medal} />}
        <h2>
          {medal
            ? t(MEDAL_WORDS[medal].won)
            : t("{points, plural, one {# point} other {# points}}", { points: score })}
        </h2>
        {medal && <b>{score}</b>}
      </header>
      {day && <MedalTrack medals={day.medals} score={score} />}
      {next && <p>{MEDAL_WORDS[next].missedBy(day.medals[next] - score)}</p>}
      {day?.ghosts.linked && <p>{describeRace(score, day.ghosts.linked)}</p>}
      {state.isPlayer.value && (
        <p role="status">
          {describePlace(match, result, isCounted ? day : undefined)} {day && <Streak days={day.streak} />}
        </p>
      )}
    </>
  );
}

/** How an attempt went, and the way to the next. With no attempt to show, as after a restart, it is only the buttons. */
export function DailyResults(props: ResultsProps): JSX.Element {
  const { state, actions, room, day, newHats } = props;
  const toBoard = (): void =>
    leaveFor(dayPath(day && { day: day.day, ghost: day.ghosts.linked?.id }), actions);
  const buttons = (
    <div class="what-next">
      {state.canRetry.value && (
        <button type="button" class="primary" ref={takeFocus} onClick={actions.retry}>
          {t("Try again")} <KeyHint>R</KeyHint>
        </button>
      )}
      <button type="button" onClick={toBoard}>
        {t("Scores")}
      </button>
    </div>
  );
  if (state.inLobby.value) return <div class="card daily-idle">{buttons}</div>;
  return (
    <ResultsFrame buttons={buttons}>
      {room.phase === "results" && room.lastMatch && <Summary {...props} match={room.lastMatch} />}
      {newHats.map((hat) => (
        <NewHat key={hat} {...props} hat={hat} />
      ))}
      {day && <Share of={day} />}
    </ResultsFrame>
  );
}
