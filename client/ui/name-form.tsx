import type { ComponentChildren, JSX } from "preact";
import { MAX_ROOM_NAME_LETTERS } from "../../shared/protocol/constants.ts";
import { isClassroom } from "../platform/preferences.ts";
import { shownName } from "../words/names.ts";
import { t } from "../words/t.ts";
import { ConfirmButton } from "./buttons.tsx";

interface NameFormProps {
  /** In a classroom nobody types, so it must be a generated name. */
  name: string;
  onInput(name: string): void;
  /** The names in use. */
  taken: readonly string[];
  /** The label of the button that saves. */
  action: string;
  onSave(name: string, replace: boolean): void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A double click would save twice, before the first has been answered. */
const ignoreSecondClick = (event: MouseEvent): unknown => event.detail > 1 && event.preventDefault();

/** Saves something under a name. It asks before it replaces what has that name. */
export function NameForm({ name, onInput, taken, action, onSave, children }: NameFormProps): JSX.Element {
  const namesake = taken.find((other) => other.toLowerCase() === name.trim().toLowerCase());
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!namesake) onSave(name, false);
  };
  return (
    <form class="stack tight" onSubmit={submit}>
      <label class="labelled">
        <span>{t("Name")}</span>
        <input
          dir="auto"
          required
          readOnly={isClassroom}
          maxLength={MAX_ROOM_NAME_LETTERS}
          value={isClassroom ? shownName(name) : name}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <div class="tiles">
        {namesake ? (
          <ConfirmButton
            label={t("Replace")}
            heading={t("Replace “{name}”?", { name: shownName(namesake) })}
            question={t("What has that name now goes for good. To keep both, choose another name.")}
            answer={t("Yes, replace it")}
            onConfirm={() => onSave(namesake, true)}
          />
        ) : (
          <button type="submit" class="primary" onClick={ignoreSecondClick}>
            {action}
          </button>
        )}
        {children}
      </div>
    </form>
  );
}
