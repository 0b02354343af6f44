import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ATTEMPTS_TO_PASS, isOpen, nextStage, type Progress } from "../../../shared/ladder/progress.ts";
import { findStage, STAGES, type Stage } from "../../../shared/ladder/stages.ts";
import { changePreferences, preferences } from "../../platform/preferences.ts";
import { eraseProgress, fetchProgress } from "../../platform/progress.ts";
import { router } from "../../platform/router.ts";
import { hostRoom } from "../../room/entering.ts";
import { ConfirmButton } from "../parts/confirm-button.tsx";
import { HatChoice } from "../parts/hat-picker.tsx";
import { takeFocus, useLoaded } from "../parts/hooks.ts";
import { HomeButton } from "../parts/links.tsx";
import { MenuLayout } from "../parts/menu-layout.tsx";
import { Briefing } from "./briefing.tsx";
import { CarryButton } from "./carry.tsx";
import { Face } from "./face.tsx";
import { LADDER_PATH, stagePath } from "./paths.ts";
import { Stars } from "./stars.tsx";

const ALL_STARS = STAGES.flatMap(({ goals }) => goals).length;

const HOW_STAGES_OPEN = `Beat a rival, or play ${ATTEMPTS_TO_PASS} games against it to the end, and the next one opens.`;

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

function AllStages(): JSX.Element {
  const [load, setLoad] = useState(() => (): Promise<Progress> => fetchProgress());
  const { value: progress, error } = useLoaded(load);
  const erase = (): void => {
    changePreferences({ hat: null });
    setLoad(() => () => eraseProgress());
  };
  return (
    <>
      <header class="row spread">
        <h2>The ladder</h2>
        {progress && <b class="grow star-count">{`${progress.stars} of ${ALL_STARS} stars`}</b>}
        <HomeButton />
      </header>
      <p class="problem" role="alert">
        {error?.message}
      </p>
      {progress && (
        <>
          <Rivals progress={progress} />
          <p class="quiet small">{HOW_STAGES_OPEN}</p>
          <HatChoice earnings={progress} profile={preferences.value} onChange={changePreferences} />
          <div class="tiles">
            <CarryButton />
            <ConfirmButton
              label="Erase my stars"
              question="Your stars, and the hats that they earned, go for good on all your devices."
              onConfirm={erase}
            />
          </div>
        </>
      )}
    </>
  );
}

function OneStage({ stage }: { stage: Stage }): JSX.Element {
  const { value: progress } = useLoaded(fetchProgress);
  const [problem, setProblem] = useState("");
  const play = (): Promise<void> =>
    hostRoom({ stage: stage.id }).catch((error: Error) => setProblem(error.message));
  return (
    <>
      <Briefing stage={stage} progress={progress} />
      {progress && !isOpen(progress.stages, stage) ? (
        <p role="status">This rival is not open yet. {HOW_STAGES_OPEN}</p>
      ) : (
        <button type="button" class="primary big" ref={takeFocus} onClick={play}>
          Play
        </button>
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
      <div class="tiles">
        <button type="button" onClick={() => router.go(LADDER_PATH)}>
          All rivals
        </button>
        <HomeButton />
      </div>
    </>
  );
}

/** One stage's briefing, or the whole ladder if `stageId` names none. */
export function LadderPage({ stageId }: { stageId: string | undefined }): JSX.Element {
  const stage = findStage(stageId);
  return (
    <MenuLayout class="ladder">
      {stage ? <OneStage key={stage.id} stage={stage} /> : <AllStages />}
    </MenuLayout>
  );
}
