import type { ComponentChildren, JSX } from "preact";
import { LazyStageResults } from "../../features/ladder/later.ts";
import { KeyHint } from "../../input/keys.tsx";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import { Fingertip } from "./first-game.tsx";
import { LazyPausesLeft, LazyResults } from "./later.ts";
import { WhyButton } from "./why-button.tsx";

function PausedCard({ state, actions, room }: RoomProps): JSX.Element {
  return (
    <div class="card stack paused">
      <h2>{t("Paused")}</h2>
      {state.canPause.value && <LazyPausesLeft room={room} />}
      {state.canPause.value && (
        <button type="button" class="primary" onClick={() => actions.setPaused(false)}>
          {t("Resume")} <KeyHint>P</KeyHint>
        </button>
      )}
      {state.canRetry.value && (
        <button type="button" onClick={actions.retry}>
          {t("Start again")} <KeyHint>R</KeyHint>
        </button>
      )}
    </div>
  );
}

function WaveBanner({ state }: RoomProps): JSX.Element | null {
  const text = state.banner.value;
  return text ? (
    <p key={text} class="banner wave" aria-hidden="true">
      {text}
    </p>
  ) : null;
}

/** What lies over the board. Only a wave's banner does so while snakes move. */
export function Overlay({
  results,
  ...props
}: RoomProps & { results?: ComponentChildren }): JSX.Element | null {
  const progress = props.state.progress.value;
  if (!progress) return null;
  const { phase, outcome, countdown } = progress;
  const centre = (): ComponentChildren => {
    if (results && (phase === "results" || phase === "lobby")) return results;
    if (phase === "results" && props.room.challenge?.kind === "stage")
      return <LazyStageResults {...props} outcome={outcome} why={<WhyButton {...props} />} />;
    if (phase === "results" && !props.room.cup) return <LazyResults {...props} outcome={outcome} />;
    if (phase === "paused") return <PausedCard {...props} />;
    if (outcome) return <p class="banner">{outcome}</p>;
    return countdown === null ? null : (
      <p key={countdown} class="count" translate={false} aria-hidden="true">
        {countdown}
      </p>
    );
  };
  return (
    <div class="overlay">
      {centre()}
      {phase === "playing" && !outcome && <WaveBanner {...props} />}
      {props.state.inFirstGame.value && phase === "playing" && <Fingertip {...props} />}
    </div>
  );
}
