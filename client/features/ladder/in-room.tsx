// What a stage's room shows in place of the usual lobby, goal and results.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect } from "preact/hooks";
import { earnedHats } from "../../../shared/features/hats/hats.ts";
import type { Feats } from "../../../shared/features/ladder/goals.ts";
import { meets } from "../../../shared/features/ladder/goals.ts";
import { isOpen, type Progress } from "../../../shared/features/ladder/progress.ts";
import { findStage, type Stage, stageAfter } from "../../../shared/features/ladder/stages.ts";
import type { Hat } from "../../../shared/protocol/constants.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { MenuLayout } from "../../menu/menu-layout.tsx";
import { Slot } from "../../room/feature.tsx";
import { SoloGame } from "../../room/lobby/game-art.tsx";
import { StartButton } from "../../room/panels/start-button.tsx";
import { leaveFor } from "../../room/panels/toolbar.tsx";
import { Controller } from "../../room/play/controller.tsx";
import { Game } from "../../room/play/game.tsx";
import { MatchRecord, ResultsFrame } from "../../room/results/results-card.tsx";
import type { RoomProps } from "../../room/room-props.ts";
import type { RoomState } from "../../room/state/state.ts";
import { takeFocus, useLoaded } from "../../ui/hooks.ts";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import { NewHat } from "../hats/hats.tsx";
import { Briefing } from "./briefing.tsx";
import { Face } from "./face.tsx";
import { fetchProgress, stagePath } from "./routes.ts";
import { Count, Goals, Star } from "./stars.tsx";
import { NO_TALLY, tallied } from "./tally.ts";
import { describeGoal, STAGE_WORDS } from "./words.ts";

const stageOf = ({ challenge }: RoomInfo): Stage =>
  findStage(challenge?.kind === "stage" ? challenge.stage : undefined) as Stage;

/** Leaves the room for a stage's briefing, or for the whole ladder. */
function LeaveFor({ stage, isMain, actions }: RoomProps & { stage?: Stage; isMain?: boolean }): JSX.Element {
  return (
    <button
      type="button"
      class={isMain ? "primary big" : ""}
      ref={isMain ? takeFocus : undefined}
      onClick={() => leaveFor(stagePath(stage), actions)}
    >
      {stage ? t("Next rival") : t("All rivals")}
    </button>
  );
}

function StageLobby(props: RoomProps): JSX.Element {
  const { value: progress } = useLoaded(fetchProgress);
  return (
    <MenuLayout class="ladder">
      <Briefing stage={stageOf(props.room)} progress={progress} />
      <StartButton {...props} label={t("Play")} />
      <LeaveFor {...props} />
    </MenuLayout>
  );
}

/** The hats that the last attempt's new stars have earned. */
function newHats(progress: Progress): Hat[] {
  const gained = progress.lastAttempt?.newStars.filter(Boolean).length ?? 0;
  const before = earnedHats({ ...progress, stars: progress.stars - gained });
  return earnedHats(progress).filter((hat) => !before.includes(hat));
}

/** After a win the next rival comes first, and otherwise another attempt. */
function WhatNext({
  progress,
  hasWon,
  ...props
}: RoomProps & { progress: Progress | undefined; hasWon: boolean }): JSX.Element {
  const next = stageAfter(stageOf(props.room));
  const goesOn = hasWon && next;
  const isNextOpen = next && progress && isOpen(progress.stages, next);
  return (
    <div class="what-next">
      {goesOn ? (
        <div class="start">
          <LeaveFor {...props} stage={next} isMain />
        </div>
      ) : (
        <StartButton {...props} label={t("Try again")} />
      )}
      <div class="others">
        <Slot {...props} name="whatNext" />
        {goesOn ? (
          <button type="button" onClick={props.actions.startOrToggleReady}>
            {t("Try again")}
          </button>
        ) : (
          <LeaveFor {...props} stage={isNextOpen ? next : undefined} />
        )}
      </div>
    </div>
  );
}

function StageResults(props: RoomProps): JSX.Element {
  const { room, state } = props;
  const stage = stageOf(room);
  const match = room.phase === "results" ? room.lastMatch : null;
  // Stars are stored together with the match, so they are read again once it is saved.
  const savedId = match?.saved ? match.id : null;
  const { value: progress, error } = useLoaded(useCallback(() => fetchProgress(), [savedId]));
  const attempt = progress?.lastAttempt?.matchId === match?.id ? progress?.lastAttempt : null;
  const hasWon = !!match?.results.some(({ id, won }) => won && id === state.you.value);
  const { snakes, teams } = state.standings.value;
  const figure = room.settings.winBy === "score" ? "score" : "wins";
  return (
    <ResultsFrame buttons={<WhatNext {...props} progress={progress} hasWon={hasWon} />}>
      <header class="rival">
        <Face stage={stage} />
        <div>
          <h2>{state.progress.value?.outcome}</h2>
          <ul class="chips">
            {snakes.map((snake) => (
              <li key={snake.id}>
                <bdi>{shownName(snake.name)}</bdi> <b>{(teams[snake.team ?? -1] ?? snake)[figure]}</b>
              </li>
            ))}
          </ul>
        </div>
      </header>
      <Goals stage={stage} progress={progress} attempt={attempt} />
      {progress && attempt && newHats(progress).map((hat) => <NewHat key={hat} {...props} hat={hat} />)}
      {attempt?.feats.won === false && <p class="quiet small">{t(STAGE_WORDS[stage.id].lesson)}</p>}
      <MatchRecord savedId={savedId} error={error} />
    </ResultsFrame>
  );
}

/** All three stars before the start, and then the lesson's, with how near it is. */
function LiveGoals({ state, stage }: { state: RoomState; stage: Stage }): JSX.Element {
  const feats = useSignal<Feats | null>(null);
  useLayoutEffect(() => {
    let tally = NO_TALLY;
    return state.onSnapshot((snapshot) => {
      tally = tallied(tally, snapshot);
      feats.value = tally.feats;
    });
  }, [state]);
  const [, lesson] = stage.goals;
  const underWay = state.progress.value?.underWay;
  const soFar = feats.value;
  return (
    <ul class="live-goals">
      {(underWay ? [lesson] : stage.goals).map((goal) => (
        <li key={goal.kind}>
          <Star earned={!!soFar && meets(goal, soFar)} />
          {describeGoal(goal, stage)} {underWay && soFar && <Count goal={goal} feats={soFar} />}
        </li>
      ))}
    </ul>
  );
}

export function StageRoom(props: RoomProps): JSX.Element {
  const { state, room } = props;
  if (state.inLobby.value) return <StageLobby {...props} />;
  if (state.mode === "controller") return <Controller {...props} />;
  return (
    <Game
      {...props}
      goal={<LiveGoals state={state} stage={stageOf(room)} />}
      results={<StageResults {...props} />}
    />
  );
}

export function StageInvitation({ room }: { room: RoomInfo }): JSX.Element {
  const stage = stageOf(room);
  return (
    <SoloGame art={<Face stage={stage} />} title={t("The ladder")} path={stagePath(stage)}>
      {t("One player at a time takes on {rival}.", { rival: stage.rival.name })}
    </SoloGame>
  );
}
