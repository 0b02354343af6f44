// The workshop's board: the last bout, with buttons to try a moment of it again and to keep that as a test.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Moment } from "../../../../shared/features/workshop/moment.ts";
import { opening } from "../../../../shared/features/workshop/referee.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { Icon } from "../../../ui/icon.tsx";
import { labelled, t, tError } from "../../../words/t.ts";
import { library } from "../programs/index.ts";
import type { PanelProps } from "../state/workbench.ts";
import { BoutViewer } from "../viewer/bout-viewer.tsx";
import type { Headline } from "../viewer/verdict.tsx";
import { writeMoment } from "./moment-text.ts";
import { type Retry, retriesOf } from "./retries.ts";
import { describePasses, describeRule } from "./tests-panel.tsx";
import "./moments.css";

function headlineOf({ passed, moment, lastTick }: Retry): Headline {
  const values = { from: moment.tick, to: lastTick };
  return passed
    ? { tone: "won", text: t("From tick {from}, it survives to tick {to}", values) }
    : { tone: "lost", text: t("From tick {from}, it does not survive", values) };
}

function Actions({ workbench, momentHere }: PanelProps & { momentHere(): Promise<Moment> }): JSX.Element {
  const retries = retriesOf(workbench);
  const [outcome, setOutcome] = useState<Moment | Refusal | null>(null);
  useEffect(() => setOutcome(null), [workbench.shown.value?.key]);
  const passes = retries.countPasses(library.tests.value);

  async function keep(): Promise<void> {
    const moment = await momentHere();
    const text = writeMoment(moment);
    const tests = library.tests.peek();
    const number = 1 + Math.max(0, ...tests.map(({ name }) => Number(/\d+/.exec(name) ?? 0)));
    try {
      if (!tests.some((test) => test.moment === text)) library.addTest(t("Test {number}", { number }), text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return setOutcome(error);
    }
    setOutcome(moment);
    if (!workbench.job.peek()) await retries.runTests(library.tests.peek());
  }

  return (
    <div class="moment-actions">
      <button type="button" class="small" onClick={async () => retries.show(await momentHere())}>
        <Icon name="again" />
        {t("Try this moment again")}
      </button>
      <button type="button" class="small" onClick={keep}>
        <Icon name="flag" />
        {t("Keep as a test")}
      </button>
      <p class="small quiet" role="status">
        {outcome instanceof Refusal ? (
          <span class="problem">{tError(outcome)} </span>
        ) : (
          outcome && <span>{labelled(t("Kept as a test"), describeRule(outcome))} </span>
        )}
        {passes !== null && describePasses(passes, library.tests.value.length)}
      </p>
    </div>
  );
}

/** Before the first run, the board shows how the chosen game starts. */
function Opening({ workbench }: PanelProps): JSX.Element {
  const { name, language } = workbench.program.value;
  const [preset, rival, exercise] = [workbench.preset.value, workbench.rival.value, workbench.exercise.value];
  const bout = useMemo(
    () => ({ replay: exercise?.opening() ?? opening(preset, 1, workbench.sides()) }),
    [workbench, preset, rival, exercise, name],
  );
  return <BoutViewer bout={bout} side={0} language={language} />;
}

export function BoardPanel({ workbench }: PanelProps): JSX.Element {
  const speed = useRef(1);
  const shown = workbench.shown.value;
  if (!shown) return <Opening workbench={workbench} />;
  const { key, bout, side, program, tick, isPaused } = shown;
  const retry = retriesOf(workbench).retryOf(bout);
  return (
    <BoutViewer
      showing={key}
      bout={bout}
      side={side}
      language={program.language}
      tick={tick}
      autoplay={!isPaused || !!retry}
      speed={speed.current}
      headline={retry ? headlineOf(retry) : workbench.exercise.value?.headlineOf(bout)}
      onSpeed={(chosen) => (speed.current = chosen)}
      actions={(momentHere) => (
        <Actions workbench={workbench} momentHere={retry?.passed ? async () => retry.moment : momentHere} />
      )}
    />
  );
}
