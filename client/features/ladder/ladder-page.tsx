import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { earnedHats } from "../../../shared/features/hats/hats.ts";
import {
  ATTEMPTS_TO_PASS,
  isOpen,
  nextStage,
  type Progress,
} from "../../../shared/features/ladder/progress.ts";
import { findStage, STAGES, type Stage } from "../../../shared/features/ladder/stages.ts";
import { MenuLayout } from "../../menu/menu-layout.tsx";
import { refreshPlayer } from "../../platform/player.ts";
import { changePreferences, preferences } from "../../platform/preferences.ts";
import { router } from "../../platform/router.ts";
import { hostRoom } from "../../room/entering.ts";
import type { PageProps } from "../../room/feature.tsx";
import { ConfirmButton } from "../../ui/buttons.tsx";
import { takeFocus, useLoaded } from "../../ui/hooks.ts";
import { Problem } from "../../ui/lazy.tsx";
import { HomeButton } from "../../ui/links.tsx";
import { t } from "../../words/t.ts";
import { HatChoice } from "../hats/hats.tsx";
import { Briefing } from "./briefing.tsx";
import { Face } from "./face.tsx";
import { eraseProgress, fetchProgress, LADDER_PATH, stagePath } from "./routes.ts";
import { Stars } from "./stars.tsx";
import { describeStars } from "./words.ts";

const ALL_STARS = STAGES.flatMap(({ goals }) => goals).length;

const howStagesOpen = (): string =>
  t(
    "{count, plural, one {Beat a rival, or play # game against it to the end, and the next one opens.} other {Beat a rival, or play # games against it to the end, and the next one opens.}}",
    { count: ATTEMPTS_TO_PASS },
  );

function Rivals({ progress }: { progress: Progress }): JSX.Element {
  const next = nextStage(progress.stages);
  return (
    <ol class="rivals">
      {STAGES.map((stage) => (
        <li key={stage.id}>
          <button
            type="button"
            disabled={!isOpen(progress.stages, stage)}
            aria-current={stage === next ? "step" : undefined}
            ref={stage === next ? takeFocus : undefined}
            onClick={() => router.go(stagePath(stage))}
          >
            <Face stage={stage} />
            <span translate={false}>{stage.rival.name}</span>
            <Stars stage={stage} progress={progress} />
          </button>
        </li>
      ))}
    </ol>
  );
}

/** A hat comes off only if the stars earned it. */
async function eraseStars(): Promise<void> {
  const left = await eraseProgress();
  const { hat } = preferences.value;
  if (hat && !earnedHats(left).includes(hat)) changePreferences({ hat: null });
  await refreshPlayer();
}

function AllStages(): JSX.Element {
  const { value: progress, error } = useLoaded(fetchProgress);
  const [problem, setProblem] = useState<Error>();
  return (
    <>
      <header class="row spread">
        <h2>{t("The ladder")}</h2>
        {progress && <b class="grow star-count">{describeStars(progress.stars, ALL_STARS)}</b>}
        <HomeButton />
      </header>
      <Problem error={problem ?? error} />
      {progress && (
        <>
          <Rivals progress={progress} />
          <p class="quiet small">{howStagesOpen()}</p>
          <HatChoice earnings={progress} profile={preferences.value} onChange={changePreferences} />
          <div class="tiles">
            <ConfirmButton
              label={t("Erase my stars")}
              question={t("Your stars, and the hats that they earned, go for good on all your devices.")}
              heading={t("Erase my stars?")}
              answer={t("Yes, erase my stars")}
              onConfirm={() => eraseStars().catch(setProblem)}
            />
          </div>
        </>
      )}
    </>
  );
}

function OneStage({ stage }: { stage: Stage }): JSX.Element {
  const { value: progress, error } = useLoaded(fetchProgress);
  const [problem, setProblem] = useState<Error>();
  const play = (): Promise<void> => hostRoom({ stage: stage.id }).catch(setProblem);
  return (
    <>
      <Briefing stage={stage} progress={progress} />
      {progress && !isOpen(progress.stages, stage) ? (
        <p role="status">
          {t("This rival is not open yet.")} {howStagesOpen()}
        </p>
      ) : (
        <button type="button" class="primary big" ref={takeFocus} onClick={play}>
          {t("Play")}
        </button>
      )}
      <Problem error={problem ?? error} />
      <div class="tiles">
        <button type="button" onClick={() => router.go(LADDER_PATH)}>
          {t("All rivals")}
        </button>
        <HomeButton />
      </div>
    </>
  );
}

/** One stage's briefing, or the whole ladder if the path names none. */
export function LadderPage({ id }: PageProps): JSX.Element {
  const stage = findStage(id);
  return (
    <MenuLayout class="ladder">
      {stage ? <OneStage key={stage.id} stage={stage} /> : <AllStages />}
    </MenuLayout>
  );
}
