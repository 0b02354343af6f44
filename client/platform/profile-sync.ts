// Keeps the first player's name, look and hat the same here, in other tabs and on the server.
import type { Me, PlayerProfile, ProfileChange } from "../../shared/protocol/players.ts";
import { type ApiError, apiUrl, post, request, whoAsks } from "./api.ts";
import { chosenProfile, onProfileChosen, PROFILE_FIELDS, type Profile, takeProfile } from "./preferences.ts";
import { playerRefreshes } from "./secrets.ts";
import { readStored, writeStored } from "./storage.ts";

const FOLLOW_DEVICES_MS = 30_000;

/** What the server last said. Whatever differs from it in the preferences has yet to be sent. */
let known: Partial<PlayerProfile & { id: string; deviceCount: number }> = readStored(
  "localStorage",
  "player",
);
let queue: Promise<unknown> = Promise.resolve();

export const fetchMe = (secret?: string): Promise<Me> => request(apiUrl("me"), { headers: whoAsks(secret) });

function unsentTo(me: Me): ProfileChange {
  const chosen = chosenProfile();
  const isUnsent = (field: keyof Profile): boolean => {
    if (chosen[field] === undefined || chosen[field] === me[field]) return false;
    // Choices from before the server kept any are taken over. A name that it has may be one that the owner has set.
    if (!known.id) return field !== "name" || !me.name;
    // After a join, a withdrawal or an erasure, the choices here are somebody else's.
    if (known.id !== me.id) return false;
    const isForgotten = !!known.name && !me.name;
    return isForgotten || chosen[field] !== known[field];
  };
  return Object.fromEntries(PROFILE_FIELDS.filter(isUnsent).map((field) => [field, chosen[field]]));
}

function learn(news: typeof known, fields: readonly (keyof Profile)[]): void {
  const hasJoinedOrLeft = known.id && (known.id !== news.id || known.deviceCount !== news.deviceCount);
  const taken = fields.filter((field) => news[field] || known[field]);
  known = news;
  takeProfile(Object.fromEntries(taken.map((field) => [field, news[field]])));
  if (hasJoinedOrLeft) playerRefreshes.value++;
}

/** A name that the server refuses gives way to the one that it has, and does not hold up the look. */
async function send(me: Me, change: ProfileChange): Promise<Me> {
  if (Object.keys(change).length === 0) return me;
  const { name, ...look } = change;
  return post<Me>("me", change, "PATCH").catch((error: ApiError) =>
    name && ["bad-request", "not-allowed"].includes(error.code) ? send(me, look) : Promise.reject(error),
  );
}

async function exchange(): Promise<void> {
  const me = await fetchMe();
  const before = chosenProfile();
  const { devices, ...player } = await send(me, unsentTo(me));
  const untouched = PROFILE_FIELDS.filter((field) => chosenProfile()[field] === before[field]);
  learn({ ...player, deviceCount: devices.length }, untouched);
  writeStored("localStorage", "player", known);
}

/** Sends what has changed here, and takes what has changed elsewhere. What cannot be sent now goes next time. */
export function syncProfile(): Promise<unknown> {
  queue = queue.then(exchange).catch(() => null);
  return queue;
}

const catchUp = (): unknown => document.hidden || syncProfile();

onProfileChosen(syncProfile);
document.addEventListener("visibilitychange", catchUp);
setInterval(() => Number(known.deviceCount) > 1 && catchUp(), FOLLOW_DEVICES_MS);
addEventListener("storage", ({ key, newValue }) => {
  if (key === "snakepit.player" && newValue) learn(readStored("localStorage", "player"), PROFILE_FIELDS);
});
