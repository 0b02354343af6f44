// The open program's versions: looking at one, naming it, going back to it, and playing against it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Version } from "../../../../shared/features/workshop/kept.ts";
import { dateAndTime } from "../../../room/wording/format.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Problem } from "../../../ui/lazy.tsx";
import { t } from "../../../words/t.ts";
import { rivalOf, versionName, versionNumber } from "../programs/version-names.ts";
import type { PanelProps } from "../state/workbench.ts";
import { NameField } from "./name-field.tsx";

type Props = PanelProps & { onClose(): void };

/** A version's text, with the lines marked that the present text does not have. */
function Listing({ version, present }: { version: Version; present: string }): JSX.Element {
  const kept = new Set(present.split("\n"));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="version-text" tabIndex={0} aria-label={versionNumber(version)}>
      <pre>
        {version.source
          .split(/^/m)
          .map((line) => (kept.has(line.replace("\n", "")) ? line : <mark>{line}</mark>))}
      </pre>
    </section>
  );
}

function Details({ workbench, version, onClose }: Props & { version: Version }): JSX.Element {
  const { library } = workbench;
  const [problem, setProblem] = useState<Error>();
  const present = library.open.value.source;
  const isPresent = version.source === present;
  const rename = (name: string): void => {
    try {
      library.nameVersion(version, name);
    } catch (error) {
      setProblem(error as Error);
    }
  };
  const goBack = (): void => {
    library.replace(version.source);
    onClose();
  };
  const playAgainst = (): void => {
    workbench.choose(workbench.preset.peek(), rivalOf(version));
    void workbench.run();
    onClose();
  };
  return (
    <div class="stack tight">
      <NameField
        label={t("Name of this version")}
        placeholder={t("Name it, to keep it for good")}
        name={version.name}
        onRename={rename}
      />
      <Problem error={problem} />
      <Listing version={version} present={present} />
      <p class="quiet small">
        {isPresent
          ? t("This is what you have now.")
          : t(
              "Lines that you no longer have are marked. If you go back, what you have now is kept as a version.",
            )}
      </p>
      <div class="tiles">
        <button type="button" class="primary" disabled={isPresent} onClick={goBack}>
          {t("Go back to this")}
        </button>
        <button type="button" onClick={playAgainst}>
          {t("Play against this")}
        </button>
      </div>
    </div>
  );
}

export function VersionsDialog({ workbench, onClose }: Props): JSX.Element {
  const { library } = workbench;
  const versions = library.versions.value;
  const [pickedId, pick] = useState<string>();
  const picked = versions.find(({ id }) => id === pickedId) ?? versions[0];
  const isKept = versions.some(({ source }) => source === library.open.value.source);
  return (
    <Dialog label={t("Versions")} onClose={onClose}>
      <div class="row spread">
        <p class="quiet small">{t("Each time you run a changed program, it is kept as a version.")}</p>
        {!isKept && (
          <button type="button" class="small" onClick={() => pick(library.keepVersion().id)}>
            {t("Keep one now")}
          </button>
        )}
      </div>
      {picked && (
        <div class="versions">
          <ul class="kept-list">
            {versions.map((version) => (
              <li key={version.id} class="row">
                <button
                  type="button"
                  class="kept-summary grow"
                  aria-pressed={version === picked}
                  onClick={() => pick(version.id)}
                >
                  <bdi class="name">{versionName(version)}</bdi>
                  <span class="quiet small">{dateAndTime(version.at)}</span>
                </button>
              </li>
            ))}
          </ul>
          <Details key={picked.id} workbench={workbench} version={picked} onClose={onClose} />
        </div>
      )}
    </Dialog>
  );
}
