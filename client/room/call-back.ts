// A hidden tab calls its player back, by its title, its icon and a chime.
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import { showCall } from "../platform/router.ts";
import { isEnding } from "../session/link.ts";
import { playSound } from "../sound/speaker.ts";
import { Calls } from "./state/calls.ts";
import type { RoomState } from "./state/state.ts";

const BELL = new URL("./bell.svg?no-inline", import.meta.url).href;

/** `isDue` says whether the room's director is about to start a match. */
export function callBack(state: RoomState, isDue: (room: RoomInfo) => boolean, signal: AbortSignal): void {
  const icon = document.querySelector('link[rel="icon"]') as HTMLLinkElement;
  const usualIcon = icon.href;
  let calls: Calls | null = null;

  function show(text: string | null): void {
    showCall(text && `🔔 ${text}`);
    const href = text ? BELL : usualIcon;
    if (icon.href !== href) icon.href = href;
  }

  function review(): void {
    const room = state.room.peek();
    if (!room || !document.hidden || signal.aborted || isEnding(state.status.peek())) {
      calls = null;
      show(null);
      return;
    }
    calls ??= new Calls(room, isDue(room));
    const { text, chimes } = calls.observe(room, isDue(room));
    show(text);
    if (chimes) playSound("chime");
  }

  document.addEventListener("visibilitychange", review, { signal });
  signal.addEventListener("abort", state.room.subscribe(review));
  signal.addEventListener("abort", review);
}
