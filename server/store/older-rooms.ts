// Releases before schema 8 did not store who played a match. That is worked out once for each of their rooms, from its
// replays and from the room as the upgrade found it.

import { setImmediate as yieldToOthers } from "node:timers/promises";
import { sql } from "kysely";
import { snakesIn } from "../../shared/replay/cast.ts";
import { readReplay } from "../../shared/replay/read-file.ts";
import type { SavedRoom } from "../rooms/saved.ts";
import { addCast } from "./casts.ts";
import { blame, intact, isDamage } from "./damage.ts";
import type { Db } from "./database.ts";
import type { Store } from "./feature.ts";
import { pagesOf, type Row } from "./pages.ts";
import { asResults, asRoom } from "./records.ts";
import type { CastRow, OlderMatch, OlderRoom } from "./who-played.ts";

declare module "./tables.ts" {
  interface Tables {
    /** `state` is the room at the upgrade, and `until` the end of its last match by then. The row goes once it has been read. */
    older_rooms: { code: string; state: string; until: number; payer: string | null };
  }
}

const PAGE_MATCHES = 100;

function playersIn({ identities, seats, visitors = [] }: SavedRoom): Map<string, string> {
  const known = [...visitors, ...seats].map(({ id, identity }) => [id, identity] as const);
  return new Map([...known, ...Object.entries(identities)].filter(([, key]) => typeof key === "string"));
}

/** The ids are those of everyone in its replay, some of whom have no result. */
async function readMatch(db: Db, row: Row<"matches">): Promise<{ match: OlderMatch; ids: string[] }> {
  const file = await db.selectFrom("replays").selectAll().where("match_id", "=", row.id).executeTakeFirst();
  const replay = file && intact("replays", file, ({ bytes }) => readReplay(new Uint8Array(bytes)));
  const snakes = replay ? snakesIn(replay.log) : [];
  const results = (intact("matches", row, asResults) ?? []).map((result) => {
    const [only, namesake] = snakes.filter(({ name }) => name === result.name);
    return { ...result, snake: namesake ? undefined : only };
  });
  const { id, preset, ended_at: endedAt } = row;
  const settings = replay?.settings ?? null;
  const match = { id, preset, endedAt, finished: row.finished === 1, settings, results };
  return { match, ids: snakes.map((snake) => snake.id) };
}

/** Reads a room's older matches a page at a time, and stores the cast of each. */
async function castMatches(
  store: Store,
  { code, until }: Row<"older_rooms">,
  players: OlderRoom["players"],
): Promise<OlderMatch[]> {
  const all = store.db
    .selectFrom("matches")
    .selectAll()
    .where("code", "=", code)
    .where("ended_at", "<=", until)
    .orderBy("ended_at")
    .orderBy("id")
    .limit(PAGE_MATCHES);
  const matches: OlderMatch[] = [];
  for (;;) {
    const last = matches.at(-1);
    const next = last ? all.where(sql<boolean>`(ended_at, id) > (${last.endedAt}, ${last.id})`) : all;
    const rows = await next.execute();
    if (rows.length === 0) return matches;
    const cast: CastRow[] = [];
    for (const row of rows) {
      const { match, ids } = await readMatch(store.db, row);
      matches.push(match);
      for (const id of ids) {
        const [player, index] = [players.get(id), match.results.findIndex(({ snake }) => snake?.id === id)];
        if (player) cast.push({ record: row.id, id, player, result: index < 0 ? null : index });
      }
      await yieldToOthers();
    }
    await store.write(async (trx) => {
      await store.lockPlayers("shared").execute(trx);
      await addCast(trx, "match_casts", cast);
    });
  }
}

async function adoptRoom(store: Store, row: Row<"older_rooms">): Promise<void> {
  const room = intact("older_rooms", row, asRoom);
  const stored = store.db.selectFrom("rooms").select("saved_at as savedAt").where("code", "=", row.code);
  const saved = await stored.executeTakeFirst();
  if (!room || !saved) return;
  const players = playersIn(room);
  const older = {
    ...saved,
    room,
    payer: row.payer,
    players,
    matches: await castMatches(store, row, players),
  };
  for (const feature of store.features) await feature.adoptRoom?.(store, older);
}

/** Each step can be taken twice, so a stop loses nothing, and two nodes can do this at once. */
async function adoptIfWaiting(store: Store, code: string): Promise<void> {
  const row = await store.db
    .selectFrom("older_rooms")
    .selectAll()
    .where("code", "=", code)
    .executeTakeFirst();
  if (!row) return;
  try {
    await adoptRoom(store, row).catch((error) => blame("adoptOlderRooms", error));
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  await store.write((trx) => trx.deleteFrom("older_rooms").where("code", "=", code).execute());
}

const underWay = new WeakMap<Db, Map<string, Promise<void>>>();

/** Adopts a room ahead of its turn, unless that has been done. Those who ask meanwhile share the work. */
export function ensureAdopted(store: Store, code: string): Promise<void> {
  const rooms = underWay.get(store.db) ?? new Map<string, Promise<void>>();
  const adoption = rooms.get(code) ?? adoptIfWaiting(store, code).finally(() => rooms.delete(code));
  underWay.set(store.db, rooms.set(code, adoption));
  return adoption;
}

export async function adoptOlderRooms(store: Store): Promise<void> {
  for await (const rows of pagesOf(store.db, "older_rooms", null, 20))
    for (const { code } of rows) await ensureAdopted(store, code);
}
