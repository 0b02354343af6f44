import { listenToGamepads } from "../input/gamepads.ts";
import { listenToKeyboard } from "../input/keyboard.ts";
import type { Action } from "../input/keys.ts";
import { preferences } from "../platform/preferences.ts";
import type { Table } from "./table.ts";
import { ranked } from "./wording.ts";

const CONFIRM_LEAVE_MS = 2500;

/** A spectator's keys step through the standings. */
function followNext(table: Table, step: number): void {
  const snakes = table.main.snapshot ? ranked(table.main.snapshot) : [];
  const index = snakes.findIndex(({ id }) => id === table.followedId);
  table.follow(snakes.at(index < 0 ? 0 : (index + step) % snakes.length)?.id ?? null);
}

export function steer(
  table: Table,
  { player, direction }: Omit<Extract<Action, { type: "steer" }>, "type">,
): void {
  if (table.sessions[player]?.steer(direction) && table.notice) table.say(null);
}

/** Connects the keyboard, gamepads and the tab's visibility to a table. Returns the way to disconnect them. */
export function connectControls(table: Table, screen: { leave(): void; openChat(): void }): () => void {
  let askedToLeaveAt = -Infinity;

  function act(action: Action): boolean {
    const { main } = table;
    const phase = main.room?.phase;
    switch (action.type) {
      case "steer":
        if (!table.inMatch) return phase === "results";
        // Someone who has just crashed is still pressing keys.
        if (!main.isPlayer)
          followNext(table, action.direction === "up" || action.direction === "left" ? -1 : 1);
        else steer(table, action);
        break;
      case "confirm":
        if (phase === "paused" && table.canPause) main.send({ type: "pause", paused: false });
        if (!table.inMatch) table.playAgain();
        break;
      case "pause":
        if (table.inMatch && main.isPlayer) main.send({ type: "pause", paused: phase !== "paused" });
        break;
      case "leave":
        // Both keys lie beside WASD, so one press may be a slip.
        if (performance.now() - askedToLeaveAt < CONFIRM_LEAVE_MS && table.notice) screen.leave();
        else table.say("Press again to leave", CONFIRM_LEAVE_MS);
        askedToLeaveAt = performance.now();
        break;
      case "emote":
        main.send(action);
        break;
      case "mute":
        preferences.change({ muted: !preferences.current.muted });
        break;
      case "chat":
        screen.openChat();
        break;
    }
    return true;
  }

  const localPlayers = (): number => table.sessions.length;
  const onVisibility = (): void => table.setHidden(document.hidden);
  document.addEventListener("visibilitychange", onVisibility);
  const stops = [listenToKeyboard(localPlayers, act), listenToGamepads(localPlayers, act)];
  return () => {
    document.removeEventListener("visibilitychange", onVisibility);
    for (const stop of stops) stop();
  };
}
