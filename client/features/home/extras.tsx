// The parts of the home screen that wait for the server anyway. They are one chunk, outside the first load.

import type { JSX } from "preact";
import type { RoomPreview } from "../../../shared/protocol/server-messages.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { ApiError, fetchRoom, request, roomUrl } from "../../platform/api.ts";
import { listRooms } from "../../platform/listings.ts";
import { router } from "../../platform/router.ts";
import { heldTicket } from "../../platform/tickets.ts";
import { recentRooms, renameVisit, visitTo } from "../../platform/visits.ts";
import { enterRoom, roomPath } from "../../room/entering.ts";
import { roomTitle } from "../../room/wording/room.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../words/t.ts";
import { DailyTile } from "../daily/tile.tsx";
import { LadderTile } from "../ladder/ladder-tile.tsx";
import { timeAgo } from "./time-ago.ts";
import { isUnderWay } from "./way-back.ts";
import "./listed-rooms.css";

const REFRESH_ROOMS_MS = 4000;

export function Tiles(): JSX.Element {
  return (
    <>
      <DailyTile />
      <LadderTile />
    </>
  );
}

async function pathToHeldGame(): Promise<string | null> {
  const ticket = heldTicket();
  return ticket && isUnderWay(await fetchRoom(ticket.code))
    ? `/r/${ticket.code}${ticket.search ?? ""}`
    : null;
}

/** Shown after Back in a match that is still on, for which the room holds the seat. */
export function ReturnButton(): JSX.Element | null {
  const { value: path } = useLoaded(pathToHeldGame);
  return path ? (
    <button type="button" class="way-back" onClick={() => router.go(path)}>
      <Icon name="play" />
      {t("Back to your game")}
    </button>
  ) : null;
}

/** A room that is gone is dropped for good. One that cannot be asked about stays as it was remembered. */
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
                {t(PRESETS[room.preset].name)} · {room.players.length}/{room.settings.maxPlayers}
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
