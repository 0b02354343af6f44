// The club's record, fetched once for all the parts of the page that show it.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Club } from "../../../../shared/features/club/club.ts";
import type { RoomInfo } from "../../../../shared/protocol/server-messages.ts";
import { request, roomUrl } from "../../../platform/api.ts";

/** A part that appears later than this asks again, since an evening ends with no word from the room. */
const FRESH_FOR_MS = 60_000;
const RETRY_MS = 3000;

/** Outside a room, only the code is known. */
type ClubRoom = Pick<RoomInfo, "code"> & Partial<RoomInfo>;

export interface LoadedClub {
  /** The latest answer. It stays while a newer one is on its way, so its `lastMatch` may be behind the room's. */
  club?: Club;
  /** Whether `club` has counted all that the room has told of. */
  isCurrent: boolean;
  error?: Error;
  reload(): void;
}

export const clubUrl = (code: string): string => `${roomUrl(code)}/club`;

const answer = signal<{ code?: string; version?: string; club?: Club; error?: Error }>({});
let latest: { version: string; askedAt: number } | null = null;

/** Differs after a match, a cup or a season has ended, and after a name has changed or two players have become one. */
const versionOf = ({ code, name, lastMatch, champions, standings }: ClubRoom): string =>
  JSON.stringify([code, name, lastMatch?.id, lastMatch?.saved, champions, standings]);

async function load(code: string, version: string): Promise<void> {
  const asking = { version, askedAt: Date.now() };
  latest = asking;
  const result = await request<Club>(clubUrl(code)).then(
    (club) => ({ club, version }),
    (error: Error) => ({ error }),
  );
  if (latest !== asking) return;
  if ("error" in result) latest = null;
  const kept = answer.peek();
  answer.value = { code, club: kept.code === code ? kept.club : undefined, ...result };
}

export function useClub(room: ClubRoom): LoadedClub {
  const { code, lastMatch } = room;
  const version = versionOf(room);
  const { club, error } = answer.value.code === code ? answer.value : { club: undefined, error: undefined };
  useEffect(() => {
    const isFresh = latest?.version === version && Date.now() - latest.askedAt < FRESH_FOR_MS;
    const awaitsSaving = club && lastMatch && !lastMatch.saved;
    if (!isFresh && !awaitsSaving) void load(code, version);
  }, [version]);
  // A room's line and table have no button to try again with, so they catch up after a cut by themselves.
  useEffect(() => {
    if (!error || !room.phase) return undefined;
    const timer = setTimeout(() => latest ?? load(code, version), RETRY_MS);
    return () => clearTimeout(timer);
  }, [error, version]);
  const isCurrent = answer.value.version === version && lastMatch?.saved !== false;
  return { club, isCurrent, error, reload: () => void load(code, version) };
}
