// What a stage's room shows in place of the usual lobby, goal and results.

import type { ComponentChildren, JSX } from "preact";
import { useCallback } from "preact/hooks";
import { earnedHats, isOpen, type Progress } from "../../../shared/features/ladder/progress.ts";
import { findStage, type Stage, stageAfter } from "../../../shared/features/ladder/stages.ts";
import type { Hat } from "../../../shared/protocol/constants.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { HatPicture } from "../../menu/hat-picker.tsx";
import { HAT_NAMES } from "../../menu/hat-words.ts";
import { MenuLayout } from "../../menu/menu-layout.tsx";
import { preferences } from "../../platform/preferences.ts";
import { fetchProgress } from "../../platform/progress.ts";
import { replayPath, router } from "../../platform/router.ts";
import { StartButton } from "../../room/panels/start-button.tsx";
import type { RoomProps } from "../../room/room-props.ts";
import { takeFocus, useLoaded } from "../../ui/hooks.ts";
import { SiteLink } from "../../ui/links.tsx";
import { t, tError } from "../../words/t.ts";
import { Briefing } from "./briefing.tsx";
import { Face } from "./face.tsx";
import { stagePath } from "./paths.ts";
import { Goals } from "./stars.tsx";
import { STAGE_WORDS } from "./words.ts";
import "../../room/results/results.css";

export const stageOf = ({ challenge }: RoomInfo): Stage =>
  findStage(challenge?.kind === "stage" ? challenge.stage : undefined) as Stage;

/** Leaves the room for a stage's briefing, or for the whole ladder. */
function LeaveFor({ stage, isMain, actions }: RoomProps & { stage?: Stage; isMain?: boolean }): JSX.Element {
  const go = (): void => {
    actions.leave();
    router.go(stagePath(stage));
  };
  return (
    <button
      type="button"
      class={isMain ? "primary big" : ""}
      ref={isMain ? takeFocus : undefined}
      onClick={go}
    >
      {stage ? t("Next rival") : t("All rivals")}
    </button>
  );
}

export function StageLobby(props: RoomProps): JSX.Element {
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

export function NewHat({ hat, state, actions }: RoomProps & { hat: Hat }): JSX.Element {
  const member = state.member.value;
  const isWorn = member?.hat === hat;
  return (
    <div class="new-hat row">
      <HatPicture profile={member ?? preferences.value} hat={hat} />
      <p class="grow">
        <small>{t("You earned a hat")}</small> <b>{t(HAT_NAMES[hat])}</b>
      </p>
      <button type="button" disabled={isWorn} onClick={() => actions.changeProfile(0, { hat })}>
        {isWorn ? t("Wearing it") : t("Wear it")}
      </button>
    </div>
  );
}

/** After a win the next rival comes first, and otherwise another attempt. */
function WhatNext({
  why,
  progress,
  hasWon,
  ...props
}: RoomProps & { why: ComponentChildren; progress: Progress | undefined; hasWon: boolean }): JSX.Element {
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
        {why}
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

/** `why` is the button that explains the last crash. */
export function StageResults({
  outcome,
  why,
  ...props
}: RoomProps & { outcome: string; why: ComponentChildren }): JSX.Element {
  const { room, state } = props;
  const stage = stageOf(room);
  const match = room.phase === "results" ? room.lastMatch : null;
  // Stars are stored together with the match, so they are read again once it is saved.
  const savedId = match?.saved ? match.id : null;
  const { value: progress, error } = useLoaded(useCallback(() => fetchProgress(), [savedId]));
  const attempt = progress?.lastAttempt?.matchId === match?.id ? progress?.lastAttempt : null;
  const hasWon = !!match?.results.some(({ id, won }) => won && id === state.you.value);
  const figure = room.settings.winBy === "score" ? "score" : "wins";
  return (
    <section class="results card" aria-label={t("Results")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div class="story" tabIndex={0}>
        <header class="rival">
          <Face stage={stage} />
          <div>
            <h2>{outcome}</h2>
            <ul class="chips">
              {state.standings.value.snakes.map((snake) => (
                <li key={snake.id}>
                  <bdi>{snake.name}</bdi> <b>{snake[figure]}</b>
                </li>
              ))}
            </ul>
          </div>
        </header>
        <Goals stage={stage} progress={progress} attempt={attempt} />
        {progress && attempt && newHats(progress).map((hat) => <NewHat key={hat} {...props} hat={hat} />)}
        {attempt?.feats.won === false && <p class="quiet small">{t(STAGE_WORDS[stage.id].lesson)}</p>}
        <p class="match-record" role="status">
          <span class="quiet">{error ? tError(error) : savedId ? t("Saved") : t("Saving…")}</span>
          {savedId && (
            <SiteLink to={replayPath(savedId)} newTab>
              {t("Watch the replay")}
            </SiteLink>
          )}
        </p>
      </div>
      <WhatNext {...props} why={why} progress={progress} hasWon={hasWon} />
    </section>
  );
}
