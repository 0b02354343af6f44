import type { JSX } from "preact";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { isRanked, MAX_RANKED_PAUSES } from "../../../shared/rules/ranking.ts";
import { hasTouch } from "../../platform/appearance.ts";
import { preferences } from "../../platform/preferences.ts";
import { describeQueue, describeWait, isolate, plural } from "../../room/wording.ts";
import { KeyHint, Keys } from "../parts/keys.tsx";
import type { RoomProps } from "../room-parts/room-props.ts";
import { TakeSeatButton } from "../room-parts/start-button.tsx";
import { Results } from "./results.tsx";

function HowToSteer({ state }: RoomProps): JSX.Element {
  const { keySets } = preferences.value;
  const seats = state.seats.value;
  if (seats.length > 1) {
    return (
      <>
        {seats.map(({ id, name }, index) => (
          <span key={id}>
            <bdi>{name}</bdi> <Keys set={keySets[index]} />
          </span>
        ))}
      </>
    );
  }
  if (hasTouch()) return <>Swipe to steer</>;
  return (
    <>
      Steer with <Keys set={keySets[0]} /> or <Keys set={keySets[1]} />
    </>
  );
}

/** Offers a seat to those at this screen who watch. */
function Watching(props: RoomProps): JSX.Element {
  const { anyonePlays, onlookers } = props.state;
  return (
    <>
      {anyonePlays.value
        ? `Watching: ${onlookers.value.map(isolate).join(", ")}.`
        : "Watching. Pick a snake in the standings to follow it."}
      <TakeSeatButton {...props} />
    </>
  );
}

function hintFor(props: RoomProps): JSX.Element | string | null {
  const { state } = props;
  const progress = state.progress.value;
  if (state.mode === "party" || !progress || progress.outcome) return null;
  if (state.member.value?.waiting) return describeQueue(props.room, state.member.value.id);
  if (!state.isPlayer.value) return <Watching {...props} />;
  const snake = state.ownSnake.value;
  if (!snake) return "You join in the next round.";
  if (!snake.alive) return describeWait(snake, snake.death);
  if (progress.phase === "countdown" || snake.awaitsKey) return <HowToSteer {...props} />;
  return state.onlookers.value.length > 0 ? <Watching {...props} /> : null;
}

/** One line at the foot of the board about this screen's own part in the game. */
function Hint(props: RoomProps): JSX.Element | null {
  const hint = hintFor(props);
  return hint ? <p class="hint">{hint}</p> : null;
}

function KillFeed({ state }: RoomProps): JSX.Element {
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

function describePauses({ preset, settings, pauses }: RoomInfo): string {
  if (!isRanked(preset, settings)) return "";
  const left = MAX_RANKED_PAUSES - pauses;
  if (left < 0) return `After more than ${MAX_RANKED_PAUSES} pauses, this score will not rank.`;
  return left === 0
    ? "One more pause, and this score will not rank."
    : `You can take ${plural(left, "more pause")} and still rank.`;
}

function PausedCard({ state, actions, room }: RoomProps): JSX.Element {
  return (
    <div class="card stack paused">
      <h2>Paused</h2>
      {state.canPause.value && <p class="quiet small">{describePauses(room)}</p>}
      {state.canPause.value && (
        <button type="button" class="primary" onClick={() => actions.setPaused(false)}>
          Resume <KeyHint>P</KeyHint>
        </button>
      )}
    </div>
  );
}

/** Everything that lies over the board. */
export function Overlay(props: RoomProps): JSX.Element | null {
  const progress = props.state.progress.value;
  if (!progress) return null;
  const { phase, outcome, countdown } = progress;
  const centre = (): JSX.Element | null => {
    if (phase === "results") return <Results {...props} outcome={outcome} />;
    if (phase === "paused") return <PausedCard {...props} />;
    if (outcome) return <p class="banner">{outcome}</p>;
    return countdown === null ? null : (
      <p key={countdown} class="count" aria-hidden="true">
        {countdown}
      </p>
    );
  };
  return (
    <div class="overlay">
      <KillFeed {...props} />
      {centre()}
      <Hint {...props} />
    </div>
  );
}
