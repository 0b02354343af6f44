// Keeps the disk bounded: what each table keeps, for how long, and what it misses least.
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { sql } from "kysely";
import { DAY_MS, dayOf } from "../lib/days.ts";
import type { Database } from "./database.ts";
import { evict, removeWhere, type Shelf } from "./eviction.ts";
import { retire } from "./leases.ts";
import { type Retention, STORE_LIMITS } from "./limits.ts";
import { pruneModeration } from "./moderation.ts";
import { boardsOf, ranking, startOf } from "./scores.ts";
import { BOARD } from "./tables.ts";

const MEGABYTE = 2 ** 20;

/** A room that was closed in mid-match keeps that match too. */
const ROOM_BYTES = sql`octet_length(rooms.state)
  + coalesce((select octet_length(state) from checkpoints where checkpoints.code = rooms.code), 0)
  + coalesce((select sum(octet_length(bytes)) from log_parts where log_parts.code = rooms.code), 0)`;

/** Returns the matches behind the scores that are shown. */
async function pruneScores(database: Database, now: number): Promise<Set<string | null>> {
  const { db } = database;
  const scores: Shelf = { table: "scores", order: sql`score, at` };
  const shown = new Set<string | null>();
  for await (const board of boardsOf(db)) {
    const isOnBoard = sql`(${sql.join(BOARD.map(sql.ref))}) = (${sql.join(BOARD.map((name) => board[name]))})`;
    if (board.since < startOf(board.period, now)) await removeWhere(database, scores, isOnBoard);
    const top = await ranking(db, board).select("match_id").limit(STORE_LIMITS.scoresShown).execute();
    for (const { match_id } of top) shown.add(match_id);
    await yieldToOthers();
  }
  await evict(database, scores, STORE_LIMITS.scores);
  return shown;
}

async function pruneMatches(database: Database, retention: Retention, now: number): Promise<void> {
  const matches: Shelf = { table: "matches", order: sql`ended_at`, spared: await pruneScores(database, now) };
  await removeWhere(database, matches, sql`ended_at < ${now - retention.keepMatchDays * DAY_MS}`);
  await evict(database, matches, retention.keepMatchMegabytes * MEGABYTE, sql`size`);
}

async function retireDeadNodes(database: Database): Promise<void> {
  const dead = await database.db
    .selectFrom("nodes")
    .select("id")
    .where((eb) => eb("renewed_at", "<", eb(database.now, "-", STORE_LIMITS.staleCheckpointMs)))
    .execute();
  if (dead.length > 0)
    await retire(
      database,
      dead.map(({ id }) => id),
    );
}

/** Rooms with no match go first, so that making rooms by the thousand cannot push out the ones that people use. */
async function pruneRooms(database: Database, retention: Retention, unusedSince: number): Promise<void> {
  const rooms: Shelf = {
    table: "rooms",
    order: sql`exists (select 1 from matches where matches.code = rooms.code), saved_at`,
    removable: sql`owner is null`,
  };
  await retireDeadNodes(database);
  await removeWhere(database, rooms, sql`saved_at < ${unusedSince}`);
  await evict(database, rooms, retention.keepRooms);
  await evict(database, rooms, retention.keepRoomMegabytes * MEGABYTE, ROOM_BYTES);
}

async function pruneCups(database: Database, unusedSince: number): Promise<void> {
  const cups: Shelf = { table: "cups", order: sql`ended_at` };
  await removeWhere(database, cups, sql`ended_at < ${unusedSince}`);
  await evict(database, cups, STORE_LIMITS.cups);
  await evict(database, cups, STORE_LIMITS.cupBytes, sql`octet_length(record)`);
}

async function pruneProgress(database: Database, unusedSince: number): Promise<void> {
  const progress: Shelf = { table: "progress", order: sql`stars, used_at` };
  await removeWhere(database, progress, sql`used_at < ${unusedSince}`);
  await evict(database, progress, STORE_LIMITS.progress);
}

/** Ghosts go long before their scores, from which medals and streaks are counted. */
async function pruneDaily(database: Database, now: number): Promise<void> {
  const ghosts: Shelf = { table: "daily_ghosts", order: sql`day` };
  await evict(database, { table: "daily_scores", order: sql`day` }, STORE_LIMITS.dailyScores);
  await removeWhere(database, ghosts, sql`day < ${dayOf(now - STORE_LIMITS.dailyDays * DAY_MS)}`);
  await evict(database, ghosts, STORE_LIMITS.dailyGhosts);
}

export async function prune(database: Database, retention: Retention, now: number): Promise<void> {
  // Cups and progress last as long as an unused room does.
  const unusedSince = now - retention.keepRoomDays * DAY_MS;
  await pruneMatches(database, retention, now);
  await pruneRooms(database, retention, unusedSince);
  await pruneCups(database, unusedSince);
  await pruneProgress(database, unusedSince);
  await pruneDaily(database, now);
  await pruneModeration(database, now);
}
