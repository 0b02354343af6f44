// The moments that are kept with the open program, and whether it passes them.
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { KeptTest } from "../../../../shared/features/workshop/kept.ts";
import type { Attempt, Moment } from "../../../../shared/features/workshop/moment.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { ConfirmButton, RowButton } from "../../../ui/buttons.tsx";
import { labelled, t, tError } from "../../../words/t.ts";
import { library } from "../programs/index.ts";
import type { PanelProps } from "../state/workbench.ts";
import { retriesOf } from "./retries.ts";
import "./moments.css";

export const describeRule = ({ tick, untilTick }: Moment): string =>
  t("It starts at tick {from}, and passes if your snake does not die by tick {to}.", {
    from: tick,
    to: untilTick,
  });

export const describePasses = (passes: number, count: number): string =>
  t("Tests passed: {passes} of {count}.", { passes, count });

function describeAttempt({ passed, death, lastTick: tick }: Attempt): string {
  if (passed) return t("Passes");
  return death ? t("Fails: dies at tick {tick}", { tick }) : t("Fails: no move at tick {tick}", { tick });
}

function TestRow({ workbench, test }: PanelProps & { test: KeptTest }): JSX.Element {
  const retries = retriesOf(workbench);
  const moment = useMemo(() => retries.momentOf(test), [retries, test.moment, workbench.program.value.name]);
  const outcome = retries.outcomeOf(test);
  const attempt = outcome instanceof Refusal ? undefined : outcome;
  const name =
    moment instanceof Refusal ? test.name : labelled(test.name, t(PRESETS[moment.replay.preset].name));
  return (
    <li class={attempt ? (attempt.passed ? "passes" : "fails") : ""}>
      <div class="row">
        <b class="name grow">{name}</b>
        {!(moment instanceof Refusal) && (
          <RowButton label={t("Open")} name={test.name} onClick={() => retries.show(moment)} />
        )}
        <ConfirmButton
          icon="close"
          label={labelled(t("Delete"), test.name)}
          heading={t("Delete this test?")}
          question={name}
          answer={t("Delete")}
          onConfirm={() => library.removeTest(test.id)}
        />
      </div>
      {moment instanceof Refusal ? (
        <p class="problem small">{tError(moment)}</p>
      ) : (
        <>
          <p class="test-outcome">{attempt ? describeAttempt(attempt) : t("Not run with this code yet")}</p>
          <p class="quiet small">{describeRule(moment)}</p>
        </>
      )}
    </li>
  );
}

export function TestsPanel({ workbench }: PanelProps): JSX.Element {
  const retries = retriesOf(workbench);
  const tests = library.tests.value;
  const shown = workbench.shown.value;
  // Once the code has played a bout without a fault, the tests that have not met it yet run too.
  useEffect(() => {
    if (!shown || shown.bout.isPartial || shown.bout.faults[shown.side] || workbench.job.peek()) return;
    const isOpen = shown.program.source === workbench.program.peek().source;
    if (isOpen && tests.some((test) => !retries.outcomeOf(test))) void retries.runTests(tests);
  }, [shown]);

  return (
    <div class="stack tight">
      {tests.length === 0 ? (
        <p>
          {t(
            "When your snake dies, press “Keep as a test” under the board. Each run then checks that your program survives that moment.",
          )}
        </p>
      ) : (
        <>
          <button type="button" onClick={() => retries.runTests(tests)}>
            {t("Run the tests")}
          </button>
          <ul class="tests stack tight">
            {tests.map((test) => (
              <TestRow key={test.id} workbench={workbench} test={test} />
            ))}
          </ul>
        </>
      )}
      <p class="quiet small">
        {t(
          "When a moment is played again, rivals repeat their moves while they can. After that, the computer steers them.",
        )}
      </p>
    </div>
  );
}
