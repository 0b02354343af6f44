// Keeps the disk bounded. Each step is a small transaction, so that checkpoints get their turn in between.
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { sql } from "kysely";
import { DAY_MS, dayOf } from "../lib/days.ts";
import { dailyRanking } from "./daily.ts";
import type { Database, Db } from "./database.ts";
import { retire } from "./leases.ts";
import { type Retention, STORE_LIMITS } from "./limits.ts";
import { pruneModeration } from "./moderation.ts";
import { boardsOf, ranking, startOf } from "./scores.ts";

const STEP_ROWS = 500;

type Ids = { execute(): Promise<{ id: string }[]> };

async function inSteps<Row>(
  { write }: Database,
  next: () => Promise<Row[]>,
  remove: (trx: Db, rows: Row[]) => Promise<unknown>,
): Promise<void> {
  for (let rows = await next(); rows.length > 0; rows = await next()) {
    await write((trx) => remove(trx, rows));
    await yieldToOthers();
  }
}

/** Returns the matches behind the scores that are shown. */
async function pruneScores(database: Database, now: number): Promise<Set<string | null>> {
  const { db } = database;
  const shown = new Set<string | null>();
  for await (const board of boardsOf(db)) {
    const kept = board.since < startOf(board.period, now) ? 0 : STORE_LIMITS.scoresPerBoard;
    await inSteps(
      database,
      () => ranking(db, board).select("player").limit(STEP_ROWS).offset(kept).execute(),
      (trx, rows) =>
        trx
          .deleteFrom("scores")
          .where((eb) => eb.and(board))
          .where(
            "player",
            "in",
            rows.map(({ player }) => player),
          )
          .execute(),
    );
    const top = await ranking(db, board).select("match_id").limit(STORE_LIMITS.scoresShown).execute();
    for (const { match_id } of top) shown.add(match_id);
    await yieldToOthers();
  }
  return shown;
}

async function pruneMatches(database: Database, retention: Retention, now: number): Promise<void> {
  const { db, write } = database;
  const spared = await pruneScores(database, now);
  const { total } = await db
    .selectFrom("matches")
    .select((eb) => eb.fn.sum<number | null>("size").as("total"))
    .executeTakeFirstOrThrow();
  let excessBytes = (total ?? 0) - retention.keepMatchMegabytes * 2 ** 20;
  const keptFrom = now - retention.keepMatchDays * DAY_MS;

  for (let last = { ended_at: 0, id: "" }; excessBytes > 0 || last.ended_at < keptFrom; ) {
    const oldest = await db
      .selectFrom("matches")
      .select(["id", "ended_at", "size"])
      .where(sql<boolean>`(ended_at, id) > (${last.ended_at}, ${last.id})`)
      .orderBy("ended_at")
      .orderBy("id")
      .limit(STEP_ROWS)
      .execute();
    if (oldest.length === 0) return;
    const doomed: string[] = [];
    for (const match of oldest) {
      last = match;
      if (spared.has(match.id) || (excessBytes <= 0 && match.ended_at >= keptFrom)) continue;
      doomed.push(match.id);
      excessBytes -= match.size;
    }
    if (doomed.length > 0)
      await write((trx) => trx.deleteFrom("matches").where("id", "in", doomed).execute());
    await yieldToOthers();
  }
}

async function pruneRooms(database: Database, retention: Retention, now: number): Promise<void> {
  const { db } = database;
  const dead = await db
    .selectFrom("nodes")
    .select("id")
    .where((eb) => eb("renewed_at", "<", eb(database.now, "-", STORE_LIMITS.staleCheckpointMs)))
    .execute();
  if (dead.length > 0)
    await retire(
      database,
      dead.map(({ id }) => id),
    );

  const closed = db.selectFrom("rooms").select("code").where("owner", "is", null).limit(STEP_ROWS);
  const remove = (trx: Db, rows: { code: string }[]): Promise<unknown> =>
    trx
      .deleteFrom("rooms")
      .where("owner", "is", null)
      .where(
        "code",
        "in",
        rows.map(({ code }) => code),
      )
      .execute();
  await inSteps(
    database,
    () => closed.where("saved_at", "<", now - retention.keepRoomDays * DAY_MS).execute(),
    remove,
  );

  // Rooms with no match go first, so that making rooms by the thousand cannot push out the ones that people use.
  const leastMissed = closed
    .orderBy((eb) =>
      eb.exists(eb.selectFrom("matches").select("id").whereRef("matches.code", "=", "rooms.code")),
    )
    .orderBy("saved_at")
    .clearLimit();
  const surplus = async (): Promise<{ code: string }[]> => {
    const { count } = await db
      .selectFrom("rooms")
      .select((eb) => eb.fn.countAll<number>().as("count"))
      .executeTakeFirstOrThrow();
    const extra = Math.min(STEP_ROWS, count - retention.keepRooms);
    return extra > 0 ? leastMissed.limit(extra).execute() : [];
  };
  await inSteps(database, surplus, remove);
}

/** A cup's page is kept for as long as an unused room is. */
async function pruneCups(database: Database, { keepRoomDays }: Retention, now: number): Promise<void> {
  const newestFirst = database.db
    .selectFrom("cups")
    .select("id")
    .orderBy("ended_at", "desc")
    .limit(STEP_ROWS);
  const remove = (trx: Db, rows: { id: string }[]): Promise<unknown> =>
    trx
      .deleteFrom("cups")
      .where(
        "id",
        "in",
        rows.map(({ id }) => id),
      )
      .execute();
  await inSteps(
    database,
    () => newestFirst.where("ended_at", "<", now - keepRoomDays * DAY_MS).execute(),
    remove,
  );
  await inSteps(database, () => newestFirst.offset(STORE_LIMITS.cups).execute(), remove);
}

/** Progress lasts as long as an unused room. Where there is too much, the players with the fewest stars go first. */
async function pruneProgress(database: Database, { keepRoomDays }: Retention, now: number): Promise<void> {
  const players = database.db.selectFrom("progress").select("player").limit(STEP_ROWS);
  const unused = players.where("used_at", "<", now - keepRoomDays * DAY_MS);
  const surplus = players.orderBy("stars", "desc").orderBy("used_at", "desc").offset(STORE_LIMITS.progress);
  for (const doomed of [unused, surplus]) {
    await inSteps(
      database,
      async () => (await doomed.execute()).map(({ player }) => player),
      (trx, some) => trx.deleteFrom("progress").where("player", "in", some).execute(),
    );
  }
}

/** Ghosts go long before their scores, from which medals and streaks are counted. */
async function pruneDaily(database: Database, now: number): Promise<void> {
  const { db } = database;
  const removeAll = (table: "daily_scores" | "daily_ghosts", surplus: Ids): Promise<void> =>
    inSteps(
      database,
      () => surplus.execute(),
      (trx, rows) =>
        trx
          .deleteFrom(table)
          .where(
            "id",
            "in",
            rows.map(({ id }) => id),
          )
          .execute(),
    );
  const crowded = await db
    .selectFrom("daily_scores")
    .select("day")
    .groupBy("day")
    .having((eb) => eb.fn.countAll(), ">", STORE_LIMITS.scoresPerBoard)
    .execute();
  for (const { day } of crowded) {
    const board = dailyRanking(db, day).select("id").limit(STEP_ROWS);
    await removeAll("daily_scores", board.offset(STORE_LIMITS.scoresPerBoard));
  }
  const scores = db.selectFrom("daily_scores").select("id").orderBy("day", "desc").limit(STEP_ROWS);
  await removeAll("daily_scores", scores.offset(STORE_LIMITS.dailyScores));
  const ghosts = db.selectFrom("daily_ghosts").select("id").orderBy("day", "desc").limit(STEP_ROWS);
  await removeAll("daily_ghosts", ghosts.where("day", "<", dayOf(now - STORE_LIMITS.dailyDays * DAY_MS)));
  await removeAll("daily_ghosts", ghosts.offset(STORE_LIMITS.dailyGhosts));
}

export async function prune(database: Database, retention: Retention, now: number): Promise<void> {
  await pruneMatches(database, retention, now);
  await pruneRooms(database, retention, now);
  await pruneCups(database, retention, now);
  await pruneProgress(database, retention, now);
  await pruneDaily(database, now);
  await pruneModeration(database, now);
}
