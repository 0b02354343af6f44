// The list of the player's programs: starting, switching, copying, deleting and bringing back.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { KeptProgram } from "../../../../shared/features/workshop/kept.ts";
import { LANGUAGES } from "../../../../shared/features/workshop/program.ts";
import { dateAndTime } from "../../../room/wording/format.ts";
import { ConfirmButton, RowButton } from "../../../ui/buttons.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Problem } from "../../../ui/lazy.tsx";
import { labelled, t } from "../../../words/t.ts";
import { type Library, starterIn } from "../programs/library.ts";
import { LANGUAGE_NAMES } from "../programs/starters.ts";

function Summary({ program }: { program: KeptProgram }): JSX.Element {
  return (
    <>
      <bdi class="name">{program.name}</bdi>
      <span class="quiet small">
        {LANGUAGE_NAMES[program.language]} · {dateAndTime(program.at)}
      </span>
    </>
  );
}

export function ProgramsDialog({ library, onClose }: { library: Library; onClose(): void }): JSX.Element {
  const [problem, setProblem] = useState<Error>();
  const [programs, removed] = [library.programs.value, library.removed.value];
  const openBy = (action: () => void) => (): void => {
    try {
      action();
      onClose();
    } catch (error) {
      setProblem(error as Error);
    }
  };
  const action = (label: string, { name }: KeptProgram, onClick: () => void): JSX.Element => (
    <RowButton label={label} spoken={labelled(label, name)} onClick={onClick} />
  );
  return (
    <Dialog label={t("My programs")} onClose={onClose}>
      <div class="tiles">
        {LANGUAGES.map((language) => (
          <button key={language} type="button" onClick={openBy(() => library.create(starterIn(language)))}>
            {t("New in {language}", { language: LANGUAGE_NAMES[language] })}
          </button>
        ))}
      </div>
      <Problem error={problem} />
      {programs.length === 0 && (
        <p class="quiet">{t("Whatever you write is saved by itself, and listed here.")}</p>
      )}
      <ul class="kept-list">
        {programs.map((program) => (
          <li key={program.id} class="row">
            <button
              type="button"
              class="kept-summary grow"
              aria-pressed={program === library.open.value}
              onClick={openBy(() => library.switchTo(program.id))}
            >
              <Summary program={program} />
            </button>
            {action(
              t("Duplicate"),
              program,
              openBy(() => library.copy(program)),
            )}
            {action(t("Delete"), program, () => library.remove(program))}
          </li>
        ))}
      </ul>
      {removed.length > 0 && (
        <section class="stack tight">
          <h3 class="heading">{t("Recently deleted")}</h3>
          <ul class="kept-list">
            {removed.map((program) => (
              <li key={program.id} class="row">
                <p class="kept-summary grow">
                  <Summary program={program} />
                </p>
                {action(
                  t("Bring back"),
                  program,
                  openBy(() => library.restore(program)),
                )}
                <ConfirmButton
                  icon="close"
                  label={t("Remove “{name}”", { name: program.name })}
                  heading={t("Remove “{name}”?", { name: program.name })}
                  question={t("The program goes for good, with its versions and tests.")}
                  answer={t("Yes, remove it")}
                  onConfirm={() => library.erase(program)}
                />
              </li>
            ))}
          </ul>
        </section>
      )}
    </Dialog>
  );
}
