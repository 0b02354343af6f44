// Passing messages that lie over any screen of a room.
import type { JSX } from "preact";
import type { RoomState } from "../../room/state.ts";

export function ConnectionBanner({ state }: { state: RoomState }): JSX.Element | null {
  const status = state.status.value;
  if (status === "blocked") {
    // A browser does not tell a page why a WebSocket was refused, so this lists the likely causes.
    return (
      <span class="toast warning">
        The server answers, but the game cannot connect. The server may be full or may not know this address
        as its own, your network may have too many connections to it, or WebSockets are blocked on the way.
        Still trying… If you are the host, the server’s log or <code>snakepit doctor</code> tells which.
      </span>
    );
  }
  return status === "reconnecting" ? (
    <span class="toast warning">
      Reconnecting…{state.isPlayer.value && " Your seat is held for a minute."}
    </span>
  ) : null;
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
