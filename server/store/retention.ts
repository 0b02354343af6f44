// Keeps the disk bounded: which rooms and matches are kept, for how long, and which go first.

import { sql } from "kysely";
import { DAY_MS } from "../lib/time.ts";
import type { Database } from "./database.ts";
import { evict, removeWhere, type Shelf } from "./eviction.ts";
import type { Store } from "./feature.ts";
import { retire } from "./leases.ts";
import { type Retention, STORE_LIMITS } from "./limits.ts";
import { adoptOlderRooms } from "./older-rooms.ts";

const MEGABYTE = 2 ** 20;

/** A room that was closed in mid-match keeps that match too. */
const ROOM_BYTES = sql`octet_length(rooms.state)
  + coalesce((select octet_length(state) from checkpoints where checkpoints.code = rooms.code), 0)
  + coalesce((select sum(octet_length(bytes)) from log_parts where log_parts.code = rooms.code), 0)`;

async function pruneMatches(database: Store, retention: Retention, now: number): Promise<void> {
  const allBytes = retention.keepMatchMegabytes * MEGABYTE;
  const spared = new Set<unknown>();
  for (const feature of database.features)
    for (const id of (await feature.keptMatches?.(database, allBytes)) ?? []) spared.add(id);
  const matches: Shelf = { table: "matches", order: sql`ended_at`, spared };
  await removeWhere(database, matches, sql`ended_at < ${now - retention.keepMatchDays * DAY_MS}`);
  await evict(database, matches, allBytes, sql`size`);
}

async function retireDeadNodes(database: Database): Promise<void> {
  const dead = await database.db
    .selectFrom("nodes")
    .select("id")
    .where((eb) => eb("renewed_at", "<", eb(database.now, "-", STORE_LIMITS.staleCheckpointMs)))
    .execute();
  const ids = dead.map(({ id }) => id);
  if (ids.length > 0) await retire(database, ids);
}

/** Unplayed rooms go first, so that making rooms by the thousand cannot push out the ones that people use. */
async function pruneRooms(database: Store, retention: Retention, unusedSince: number): Promise<void> {
  const signsOfPlay = [
    "matches",
    ...database.features.flatMap(({ playedRoomsIn }) => playedRoomsIn ?? []),
  ].map((table) => sql`exists (select 1 from ${sql.table(table)} as played where played.code = rooms.code)`);
  const rooms: Shelf = {
    table: "rooms",
    order: sql`(${sql.join(signsOfPlay, sql` or `)}), saved_at`,
    removable: sql`owner is null`,
  };
  await retireDeadNodes(database);
  await removeWhere(database, rooms, sql`saved_at < ${unusedSince}`);
  await evict(database, rooms, retention.keepRooms);
  await evict(database, rooms, retention.keepRoomMegabytes * MEGABYTE, ROOM_BYTES);
}

export async function prune(store: Store, retention: Retention, now: number): Promise<void> {
  const unusedSince = now - retention.keepRoomDays * DAY_MS;
  await adoptOlderRooms(store);
  for (const feature of store.features) await feature.prune?.(store, now, unusedSince);
  await pruneMatches(store, retention, now);
  await pruneRooms(store, retention, unusedSince);
}
