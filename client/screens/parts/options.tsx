import type { JSX } from "preact";
import { changePreferences, preferences, THEME_CHOICES } from "../../platform/preferences.ts";
import { Choice } from "./choice.tsx";
import { Dialog } from "./dialog.tsx";
import { KeyBindings, Shortcuts } from "./key-bindings.tsx";
import { LanguageChoice } from "./language-choice.tsx";
import { Toggle } from "./toggle.tsx";

export function OptionsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { theme, muted, pad } = preferences.value;
  return (
    <Dialog label="Options" onClose={onClose}>
      <LanguageChoice />
      <Choice
        legend="Theme"
        options={THEME_CHOICES}
        value={theme}
        onPick={(picked) => changePreferences({ theme: picked })}
      />
      <Toggle label="Sound" on={!muted} onChange={(on) => changePreferences({ muted: !on })} />
      <Toggle label="On-screen pad" on={pad} onChange={(on) => changePreferences({ pad: on })} />
      <KeyBindings />
      <Shortcuts />
    </Dialog>
  );
}
