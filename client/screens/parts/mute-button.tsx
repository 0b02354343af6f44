import type { JSX } from "preact";
import { changePreferences, preferences } from "../../platform/preferences.ts";
import { t } from "../../words/t.ts";
import { IconButton } from "./icon.tsx";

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
