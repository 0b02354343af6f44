import type { JSX } from "preact";
import { changePreferences, preferences } from "../../platform/preferences.ts";
import { IconButton } from "./icon.tsx";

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
