// The rooms that the home screen offers: the game just left, those visited lately, and the public ones.

import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { RecentRoom } from "../../../shared/protocol/players.ts";
import type { RoomInfo, RoomPreview } from "../../../shared/protocol/server-messages.ts";
import { ApiError, apiUrl, fetchRoom, request, roomUrl, whoAsks } from "../../platform/api.ts";
import { router } from "../../platform/router.ts";
import { heldTicket } from "../../platform/tickets.ts";
import { addVisits, recentRooms, renameVisit, visitTo } from "../../platform/visits.ts";
import { enterRoom, roomPath } from "../../room/entering.ts";
import type { Feature, PageProps } from "../../room/feature.tsx";
import { directorOf } from "../../room/feature.tsx";
import { isUnderWay, timeAgo } from "../../room/returning.ts";
import { gameName, roomTitle } from "../../room/wording/room.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../words/t.ts";

const REFRESH_ROOMS_MS = 4000;

async function pathToHeldGame(features: readonly Feature[]): Promise<string | null> {
  const ticket = heldTicket();
  if (!ticket) return null;
  const room = await fetchRoom(ticket.code);
  return isUnderWay(room, directorOf(features, room)) ? `/r/${ticket.code}${ticket.search ?? ""}` : null;
}

/** Shown after Back in a match that is still on, for which the room holds the seat. */
export function ReturnButton({ features }: Pick<PageProps, "features">): JSX.Element | null {
  const { value: path } = useLoaded(useCallback(() => pathToHeldGame(features), [features]));
  return path ? (
    <button type="button" class="way-back" onClick={() => router.go(path)}>
      <Icon name="play" />
      {t("Back to your game")}
    </button>
  ) : null;
}

/** Forgets a room that is gone. If the server does not answer, the room is shown as it was remembered. */
async function checkRoom({ code, name }: Omit<RoomPreview, "present">): Promise<RoomPreview[]> {
  try {
    const room = await request<RoomPreview>(`${roomUrl(code)}/preview`);
    renameVisit(code, room.name);
    return [room];
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "room-not-found")) return [{ code, name, present: 0 }];
    renameVisit(code, "");
    return [];
  }
}

const checkRecentRooms = async (): Promise<RoomPreview[]> =>
  (await Promise.all(recentRooms().map(checkRoom))).flat();

async function fetchRecentCodes(): Promise<string[]> {
  const { rooms } = await request<{ rooms: RecentRoom[] }>(apiUrl("me/rooms"), { headers: whoAsks() });
  addVisits(rooms);
  return recentCodes();
}

const recentCodes = (): string[] => recentRooms().map(({ code }) => code);

/** Those that this browser remembers, and then those that the server knows too. */
export function useRecentCodes(): string[] {
  const [remembered] = useState(recentCodes);
  const { value: known } = useLoaded(fetchRecentCodes);
  return known?.length ? known : remembered;
}

function describeUse(code: string, present: number): string {
  if (present > 0) return t("{count, plural, one {# here now} other {# here now}}", { count: present });
  const at = visitTo(code)?.at;
  return at ? timeAgo(Date.now() - at) : "";
}

export function RecentRooms(): JSX.Element {
  const { value: rooms } = useLoaded(checkRecentRooms);
  if (rooms?.length === 0) return <p class="quiet small">{t("Your recent rooms have closed.")}</p>;
  return (
    <>
      {rooms?.map(({ code, name, present }) => (
        <button
          key={code}
          type="button"
          title={roomTitle({ name })}
          onClick={() => router.go(roomPath(code, visitTo(code)?.wasScreen ? "party" : "normal"))}
        >
          <bdi class="name">{roomTitle({ name })}</bdi>
          <small translate={false}>{code}</small>
          <small>{describeUse(code, present)}</small>
        </button>
      ))}
    </>
  );
}

async function listRooms(): Promise<RoomInfo[]> {
  return (await request<{ rooms: RoomInfo[] }>(apiUrl("rooms"))).rooms;
}

export function ListedRooms(): JSX.Element | null {
  const { value: rooms = [] } = useLoaded(listRooms, REFRESH_ROOMS_MS);
  const open = rooms.filter(({ locked, players }) => !locked && players.some(({ away }) => !away));
  if (open.length === 0) return null;
  return (
    <section class="stack tight">
      <h2 class="heading">{t("Public rooms")}</h2>
      <ul class="listed">
        {open.map((room) => (
          <li key={room.code} class="row">
            <button type="button" class="grow" onClick={() => enterRoom(room)}>
              <bdi class="name">{roomTitle(room)}</bdi>
              <span class="quiet">
                <span dir="auto">{gameName(room)}</span> · {room.players.length}/{room.settings.maxPlayers}
              </span>
            </button>
            <button
              type="button"
              aria-label={t("Watch {room}", { room: roomTitle(room) })}
              onClick={() => enterRoom(room, "spectator")}
            >
              {t("Watch")}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
