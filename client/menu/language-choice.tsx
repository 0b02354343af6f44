import type { JSX } from "preact";
import { LANGUAGE_TAGS } from "../platform/language.ts";
import { changePreferences, preferences } from "../platform/preferences.ts";
import { Icon } from "../ui/icon.tsx";
import { PSEUDO_TAG } from "../words/pick.ts";
import { t } from "../words/t.ts";

/** In that language, so that someone who cannot read the page finds their own. */
function nameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export function LanguageChoice(): JSX.Element {
  return (
    <label class="field">
      <span>
        <Icon name="globe" /> {t("Language")}
      </span>
      <select
        value={preferences.value.language ?? ""}
        onChange={({ currentTarget }) => changePreferences({ language: currentTarget.value || undefined })}
      >
        <option value="">{t("Automatic")}</option>
        {LANGUAGE_TAGS.filter((tag) => tag !== PSEUDO_TAG).map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {nameOf(tag)}
          </option>
        ))}
      </select>
    </label>
  );
}
