import type { JSX } from "preact";
import { msg } from "../../shared/words.ts";
import { changePreferences, preferences, THEME_CHOICES } from "../platform/preferences.ts";
import { Choice } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Toggle } from "../ui/toggle.tsx";
import { t } from "../words/t.ts";
import { KeyBindings, Shortcuts } from "./key-bindings.tsx";
import { LanguageChoice } from "./language-choice.tsx";

const THEME_NAMES: Record<(typeof THEME_CHOICES)[number], string> = {
  auto: msg("auto"),
  light: msg("light"),
  dark: msg("dark"),
  retro: msg("retro"),
};

export function OptionsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { theme, muted, pad } = preferences.value;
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
      <Toggle label={t("On-screen pad")} on={pad} onChange={(on) => changePreferences({ pad: on })} />
      <KeyBindings />
      <Shortcuts />
    </Dialog>
  );
}
