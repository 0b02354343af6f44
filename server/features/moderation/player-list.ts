// The players as the owner finds them. Someone who has not been back since an older release has no record, so names
// are gathered from the score boards and the standings too.

import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { ListedPlayer, PlayerList } from "../../../shared/features/moderation/admin.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { changePlayers, join } from "../../players/changes.ts";
import { publicId } from "../../players/identity.ts";
import { parseRoom } from "../../rooms/saved.ts";
import { intact } from "../../store/damage.ts";
import type { Db } from "../../store/database.ts";
import { boardTables, type Store } from "../../store/feature.ts";
import { underPresentKeys } from "../../store/player-keys.ts";
import { hidingRemoved } from "../../store/renaming.ts";
import { MODERATION_LIMITS } from "./options.ts";

/** One place in which a player has left a name. `at` is when, and `since` how long that place has known them. */
interface Trace {
  player: string;
  name: string;
  at: number;
  since?: number;
  room?: ListedPlayer["rooms"][number];
  /** Whether this is the name that the player has now. */
  isOwn?: boolean;
  /** Whether a classroom shows this name in place of that one. */
  isDealt?: boolean;
}

interface Traces {
  traces: Trace[];
  partial: boolean;
}

const { searchedRows, searchedRooms, playersPerPage } = MODERATION_LIMITS;
const ROOMS_PER_READ = 100;
/** How many of a player's rooms and other names are listed. */
const EXAMPLES = 3;

async function inRecords(db: Db): Promise<Traces> {
  const present = db.selectFrom("players").selectAll().where("leads_to", "is", null);
  const rows = await present.orderBy("used_at", "desc").limit(searchedRows).execute();
  const traces = rows.flatMap((row) => {
    const name = intact("players", row, ({ profile }) => JSON.parse(profile).name);
    if (typeof name !== "string") return [];
    return { player: row.player, name, at: row.used_at, since: row.created_at, isOwn: true };
  });
  return { traces, partial: rows.length === searchedRows };
}

async function inClassroom(db: Db): Promise<Traces> {
  const rows = await db.selectFrom("pupils").select(["player", "name", "seen_at as at"]).execute();
  const traces = rows.flatMap(({ player, ...rest }) => (player ? { ...rest, player, isDealt: true } : []));
  return { traces, partial: false };
}

async function onBoard(db: Db, table: ReturnType<typeof boardTables>[number]): Promise<Traces> {
  const latest = db.selectFrom(table).select(["player", "name", "at"]).orderBy("at", "desc");
  const traces = await latest.limit(searchedRows).execute();
  return { traces, partial: traces.length === searchedRows };
}

function tracesOfRoom({ state, saved_at: at }: { state: string; saved_at: number }): Trace[] {
  const { info, identities } = parseRoom(state);
  return info.standings.flatMap(({ id, name, matches }) => {
    const player = identities[id];
    return player ? { player, name, at, room: { code: info.code, name: info.name, matches } } : [];
  });
}

async function inStandings(db: Db): Promise<Traces> {
  const latest = await db
    .selectFrom("rooms")
    .select("code")
    .orderBy("saved_at", "desc")
    .limit(searchedRooms)
    .execute();
  const traces: Trace[] = [];
  for (let start = 0; start < latest.length; start += ROOMS_PER_READ) {
    const codes = latest.slice(start, start + ROOMS_PER_READ).map(({ code }) => code);
    for (const row of await db.selectFrom("rooms").selectAll().where("code", "in", codes).execute())
      traces.push(...(intact("rooms", row, tracesOfRoom) ?? []));
    await yieldToOthers();
  }
  return { traces, partial: latest.length === searchedRooms };
}

/** Each present player's traces, the latest first. */
async function gather(
  store: Store,
  isClassroom: boolean,
): Promise<{ byPlayer: Map<string, Trace[]>; partial: boolean }> {
  const { db } = store;
  const sources = [await inRecords(db), await inStandings(db)];
  if (isClassroom) sources.push(await inClassroom(db));
  for (const table of boardTables(store)) sources.push(await onBoard(db, table));
  const traces = sources.flatMap((source) => source.traces).sort((a, b) => b.at - a.at);
  const byPlayer = new Map<string, Trace[]>();
  for (const trace of await underPresentKeys(db, traces)) {
    const { player } = trace;
    if (!byPlayer.has(player)) byPlayer.set(player, []);
    byPlayer.get(player)?.push(trace);
  }
  return { byPlayer, partial: sources.some(({ partial }) => partial) };
}

const nameIn = (traces: Trace[]): string =>
  (traces.find(({ isDealt }) => isDealt) ?? traces.find(({ isOwn }) => isOwn) ?? (traces[0] as Trace)).name;

/** A room is saved whenever anyone uses it, so its time counts only for someone who is known from nowhere else. */
function lastSeenIn(traces: Trace[]): number {
  return (traces.find(({ room }) => !room) ?? (traces[0] as Trace)).at;
}

async function describe(store: Store, player: string, traces: Trace[], now: number): Promise<ListedPlayer> {
  const { db } = store;
  const name = nameIn(traces);
  const aliases = new Set(traces.map((trace) => trace.name).filter((other) => other !== name));
  const browsers = db.selectFrom("devices").select(["browser", "system"]).where("player", "=", player);
  const devices = await browsers.where("is_key", "=", 0).orderBy("seen_at", "desc").execute();
  const bans = db.selectFrom("bans").select("id").where("player", "=", player).where("expires_at", ">", now);
  const kept: { stars?: number } = {};
  for (const feature of store.features) Object.assign(kept, await feature.describePlayer?.(db, player));
  return {
    id: publicId(player),
    name,
    aliases: [...aliases].slice(0, EXAMPLES).map((alias) => ({ name: alias })),
    firstSeenAt: Math.min(...traces.map(({ at, since = at }) => since)),
    lastSeenAt: lastSeenIn(traces),
    rooms: traces.flatMap(({ room }) => room ?? []).slice(0, EXAMPLES),
    stars: kept.stars ?? 0,
    devices: devices.length > 0 ? devices : [{ browser: null, system: null }],
    banned: (await bans.executeTakeFirst()) !== undefined,
  };
}

/** Without case or accents. */
const plain = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Those who have had a name with this text in it. Pages count from 1. */
async function findPlayers(
  store: Store,
  text: string,
  page: number,
  now: number,
  isClassroom: boolean,
): Promise<PlayerList> {
  const { byPlayer, partial } = await gather(store, isClassroom);
  const wanted = plain(text);
  const found = [...byPlayer]
    .filter(([, traces]) => traces.some(({ name }) => plain(name).includes(wanted)))
    .sort(([a, ofA], [b, ofB]) => lastSeenIn(ofB) - lastSeenIn(ofA) || (a < b ? -1 : 1));
  const players: ListedPlayer[] = [];
  for (const [player, traces] of found.slice((page - 1) * playersPerPage, page * playersPerPage))
    players.push(await describe(store, player, traces, now));
  return { players, found: found.length, pages: Math.ceil(found.length / playersPerPage), partial };
}

/** Joins two listed players by their ids. The second keeps the name that it is listed under. */
async function joinListed(
  store: Store,
  fromId: string,
  toId: string,
  now: number,
  isClassroom: boolean,
): Promise<{ id: string; name: string }> {
  const everyone = [...(await gather(store, isClassroom)).byPlayer];
  const [from, to] = [fromId, toId].map((id) => everyone.find(([player]) => publicId(player) === id));
  if (!from || !to) throw new Refusal("not-found", "There is no such player any more.");
  const name = nameIn(to[1]);
  // A classroom's name must not take the place of one that was typed.
  const own = isClassroom ? undefined : name;
  const player = await changePlayers(store, now, (changing) => join(changing, from[0], to[0], own));
  return { id: publicId(player), name };
}

export const PLAYER_LIST_QUERIES = {
  findPlayers: (
    store: Store,
    text: string,
    page: number,
    now: number,
    isClassroom: boolean,
  ): Promise<PlayerList> => hidingRemoved(() => findPlayers(store, text, page, now, isClassroom))(store),
  joinListed,
};
