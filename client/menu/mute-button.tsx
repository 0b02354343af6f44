import type { JSX } from "preact";
import { changePreferences, preferences } from "../platform/preferences.ts";
import { IconButton } from "../ui/icon.tsx";
import { t } from "../words/t.ts";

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
