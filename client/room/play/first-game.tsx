// What a newcomer is told in the first game, one line at a time.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { POINTS_PER_FRUIT } from "../../../shared/rules/scoring.ts";
import { hasTouch, reducedMotion } from "../../platform/appearance.ts";
import { preferences } from "../../platform/preferences.ts";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import { FIRST_GAME, noteFirstGame } from "../state/quick-play.ts";
import { isolate } from "../wording/format.ts";

/** The rival is announced until the player has eaten this many more. */
const RIVAL_NEWS_FRUIT = 2;

const scoreOf = ({ state }: RoomProps): number => state.figures[0]?.value?.snake?.score ?? 0;

function lessonFor(props: RoomProps): string | null {
  const { state } = props;
  const score = scoreOf(props);
  const fruitToGo = (FIRST_GAME.botsJoinAtScore - score) / POINTS_PER_FRUIT;
  if (score === 0) return t("Eat fruit to grow");
  if (fruitToGo > 1) return t("Keep off the walls and your tail");
  if (fruitToGo > 0) return t("One more, and a rival joins");
  const rival = state.standings.value.snakes.find(({ id }) => !state.ownIds.value.includes(id));
  return rival && -fruitToGo < RIVAL_NEWS_FRUIT
    ? t("Here comes {name}. Outscore it!", { name: isolate(rival.name) })
    : null;
}

export function Lesson(props: RoomProps): JSX.Element | null {
  const hasScored = scoreOf(props) > 0;
  useEffect(() => {
    if (hasScored) noteFirstGame();
  }, [hasScored]);
  const lesson = props.state.progress.value?.outcome ? null : lessonFor(props);
  return lesson ? (
    <p key={lesson} class="goal" role="status">
      {lesson}
    </p>
  ) : null;
}

export function Fingertip({ state }: RoomProps): JSX.Element | null {
  const isDue = hasTouch() && !reducedMotion() && state.ownSnake.value?.awaitsKey;
  return isDue ? (
    <span
      class={preferences.value.steering === "turns" ? "fingertip halves" : "fingertip"}
      aria-hidden="true"
    >
      👆
    </span>
  ) : null;
}

export function SkipButton({ state, actions }: RoomProps): JSX.Element | null {
  return state.inMatch.value ? (
    <button type="button" class="skip" onClick={actions.skipFirstGame}>
      {t("Skip")}
    </button>
  ) : null;
}
