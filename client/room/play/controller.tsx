import type { ComponentChildren, JSX } from "preact";
import { isCooperative } from "../../../shared/games/index.ts";
import { hasPoints } from "../../../shared/rules/ranking.ts";
import { lookOf, SNAKE_COLOURS } from "../../board/palette.ts";
import { Swatch } from "../../board/swatch.tsx";
import { modeTextOf } from "../../games/text.ts";
import { preferences } from "../../platform/preferences.ts";
import { lazy } from "../../ui/lazy.tsx";
import { shownName } from "../../words/names.ts";
import { rich, t } from "../../words/t.ts";
import { Emotes } from "../panels/chat.tsx";
import { NoScreen } from "../panels/no-screen.tsx";
import { IDLED, StartButton, TakeSeatButton } from "../panels/start-button.tsx";
import { Toolbar } from "../panels/toolbar.tsx";
import type { RoomProps } from "../room-props.ts";
import { placeOf } from "../state/figures.ts";
import { withFullStop } from "../wording/format.ts";
import { describePlace, wordScore } from "../wording/results.ts";
import { roomTitle } from "../wording/room.ts";
import { MatchClock, ModeStats } from "./hud.tsx";
import { BoostButton, Effects } from "./powers.tsx";
import { Pad, SwipeArea } from "./touch.tsx";
import "./controller.css";

export const ControllerResults = lazy(
  async () => (await import("../results/results-card.tsx")).ControllerResults,
);

function steeringHint(hasBoost: boolean): string {
  if (preferences.value.steering === "turns") return t("Tap left or right to turn");
  return hasBoost ? t("Tap or swipe to steer. Tap the middle to boost") : t("Tap or swipe to steer");
}

function statusText({ state, room }: RoomProps): string {
  if (state.member.value?.idle) return t(IDLED);
  if (!state.isPlayer.value)
    return state.member.value?.waiting ? t("Waiting for a free seat") : t("Watching");
  const progress = state.progress.value;
  if (!progress) return t("You’re in. Look at the big screen.");
  if (progress.outcome) return progress.outcome;
  if (progress.phase === "paused") return t("Paused");
  if (room.fastForward) return t("Fast-forwarding…");
  const snake = state.ownSnake.value;
  if (!snake) return t("You join in the next round.");
  if (snake.lives === 0 && snake.death) return `${withFullStop(snake.death)} ${t("Cheer them on!")}`;
  const hint = steeringHint(room.settings.boost);
  const finale = state.finale.value;
  if (finale?.isFresh) return `${finale.title} ${finale.rule}`;
  const news = state.tip.value ?? state.banner.value ?? finale?.rule;
  return String(progress.countdown ?? snake.death ?? news ?? hint);
}

function Status(props: RoomProps): JSX.Element {
  return <p class="status">{statusText(props)}</p>;
}

/** The player's snake and name and, while the match runs, their place and score. */
function Display(props: RoomProps): JSX.Element | null {
  const { state, room } = props;
  const player = state.figures[0]?.value;
  if (!player) return null;
  const snake = state.inMatch.value && player.snake;
  const placing = placeOf(state.standings.value, state.you.value);
  return (
    <>
      <Swatch of={player} />
      <bdi class="name">{shownName(player.name)}</bdi>
      {snake && isCooperative(room.settings) && (
        <div class="live">
          <MatchClock clocks={state.clocks} />
        </div>
      )}
      {snake && !isCooperative(room.settings) && (
        <p class="live">
          {placing && placing.of > 1 && <b class="live-place">{describePlace(placing)}</b>}
          <span class="live-score">
            {hasPoints(room.settings)
              ? wordScore(room.settings, <b>{snake.score}</b>, snake.score)
              : rich("{segments} long", { segments: <b>{snake.segments}</b> })}
          </span>
        </p>
      )}
      {snake && modeTextOf(room.settings)?.finale && (
        <div class="live">
          <MatchClock clocks={state.clocks}>
            <ModeStats figures={snake.ofMode ?? []} />
          </MatchClock>
        </div>
      )}
      {snake && room.settings.pickups.length > 0 && (
        <div class="effects-row">
          <Effects {...props} />
        </div>
      )}
    </>
  );
}

function Controls(props: RoomProps): JSX.Element {
  const { state, director } = props;
  const progress = state.progress.value;
  if (progress?.phase === "results" && !director?.runsItself)
    return <ControllerResults {...props} outcome={progress.outcome} />;
  const inMatch = state.inMatch.value;
  return (
    <>
      <Status {...props} />
      {!inMatch && !director?.runsItself && <StartButton {...props} label={t("Play again")} />}
      {inMatch && state.isPlayer.value && <Pad />}
      {inMatch && <TakeSeatButton {...props} />}
    </>
  );
}

/** A phone that steers a snake on someone else's screen. It is a game pad in that snake's colour. */
export function Controller({ label, ...props }: RoomProps & { label?: ComponentChildren }): JSX.Element {
  const { state, actions, room } = props;
  const player = state.figures[0]?.value;
  return (
    <div class="controller" style={{ "--skin": SNAKE_COLOURS[player ? lookOf(player).colour : "silver"] }}>
      <header class="display">
        <h1 class="unseen">{t("Controller for {room}", { room: roomTitle(room) })}</h1>
        <Display {...props} />
        {label}
        <NoScreen {...props} />
      </header>
      <SwipeArea>
        <Controls {...props} />
      </SwipeArea>
      {room.settings.boost && state.hasStake.value && <BoostButton {...props} />}
      <aside class="emote-row" aria-label={t("Emotes")}>
        <Emotes actions={actions} />
      </aside>
      <Toolbar {...props} />
    </div>
  );
}
