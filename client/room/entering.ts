// The ways into a room.
import type { Role, RoomSetup } from "../../shared/protocol/client-messages.ts";
import { createRoom, listRooms } from "../platform/api.ts";
import { changePreferences, preferences } from "../platform/preferences.ts";
import { router } from "../platform/router.ts";
import { secrets } from "../platform/secrets.ts";
import { browserNetwork } from "../platform/socket.ts";
import { keepTicket, type Ticket } from "../platform/tickets.ts";
import { realClock } from "../session/real-clock.ts";
import { createRoomActions, type RoomActions } from "./actions.ts";
import { LocalPlayers, type ScreenMode } from "./local-players.ts";
import { withPassword } from "./password.ts";
import { createRoomState, type RoomState } from "./state.ts";

export function modeFromQuery(search: string): ScreenMode {
  const query = new URLSearchParams(search);
  return query.has("party") ? "party" : query.has("controller") ? "controller" : "normal";
}

export function roomPath(code: string, mode: ScreenMode): string {
  return `/r/${code}${mode === "normal" ? "" : `?${mode}`}`;
}

export function takeTicket(code: string, role: Role, hostToken?: string): void {
  const { name, colour, pattern } = preferences.value;
  // This stores the name even if it is only the random suggestion, so that the player keeps it next time.
  changePreferences({ name });
  keepTicket({ code, seats: [{ name, colour, pattern, role, hostToken }] });
}

export function enterRoom(code: string): void {
  takeTicket(code, "player");
  router.go(roomPath(code, "normal"));
}

export async function hostRoom(setup: RoomSetup, mode: ScreenMode = "normal"): Promise<void> {
  const name = `${preferences.value.name.trim() || "Someone"}’s pit`;
  const room = await withPassword((password) => createRoom({ name, ...setup }, password));
  if (!room) return;
  const { code, hostToken } = room;
  takeTicket(code, mode === "party" ? "spectator" : "player", hostToken);
  router.go(roomPath(code, mode));
}

/** Enters the busiest listed room that has a free seat, or else creates a listed room. */
export async function findPublicRoom(): Promise<void> {
  const open = (await listRooms()).find(
    ({ locked, players, settings }) =>
      !locked && players.length < settings.maxPlayers && players.some(({ away }) => !away),
  );
  if (open) enterRoom(open.code);
  else await hostRoom({ listed: true });
}

interface RoomConnection {
  state: RoomState;
  actions: RoomActions;
  /** Gives up every seat of this screen. */
  disconnect(): void;
}

/** Takes the ticket's seats over the browser's network, and keeps the ticket up to date for a reload. */
export function connectToRoom({ code, seats }: Ticket, mode: ScreenMode): RoomConnection {
  const local = new LocalPlayers({
    mode,
    seats,
    secrets,
    network: browserNetwork(code),
    clock: realClock,
    saveSeats: (held) => keepTicket(held && { code, seats: held }),
  });
  const reportVisibility = (): void => local.setHidden(document.hidden);
  document.addEventListener("visibilitychange", reportVisibility);
  reportVisibility();
  return {
    state: createRoomState(local),
    actions: createRoomActions(local),
    disconnect() {
      document.removeEventListener("visibilitychange", reportVisibility);
      local.leave();
    },
  };
}
