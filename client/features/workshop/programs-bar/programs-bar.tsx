// The open program's name, whether it is saved, and the ways to the other programs, its versions and files.
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { FileButton } from "../../../ui/buttons.tsx";
import { CornerNotice } from "../../../ui/corner-notice.tsx";
import { listenToDrops } from "../../../ui/file-drops.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { saveFile } from "../../../ui/save-file.tsx";
import { labelled, t, tError } from "../../../words/t.ts";
import type { Library } from "../programs/library.ts";
import type { PanelProps } from "../state/workbench.ts";
import { NameField } from "./name-field.tsx";
import { fileOf, readProgram } from "./program-files.ts";
import { ProgramsDialog } from "./programs-dialog.tsx";
import { VersionsDialog } from "./versions-dialog.tsx";
import "./programs.css";

function troubleOf({ synced }: Library): string | null {
  const { value: problem } = synced.problem;
  if (!problem) return null;
  if (synced.isSaved.value) return tError(problem);
  const state = synced.isAtRisk.value
    ? t("Not saved, so keep this page open")
    : t("Saved on this device only");
  return "code" in problem && problem.code === "unreachable" ? state : labelled(state, tError(problem));
}

/** Only trouble is read out, since the rest changes with every keystroke. */
function SaveState({ library }: { library: Library }): JSX.Element {
  const trouble = troubleOf(library);
  const isKept = library.programs.value.includes(library.open.value);
  return (
    <p class="save-state quiet small">
      {!trouble && isKept && (library.synced.isSaved.value ? t("Saved") : t("Saving…"))}
      <span role="status" class={library.synced.isAtRisk.value ? "problem" : undefined}>
        {trouble}
      </span>
    </p>
  );
}

function Notice({ text, onClose }: { text: string; onClose(): void }): JSX.Element {
  return (
    <CornerNotice label={t("My programs")}>
      <div class="row">
        <p class="grow" role="alert">
          {text}
        </p>
        <IconButton class="small" icon="close" label={t("Close")} onClick={onClose} />
      </div>
    </CornerNotice>
  );
}

/** The file becomes a program of its own, so it replaces nothing. */
async function openFile(library: Library, file: File): Promise<void> {
  library.bring(await readProgram(file));
}

export function ProgramsBar({ workbench }: PanelProps): JSX.Element {
  const { library } = workbench;
  const [dialog, setDialog] = useState<"programs" | "versions" | null>(null);
  const [fileProblem, setFileProblem] = useState<string | null>(null);
  const [open, forked] = [library.open.value, library.forked.value];
  const close = (): void => setDialog(null);
  const take = useCallback(
    (file: File): void => {
      setFileProblem(null);
      openFile(library, file).catch((error) => setFileProblem(labelled(file.name, tError(error))));
    },
    [library],
  );
  useLayoutEffect(() => listenToDrops(take), [take]);
  const save = (): void => {
    const file = fileOf(open);
    saveFile(file, file.name);
  };
  return (
    <div class="workshop-programs row grow">
      <NameField
        key={open.id}
        label={t("Name of this program")}
        name={library.isLoaded.value ? open.name : ""}
        onRename={(name) => library.rename(open.id, name)}
      />
      <button type="button" onClick={() => setDialog("programs")}>
        {t("My programs")}
      </button>
      <button type="button" onClick={() => setDialog("versions")}>
        {t("Versions")}
      </button>
      <FileButton onFile={take}>{t("Open a file")}</FileButton>
      <IconButton icon="download" label={t("Save as a file")} onClick={save} />
      <SaveState library={library} />
      {dialog === "programs" && <ProgramsDialog library={library} onClose={close} />}
      {dialog === "versions" && <VersionsDialog workbench={workbench} onClose={close} />}
      {fileProblem && <Notice text={fileProblem} onClose={() => setFileProblem(null)} />}
      {forked && (
        <Notice
          text={t(
            "This program was also changed somewhere else. Both are kept, and one is now called “{name}”.",
            {
              name: forked,
            },
          )}
          onClose={() => {
            library.forked.value = null;
          }}
        />
      )}
    </div>
  );
}
