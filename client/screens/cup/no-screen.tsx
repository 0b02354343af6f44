import type { JSX } from "preact";
import { siteUrl } from "../../platform/router.ts";
import { hasBigScreen, roomPath } from "../../room/entering.ts";
import { t } from "../../words/t.ts";
import type { CupProps } from "./cup-props.ts";

export const lacksScreen = ({ state, room }: CupProps): boolean =>
  state.mode === "controller" && !hasBigScreen(room);

/** Tells a controller that it has no board to look at, and offers one of its own. */
export function NoScreen(props: CupProps): JSX.Element | null {
  const { room, cup } = props;
  if (!lacksScreen(props)) return null;
  return (
    <div class="cup-notice">
      <p role="status">
        <b>{t("The big screen is not here.")}</b> {cup.waitingFor === "screen" && t("The cup waits for it.")}
      </p>
      {/* The page is loaded afresh, and gets its seat back as after a reload. */}
      <button type="button" onClick={() => location.replace(siteUrl(roomPath(room.code, "normal")))}>
        {t("Play on this screen")}
      </button>
    </div>
  );
}
