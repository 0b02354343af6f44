// The words that go with the board, in a strip beside it.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { hasTouch } from "../../platform/appearance.ts";
import { preferences } from "../../platform/preferences.ts";
import { useShownFor } from "../../ui/hooks.ts";
import { Keys } from "../../ui/keys.tsx";
import { shownName } from "../../words/names.ts";
import { listOf, rich, t } from "../../words/t.ts";
import { IDLED, TakeSeatButton } from "../panels/start-button.tsx";
import type { RoomProps } from "../room-props.ts";
import { describeWait } from "../wording/events.ts";
import { isolate, withFullStop } from "../wording/format.ts";
import { describeGoal, describeQueue, gameName } from "../wording/room.ts";
import { Lesson } from "./first-game.tsx";
import { BoostKey, Effects } from "./powers.tsx";
import "./notes.css";

/** How long someone who missed the countdown is shown the goal. */
const LATE_GOAL_MS = 6000;

function GoalLine({ state, room, director }: RoomProps): JSX.Element {
  const { preset, settings } = room;
  // Once the round is under way the clock shows the time, so the goal leaves it out.
  const roundMs = state.progress.value?.underWay ? null : settings.roundMs;
  const line = describeGoal(
    preset,
    { ...settings, roundMs },
    state.standings.value.snakes.length,
    gameName(room, director?.title),
  );
  return (
    <p key={line} class="goal">
      {line}
    </p>
  );
}

function Goal(props: RoomProps): JSX.Element | null {
  const [cameLate] = useState(props.room.phase !== "countdown");
  const hasBeenRead = useShownFor(LATE_GOAL_MS);
  const progress = props.state.progress.value;
  const isDue =
    progress &&
    !progress.outcome &&
    ((cameLate && !hasBeenRead) || (progress.phase === "countdown" && !progress.underWay));
  return isDue ? <GoalLine {...props} /> : null;
}

export function HowToSteer(props: RoomProps): JSX.Element {
  const { state, room } = props;
  const { boost } = room.settings;
  const { keySets, steering } = preferences.value;
  const seats = state.seats.value;
  if (seats.length > 1) {
    return (
      <>
        {seats.map(({ id, name }, index) => (
          <span key={id}>
            <bdi>{shownName(name ?? "")}</bdi> <Keys set={keySets[index]} />
            {boost && <> {rich("boost {key}", { key: <BoostKey {...props} seat={index} /> })}</>}
          </span>
        ))}
      </>
    );
  }
  const byTurns = steering === "turns";
  if (hasTouch()) return <>{byTurns ? t("Tap left or right to turn") : t("Swipe to steer")}</>;
  const keys = { keys: <Keys set={keySets[0]} />, otherKeys: <Keys set={keySets[1]} /> };
  return (
    <>
      {byTurns
        ? rich("Turn left and right with {keys} or {otherKeys}", keys)
        : rich("Steer with {keys} or {otherKeys}", keys)}
      {boost && <span>{rich("Hold {key} to boost", { key: <BoostKey {...props} seat={0} /> })}</span>}
    </>
  );
}

/** Offers a seat to those at this screen who watch. */
function Watching(props: RoomProps): JSX.Element {
  const { anyonePlays, onlookers, member } = props.state;
  const alone = member.value?.idle ? t(IDLED) : t("Watching. Pick a snake to follow.");
  return (
    <>
      {anyonePlays.value ? t("Watching: {names}.", { names: listOf(onlookers.value.map(isolate)) }) : alone}
      <TakeSeatButton {...props} />
    </>
  );
}

function hintFor(props: RoomProps): JSX.Element | string | null {
  const { state } = props;
  const progress = state.progress.value;
  if (!progress || progress.outcome) return null;
  if (state.mode === "party") return state.finale.value?.rule ?? null;
  if (state.member.value?.waiting) return describeQueue(props.room, state.member.value.id);
  if (!state.isPlayer.value) return <Watching {...props} />;
  const snake = state.ownSnake.value;
  if (!snake) return t("You join in the next round.");
  if (!snake.alive) {
    return (
      <span>
        {snake.death && <span class="cause">{withFullStop(snake.death)} </span>}
        {describeWait(snake)}
      </span>
    );
  }
  if (progress.phase === "countdown" || snake.awaitsKey) return <HowToSteer {...props} />;
  if (state.onlookers.value.length > 0) return <Watching {...props} />;
  const tip = state.tip.value ?? state.finale.value?.rule;
  return tip ? (
    <span key={tip} class="tip">
      {tip}
    </span>
  ) : null;
}

/** One line about this screen's own part in the game. */
function Hint(props: RoomProps): JSX.Element | null {
  const hint = hintFor(props);
  return hint ? <p class="hint">{hint}</p> : null;
}

function KillFeed({ state }: RoomProps): JSX.Element | null {
  // Lines expire as ticks come, and none comes after the match.
  if (state.progress.value?.phase === "results") return null;
  return (
    <ul class="feed" aria-hidden="true">
      {state.feed.value.map(({ key, text, own }) => (
        <li key={key} class={own ? "own" : ""}>
          {text}
        </li>
      ))}
    </ul>
  );
}

export function Notes({ goal, ...props }: RoomProps & { goal?: ComponentChildren }): JSX.Element {
  return (
    <div class="notes" data-swipes>
      {goal ?? (props.state.inFirstGame.value ? <Lesson {...props} /> : <Goal {...props} />)}
      <Effects {...props} />
      <Hint {...props} />
      <KillFeed {...props} />
    </div>
  );
}
