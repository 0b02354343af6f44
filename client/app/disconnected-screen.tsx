import type { JSX } from "preact";
import { msg } from "../../shared/words.ts";
import { MenuLayout } from "../menu/menu-layout.tsx";
import { router } from "../platform/router.ts";
import type { Ending } from "../session/link.ts";
import { takeFocus } from "../ui/hooks.ts";
import { t } from "../words/t.ts";

const WORDS: Record<Ending, [title: string, detail?: string]> = {
  left: [msg("You left the room")],
  gone: [
    msg("This room is gone"),
    msg(
      "The code is wrong, or the room was closed, or cleared away after long disuse. Ask for a new link, or start a game of your own.",
    ),
  ],
  outdated: [msg("Snakepit has been updated"), msg("Reload the page to get the new version.")],
  replaced: [msg("You are playing somewhere else"), msg("Another tab or device took over this seat.")],
  kicked: [msg("You cannot play in this room")],
  refused: [msg("You cannot join this room")],
  failed: [
    msg("This room hit a fault"),
    msg("The server’s log has the details. Its link may work again in a moment."),
  ],
};

/** Why the player is no longer in a room. */
export function DisconnectedScreen({
  ending,
  reason,
}: {
  ending: Ending;
  reason?: string | null;
}): JSX.Element {
  const [title, detail] = WORDS[ending];
  const outdated = ending === "outdated";
  return (
    <MenuLayout>
      <div class="stack tight invited" role="alert">
        <h2>{t(title)}</h2>
        <p class="quiet">{reason ?? (detail && t(detail))}</p>
      </div>
      <button
        type="button"
        class="primary big"
        ref={takeFocus}
        onClick={() => (outdated ? location.reload() : router.go("/"))}
      >
        {outdated ? t("Reload") : t("Home")}
      </button>
    </MenuLayout>
  );
}
