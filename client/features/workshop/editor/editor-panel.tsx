import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LANGUAGES, MAX_SOURCE_LENGTH } from "../../../../shared/features/workshop/program.ts";
import { Choice } from "../../../ui/choice.tsx";
import { IconButton } from "../../../ui/icon.tsx";
import { Problem } from "../../../ui/lazy.tsx";
import { labelled, rich, t, tError } from "../../../words/t.ts";
import { LANGUAGE_NAMES } from "../programs/starters.ts";
import type { PanelProps } from "../state/workbench.ts";
import { CodeEditor } from "./code-editor.ts";
import { FaultNote } from "./fault-note.tsx";
import { RunBar } from "./run-bar.tsx";
import "./editor.css";

/** Without these, the page's policy leaves CodeMirror with no styles. Safari has them from 16.4. */
const HAS_ADOPTED_SHEETS = "adoptedStyleSheets" in document;

function LoadFailure({ workbench, error }: PanelProps & { error: Error }): JSX.Element {
  const language = LANGUAGE_NAMES[workbench.language.value];
  return (
    <div class="editor-note row spread">
      <p>{labelled(t("{language} could not be loaded", { language }), tError(error))}</p>
      <button type="button" class="small" onClick={() => workbench.prepare()}>
        {t("Try again")}
      </button>
    </div>
  );
}

function Tools({ editor }: { editor: CodeEditor }): JSX.Element {
  return (
    <div class="editor-tools row">
      <IconButton
        class="small touch"
        icon="back"
        label={t("Indent less")}
        onClick={() => editor.command("indentLess")}
      />
      <IconButton
        class="small touch"
        icon="forward"
        label={t("Indent more")}
        onClick={() => editor.command("indentMore")}
      />
      <IconButton class="small" icon="again" label={t("Undo")} onClick={() => editor.command("undo")} />
      <IconButton
        class="small mirrored"
        icon="again"
        label={t("Redo")}
        onClick={() => editor.command("redo")}
      />
    </div>
  );
}

function PlainEditor({ workbench }: PanelProps): JSX.Element {
  return (
    <textarea
      class="editor-code"
      aria-label={t("Program")}
      autocapitalize="off"
      spellcheck={false}
      maxLength={MAX_SOURCE_LENGTH}
      value={workbench.program.value.source}
      onInput={(event) => workbench.edit(event.currentTarget.value)}
    />
  );
}

export function EditorPanel({ workbench }: PanelProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor | null>(null);
  useLayoutEffect(() => {
    const mounted = host.current && new CodeEditor(host.current, workbench);
    setEditor(mounted);
    return () => mounted?.close();
  }, [workbench]);
  const [language, loading, fault] = [
    workbench.language.value,
    workbench.loading.value,
    workbench.fault.value,
  ];
  const notes = useRef<HTMLDivElement>(null);
  useEffect(() => void (fault && notes.current?.scrollIntoView({ block: "nearest" })), [fault]);
  return (
    <section class="workshop-editor card" aria-label={t("Editor")}>
      <div class="editor-bar row">
        <Choice
          legend={t("Programming language")}
          options={LANGUAGES}
          value={language}
          onPick={(picked) => workbench.library.switchLanguage(picked)}
          show={(each) => LANGUAGE_NAMES[each]}
        />
        <p class="editor-status quiet small grow" role="status">
          {loading === "loading" && t("Loading {language}…", { language: LANGUAGE_NAMES[language] })}
        </p>
        {editor && <Tools editor={editor} />}
      </div>
      {HAS_ADOPTED_SHEETS ? <div class="editor-code" ref={host} /> : <PlainEditor workbench={workbench} />}
      <p class="editor-exit quiet small">
        {rich("{escape}, then {tab}, leaves the editor.", { escape: <kbd>Esc</kbd>, tab: <kbd>Tab</kbd> })}
      </p>
      <div ref={notes} class="editor-notes stack tight" role="alert">
        {editor?.isTooLong.value && (
          <p class="editor-note">
            {t("That does not fit: a program can have at most {count, number} characters.", {
              count: MAX_SOURCE_LENGTH,
            })}
          </p>
        )}
        {loading instanceof Error && <LoadFailure workbench={workbench} error={loading} />}
        {fault && <FaultNote fault={fault} />}
      </div>
      {!(loading instanceof Error) && <Problem error={workbench.problem.value} />}
      <RunBar workbench={workbench} />
    </section>
  );
}
