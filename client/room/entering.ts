// The ways into a room.
import type { Role, RoomSetup } from "../../shared/protocol/client-messages.ts";
import { createRoom, listRooms } from "../platform/api.ts";
import { preferences } from "../platform/preferences.ts";
import { router } from "../platform/router.ts";
import { keepTicket } from "../platform/tickets.ts";
import { passwordPrompt } from "./password.ts";
import type { Mode } from "./table.ts";

export function modeFromAddress(): Mode {
  const query = new URLSearchParams(location.search);
  return query.has("party") ? "party" : query.has("controller") ? "controller" : "normal";
}

export function roomPath(code: string, mode: Mode): string {
  return `/r/${code}${mode === "normal" ? "" : `?${mode}`}`;
}

export function takeTicket(code: string, role: Role, hostToken?: string): void {
  const { name, colour, pattern } = preferences.current;
  // Choosing Play is what makes the suggested name the player's own.
  preferences.change({ name });
  keepTicket({ code, seats: [{ name, colour, pattern, role, hostToken }] });
}

export function enterRoom(code: string): void {
  takeTicket(code, "player");
  router.go(roomPath(code, "normal"));
}

export async function hostRoom(setup: RoomSetup, mode: Mode = "normal"): Promise<void> {
  const name = `${preferences.current.name.trim() || "Someone"}’s pit`;
  const room = await passwordPrompt.authorize((password) => createRoom({ name, ...setup }, password));
  if (!room) return;
  const { code, hostToken } = room;
  takeTicket(code, mode === "party" ? "spectator" : "player", hostToken);
  router.go(roomPath(code, mode));
}

/** The busiest listed room with a seat, or else a new one for others to find. */
export async function findPublicRoom(): Promise<void> {
  const open = (await listRooms()).find(
    ({ locked, players, settings }) =>
      !locked && players.length < settings.maxPlayers && players.some(({ away }) => !away),
  );
  if (open) enterRoom(open.code);
  else await hostRoom({ listed: true });
}
