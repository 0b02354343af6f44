import type { JSX } from "preact";
import { changePreferences, preferences, THEME_CHOICES } from "../../platform/preferences.ts";
import { Choice, Toggle } from "./choice.tsx";
import { Dialog } from "./dialog.tsx";
import { IconButton } from "./icon.tsx";
import { KeyBindings } from "./keys.tsx";

export function OptionsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { theme, muted, pad } = preferences.value;
  return (
    <Dialog label="Options" onClose={onClose}>
      <Choice
        legend="Theme"
        options={THEME_CHOICES}
        value={theme}
        onPick={(picked) => changePreferences({ theme: picked })}
      />
      <Toggle label="Sound" on={!muted} onChange={(on) => changePreferences({ muted: !on })} />
      <Toggle label="On-screen pad" on={pad} onChange={(on) => changePreferences({ pad: on })} />
      <KeyBindings />
      <p class="quiet">
        <kbd>P</kbd> pause · <kbd>M</kbd> mute · <kbd>C</kbd> chat · <kbd>1</kbd>–<kbd>6</kbd> emotes ·{" "}
        <kbd>Q</kbd> or <kbd>X</kbd> twice to leave
      </p>
    </Dialog>
  );
}

export function MuteButton({ class: extra }: { class?: string }): JSX.Element {
  const { muted } = preferences.value;
  return (
    <IconButton
      class={extra}
      icon={muted ? "muted" : "sound"}
      label={muted ? "Turn sound on" : "Turn sound off"}
      onClick={() => changePreferences({ muted: !muted })}
    />
  );
}
