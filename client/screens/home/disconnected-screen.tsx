import type { JSX } from "preact";
import { router } from "../../platform/router.ts";
import type { Ending } from "../../session/link.ts";
import { takeFocus } from "../parts/hooks.ts";
import { MenuLayout } from "../parts/menu-layout.tsx";

const WORDS: Record<Ending, [title: string, detail: string]> = {
  left: ["You left the room", ""],
  gone: [
    "This room is gone",
    "The code is wrong, or the room was closed, or cleared away after long disuse. Ask for a new link, or start a game of your own.",
  ],
  outdated: ["Snakepit has been updated", "Reload the page to get the new version."],
  replaced: ["You are playing somewhere else", "Another tab or device took over this seat."],
  kicked: ["You cannot play in this room", ""],
  refused: ["You cannot join this room", ""],
  failed: ["This room hit a fault", "The server’s log has the details. Its link may work again in a moment."],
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
        <h2>{title}</h2>
        <p class="quiet">{reason ?? detail}</p>
      </div>
      <button
        type="button"
        class="primary big"
        ref={takeFocus}
        onClick={() => (outdated ? location.reload() : router.go("/"))}
      >
        {outdated ? "Reload" : "Home"}
      </button>
    </MenuLayout>
  );
}
