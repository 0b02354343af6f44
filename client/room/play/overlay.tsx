import type { ComponentChildren, JSX } from "preact";
import { MAX_RANKED_PAUSE_MS } from "../../../shared/rules/ranking.ts";
import type { Finale } from "../../games/finale.ts";
import { KeyHint } from "../../ui/keys.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import { isLastChance, pausesLeft } from "../wording/results.ts";
import { Fingertip } from "./first-game.tsx";
import "./overlay.css";

export const ResultsCard = lazy(async () => (await import("../results/results-card.tsx")).ResultsCard);

function describePauses({ room }: RoomProps): string {
  const left = pausesLeft(room);
  if (isLastChance(room)) return t("If you play on after this pause, this score will not rank.");
  if (left === null) return "";
  if (left < 0) return t("Paused too often or for too long, so it will not rank.");
  return left === 0
    ? t("One more pause, and this score will not rank.")
    : t("You can take {count, plural, one {# more pause} other {# more pauses}} and still rank.", {
        count: left,
      });
}

function PausedCard(props: RoomProps): JSX.Element {
  const { state, actions, room } = props;
  return (
    <div class="card stack paused">
      <h2>{t("Paused")}</h2>
      {state.canPause.value && <p class="quiet small">{describePauses(props)}</p>}
      {state.canPause.value && (pausesLeft(room) ?? -1) >= 0 && (
        <p class="quiet small">
          {t("To rank, play on within {seconds} seconds.", { seconds: MAX_RANKED_PAUSE_MS / 1000 })}
        </p>
      )}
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

export function FinaleBanner({ title, rule }: Finale): JSX.Element {
  return (
    <p class="banner news finale" aria-hidden="true">
      {title} <small>{rule}</small>
    </p>
  );
}

function NewsBanner({ state }: RoomProps): JSX.Element | null {
  const finale = state.finale.value;
  if (finale?.isFresh) return <FinaleBanner {...finale} />;
  const text = state.banner.value;
  return text ? (
    <p key={text} class="banner news" aria-hidden="true">
      {text}
    </p>
  ) : null;
}

/** What lies over the board. Only a game's news does so while snakes move. */
export function Overlay({
  results,
  ...props
}: RoomProps & { results?: ComponentChildren }): JSX.Element | null {
  const progress = props.state.progress.value;
  if (!progress) return null;
  const { phase, outcome, countdown } = progress;
  // After a cut or a hidden tab, nobody has seen the card that says what the pause cost.
  const goesOn = phase === "countdown" && !outcome && props.room.pauses > 0 && props.state.canPause.value;
  const centre = (): ComponentChildren => {
    if (results && (phase === "results" || phase === "lobby")) return results;
    if (phase === "results" && !props.director?.runsItself)
      return <ResultsCard {...props} outcome={outcome} />;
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
      {goesOn && <p class="banner pauses-left">{describePauses(props)}</p>}
      {phase === "playing" && !outcome && <NewsBanner {...props} />}
      {props.state.inFirstGame.value && phase === "playing" && <Fingertip {...props} />}
    </div>
  );
}
