import type { JSX } from "preact";
import { t } from "../../../words/t.ts";
import { describeFault } from "../fault-words.ts";
import type { PanelProps } from "../workbench.ts";

export function EditorPanel({ workbench }: PanelProps): JSX.Element {
  const fault = workbench.fault.value;
  return (
    <section class="workshop-editor card">
      <textarea
        class="grow"
        aria-label={t("Program")}
        value={workbench.program.value.source}
        onInput={(event) => workbench.edit(event.currentTarget.value)}
      />
      <p role="alert">{fault && describeFault(fault)}</p>
      <button type="button" class="primary" onClick={() => workbench.run()}>
        {t("Run")}
      </button>
    </section>
  );
}
