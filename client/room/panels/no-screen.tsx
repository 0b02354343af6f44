import type { JSX } from "preact";
import { siteUrl } from "../../platform/router.ts";
import { t } from "../../words/t.ts";
import { hasBigScreen, roomPath } from "../entering.ts";
import type { RoomProps } from "../room-props.ts";

export const lacksScreen = ({ state, room }: RoomProps): boolean =>
  state.mode === "controller" && !hasBigScreen(room);

/** Tells a controller that it has no board to look at, and offers one of its own. */
export function NoScreen(props: RoomProps): JSX.Element | null {
  const { room, director } = props;
  if (!lacksScreen(props)) return null;
  return (
    <div class="room-notice">
      <p role="status">
        <b>{t("The big screen is not here.")}</b> {director?.words?.noScreen}
      </p>
      {/* The page is loaded afresh, and gets its seat back as after a reload. */}
      <button type="button" onClick={() => location.replace(siteUrl(roomPath(room.code, "normal")))}>
        {t("Play on this screen")}
      </button>
    </div>
  );
}
