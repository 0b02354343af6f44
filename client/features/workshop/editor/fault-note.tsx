import type { JSX } from "preact";
import type { Fault } from "../../../../shared/features/workshop/program.ts";
import { labelled, t } from "../../../words/t.ts";
import { describeFault, lineOf } from "../wording/fault-words.ts";
import "./editor.css";

export function FaultNote({ fault }: { fault: Fault }): JSX.Element {
  const line = lineOf(fault);
  return (
    <div class="editor-note">
      <p>{line ? labelled(t("Line {line}", { line }), describeFault(fault)) : describeFault(fault)}</p>
      {fault.kind === "error" && <code lang="en">{fault.message}</code>}
    </div>
  );
}
