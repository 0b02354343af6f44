// The ways into a room.

import { roomNameFor } from "../../shared/friendly-names.ts";
import type { Role, RoomSetup } from "../../shared/protocol/client-messages.ts";
import { isWorthReturningTo } from "../../shared/protocol/recent-rooms.ts";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import { createRoom, fetchPublicRoom, fetchRoom } from "../platform/api.ts";
import { hasTouch } from "../platform/appearance.ts";
import { browserDevice } from "../platform/device.ts";
import { keepName, preferences } from "../platform/preferences.ts";
import { router } from "../platform/router.ts";
import { secrets } from "../platform/secrets.ts";
import { browserNetwork } from "../platform/socket.ts";
import { keepTicket, type Ticket } from "../platform/tickets.ts";
import { noteVisit, visitTo } from "../platform/visits.ts";
import { realClock } from "../session/clock-sync.ts";
import type { Identity } from "../session/session.ts";
import { t } from "../words/t.ts";
import { directorOf, type Feature } from "./feature.tsx";
import { withPassword } from "./password.ts";
import type { RoomActions } from "./state/actions.ts";
import { FIRST_GAME, hadFirstGame, USUAL_GAME } from "./state/quick-play.ts";
import type { ScreenMode } from "./state/seats.ts";
import type { RoomState } from "./state/state.ts";
import { startVisit } from "./state/visit.ts";

export function modeFromQuery(search: string): ScreenMode {
  const query = new URLSearchParams(search);
  return query.has("party") ? "party" : query.has("controller") ? "controller" : "normal";
}

export function roomPath(code: string, mode: ScreenMode): string {
  return `/r/${code}${mode === "normal" ? "" : `?${mode}`}`;
}

/** Whether the room is played on a big screen, so that a phone may prefer to be its controller. */
export const hasBigScreen = ({ spectators }: RoomInfo): boolean =>
  spectators.some(({ screen, away }) => screen && !away);

export function ownSeat(role: Role): Identity {
  const { name, colour, pattern, hat } = preferences.value;
  keepName();
  return { name, colour, pattern, hat, role };
}

/** The friends who shared this keyboard in a tab that has closed, and whose seats the room still holds. */
function returningGuests({ code, players }: RoomInfo): Identity[] {
  return (visitTo(code)?.guestIds ?? []).flatMap((id) => {
    const guest = players.find((player) => player.id === id && player.away);
    return guest ? { name: guest.name } : [];
  });
}

export function takeTicket(code: string, role: Role, room?: RoomInfo): void {
  keepTicket({ code, seats: [ownSeat(role), ...(room && role === "player" ? returningGuests(room) : [])] });
}

export function enterRoom(room: RoomInfo, role: Role = "player"): void {
  takeTicket(room.code, role, room);
  router.go(roomPath(room.code, "normal"));
}

let pendingEntry: Promise<void> | null = null;

/** A second click while the first is on its way waits for the same room. */
function enterOnce(enter: () => Promise<void>): Promise<void> {
  pendingEntry ??= enter().finally(() => {
    pendingEntry = null;
  });
  return pendingEntry;
}

export function hostRoom(
  setup: RoomSetup,
  mode: ScreenMode = "normal",
  beforeEntering?: (code: string) => void,
): Promise<void> {
  return enterOnce(async () => {
    const name = roomNameFor(preferences.value.name.trim() || t("Someone"));
    const room = await withPassword((password) => createRoom({ name, attended: true, ...setup }, password));
    if (!room) return;
    const { code, hostToken } = room;
    beforeEntering?.(code);
    keepTicket({ code, seats: [{ ...ownSeat(mode === "party" ? "spectator" : "player"), hostToken }] });
    router.go(roomPath(code, mode));
  });
}

/** Enters the room whose code or link someone typed. */
export async function joinByCode(typed: string, beforeEntering?: (code: string) => void): Promise<void> {
  const code = readRoomCode(typed);
  if (!code) throw new Error(t("A room code has six letters and digits. You can also paste the link."));
  const room = await fetchRoom(code);
  beforeEntering?.(room.code);
  // In these rooms, the join screen has something to ask or to explain first.
  if (room.locked || hasBigScreen(room)) router.go(roomPath(room.code, "normal"));
  else enterRoom(room);
}

export const playNow = (): Promise<void> =>
  hostRoom(hadFirstGame() ? USUAL_GAME : { settings: FIRST_GAME, firstGame: true });

export function findPublicRoom(): Promise<void> {
  return enterOnce(async () => {
    const room = await withPassword(fetchPublicRoom);
    if (room) enterRoom(room);
  });
}

interface RoomConnection {
  state: RoomState;
  actions: RoomActions;
  /** For when the room's screen closes. Seats in a running match are held, and any others given up. */
  disconnect(): void;
}

/** Starts the room's sound, and a hidden tab's calls. Neither is in the first load. */
async function soundAndCall(
  state: RoomState,
  features: readonly Feature[],
  signal: AbortSignal,
): Promise<void> {
  const [{ playRoom }, { callBack }] = await Promise.all([
    import("../sound/soundtrack.ts"),
    import("./call-back.ts"),
  ]);
  if (signal.aborted) return;
  const { mode, room, ownIds, onSnapshot, lead } = state;
  const isPhone = mode === "normal" && hasTouch();
  const isPartyPhone = (): boolean =>
    mode === "controller" || (isPhone && !!room.value && hasBigScreen(room.value));
  const listener = () => ({
    ownIds: ownIds.value,
    ownOnly: isPartyPhone(),
    fastForward: room.value?.fastForward,
  });
  playRoom({ lead, onSnapshot, listener, settings: () => room.value?.settings }, signal);
  callBack(state, (info) => !!directorOf(features, info)?.startsSoon, signal);
}

/** Takes the ticket's seats over the browser's network, and keeps the ticket up to date for a reload. */
export function connectToRoom(
  { code, seats: identities }: Ticket,
  mode: ScreenMode,
  features: readonly Feature[],
): RoomConnection {
  const { search } = router.address.peek();
  const { state, actions, seats } = startVisit({
    mode,
    seats: identities,
    hasTouch: hasTouch(),
    directorOf: (room) => directorOf(features, room),
    secrets,
    mutedIds: visitTo(code)?.mutedIds,
    network: browserNetwork(code),
    clock: realClock,
    device: browserDevice,
    saveSeats(held) {
      keepTicket(held && { code, seats: held, search });
      if (held?.[0]?.token)
        noteVisit(code, { guestIds: [], ...(mode !== "controller" && { wasScreen: mode === "party" }) });
    },
    saveMutes: (mutedIds) => noteVisit(code, { mutedIds }),
  });
  for (const feature of features) feature.listen?.(state, actions);
  const listening = new AbortController();
  const reportVisibility = (): void => seats.setHidden(document.hidden);
  const noteGuests = (): void => {
    if (!seats.main.session.hasEnded && state.room.value)
      noteVisit(code, { guestIds: state.ownIds.value.slice(1) });
  };
  document.addEventListener("visibilitychange", reportVisibility, { signal: listening.signal });
  addEventListener("pagehide", noteGuests, { signal: listening.signal });
  reportVisibility();
  // If this cannot be fetched, the room is silent but plays on.
  soundAndCall(state, features, listening.signal).catch(() => null);
  const stopNoting = state.room.subscribe((room) => {
    if (
      room &&
      isWorthReturningTo(room, room.players.length + room.spectators.length) &&
      visitTo(code)?.name !== room.name
    )
      noteVisit(code, { name: room.name });
  });
  return {
    state,
    actions,
    disconnect() {
      listening.abort();
      stopNoting();
      seats.close();
    },
  };
}
