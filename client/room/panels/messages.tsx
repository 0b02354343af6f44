// Passing messages that lie over any screen of a room.
import type { JSX } from "preact";
import { SEAT_HOLD_MS } from "../../../shared/protocol/constants.ts";
import { useShownFor } from "../../ui/hooks.ts";
import { rich, t } from "../../words/t.ts";
import type { RoomState } from "../state/state.ts";
import "./messages.css";

function Reconnecting({ state }: { state: RoomState }): JSX.Element {
  const holdIsOver = useShownFor(SEAT_HOLD_MS);
  const aboutSeat = (): string => {
    if (!state.anyonePlays.value) return "";
    if (state.canPause.value) return t("Your game waits for you.");
    return holdIsOver
      ? t("Your seat may have been freed by now. You will be let back in.")
      : t("Your seat is held for a minute.");
  };
  return (
    <span class="toast warning">
      {t("Reconnecting…")} {aboutSeat()}
    </span>
  );
}

export function ConnectionBanner({ state }: { state: RoomState }): JSX.Element | null {
  const status = state.status.value;
  if (status === "blocked") {
    // A browser does not tell a page why a WebSocket was refused, so this lists the likely causes.
    return (
      <span class="toast warning">
        {rich(
          "The server answers, but the game cannot connect. The server may be full or may not know this address as its own, your network may have too many connections to it, or WebSockets are blocked on the way. Still trying… If you are the host, the server’s log or {command} tells which.",
          { command: <code>snakepit doctor</code> },
        )}
      </span>
    );
  }
  return status === "reconnecting" ? <Reconnecting state={state} /> : null;
}

export function Toasts({ state }: { state: RoomState }): JSX.Element {
  const notice = state.notice.value;
  return (
    <div class="toasts" role="status">
      <ConnectionBanner state={state} />
      {notice && <span class="toast">{notice}</span>}
    </div>
  );
}

/** Has screen readers say what happens in the match. */
export function Announcer({ state }: { state: RoomState }): JSX.Element {
  return (
    <p class="unseen" aria-live="polite">
      {state.announcement.value}
    </p>
  );
}
