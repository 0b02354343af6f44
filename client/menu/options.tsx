import type { JSX } from "preact";
import { msg } from "../../shared/words.ts";
import { LANGUAGE_TAGS } from "../platform/language.ts";
import { changePreferences, preferences, STEERING_CHOICES, THEME_CHOICES } from "../platform/preferences.ts";
import { Choice, Toggle } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon, IconButton } from "../ui/icon.tsx";
import { lazy, lazyExtra } from "../ui/lazy.tsx";
import { PSEUDO_TAG, t } from "../words/t.ts";

const keys = () => import("./key-bindings.tsx");
const KeyBindings = lazy(async () => (await keys()).KeyBindings);
const Shortcuts = lazyExtra(async () => (await keys()).Shortcuts);

const THEME_NAMES: Record<(typeof THEME_CHOICES)[number], string> = {
  auto: msg("auto"),
  light: msg("light"),
  dark: msg("dark"),
  retro: msg("retro"),
};

export function OptionsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { theme, muted, pad, steering, vibration } = preferences.value;
  return (
    <Dialog label={t("Options")} onClose={onClose}>
      <LanguageChoice />
      <Choice
        legend={t("Theme")}
        options={THEME_CHOICES}
        value={theme}
        show={(each) => t(THEME_NAMES[each])}
        onPick={(picked) => changePreferences({ theme: picked })}
      />
      <Toggle label={t("Sound")} on={!muted} onChange={(on) => changePreferences({ muted: !on })} />
      <Volume label={t("Effects")} name="effectsVolume" />
      <Volume label={t("Music")} name="musicVolume" />
      <Toggle label={t("Vibration")} on={vibration} onChange={(on) => changePreferences({ vibration: on })} />
      <Choice
        legend={t("Steering")}
        options={STEERING_CHOICES}
        value={steering}
        show={(each) => (
          <span class="phrase">{each === "turns" ? t("Left and right") : t("Four directions")}</span>
        )}
        onPick={(picked) => changePreferences({ steering: picked })}
      />
      <Toggle label={t("On-screen pad")} on={pad} onChange={(on) => changePreferences({ pad: on })} />
      <KeyBindings />
      <Shortcuts />
    </Dialog>
  );
}

function Volume({ label, name }: { label: string; name: "effectsVolume" | "musicVolume" }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="range"
        step={10}
        value={preferences.value[name]}
        disabled={preferences.value.muted}
        onInput={({ currentTarget }) => changePreferences({ [name]: currentTarget.valueAsNumber })}
      />
    </label>
  );
}

export function MuteButton({ class: extra }: { class?: string }): JSX.Element {
  const { muted } = preferences.value;
  return (
    <IconButton
      class={extra}
      icon={muted ? "muted" : "sound"}
      label={muted ? t("Turn sound on") : t("Turn sound off")}
      onClick={() => changePreferences({ muted: !muted })}
    />
  );
}

/** In that language, so that someone who cannot read the page finds their own. */
function nameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

function LanguageChoice(): JSX.Element {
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
