// The daily challenge's medals, boards and ghosts.

import { hash } from "node:crypto";
import { type Expression, type ExpressionBuilder, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import { z } from "zod";
import {
  type DailyBoard,
  type Ghost,
  MEDALS,
  type Medals,
  medalFor,
} from "../../../shared/features/daily/daily.ts";
import type { Score } from "../../../shared/protocol/records.ts";
import { addDays, DAY_MS, dayOf } from "../../lib/time.ts";
import { allIntact, intact, required } from "../../store/damage.ts";
import type { Database, Db } from "../../store/database.ts";
import { evict, removeWhere, type Shelf } from "../../store/eviction.ts";
import type { StoredFeature } from "../../store/feature.ts";
import { asReplayFile, checked } from "../../store/records.ts";
import { hidingRemoved } from "../../store/renaming.ts";
import type { EndedMatch, Verdict } from "../../store/room-write.ts";
import { setAside } from "../../store/set-aside.ts";
import type { Bytes, Paid, Tables } from "../../store/tables.ts";
import { asScore, IS_DAMAGED, IS_WHOLE, SCORE_LIMITS, withRanks } from "../scores/queries.ts";
import { DAILY_LIMITS, rankedDayOf } from "./course.ts";
import { fingerprintOf, ghostFileOf } from "./runs.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    /** The scores that a day's medals ask for. */
    daily_medals: { day: string; bronze: number; silver: number; gold: number };
    /** One row for each player on each day. `id` is public, and names its ghost. The match may be gone. */
    daily_scores: Paid & {
      id: string;
      day: string;
      player: string;
      name: string;
      score: number;
      at: number;
      match_id: string;
      /** The run's fingerprint, which no two rows share. */
      run?: string | null;
      /** 1 if another player sent the same run first. It then earns its medal, but is not on the board. */
      repeated?: number;
    };
    /** The run behind a daily score, as a replay without names. */
    daily_ghosts: Paid & { id: string; day: string; bytes: Bytes };
  }
}

interface DailyQuery {
  day: string;
  today: string;
  /** The hash of the asker's secret. */
  player: string | null;
  /** The id of a ghost from a link. */
  ghost: string | null;
}

type Row = Tables["daily_scores"];
type Rows = SelectQueryBuilder<Tables, "daily_scores", object>;

const ID_CHARACTERS = 16;
const MEDALS_SHAPE = z.object({ bronze: z.number(), silver: z.number(), gold: z.number() });

/** The same for all of a player's runs of one day, so that a shared link outlives a better run. */
const idOf = (day: string, player: string): string => hash("sha256", day + player).slice(0, ID_CHARACTERS);

/** Damaged medals are set aside, so that they are worked out again. */
async function readMedals({ db, write }: Database, day: string): Promise<Medals | undefined> {
  const row = await db.selectFrom("daily_medals").select(MEDALS).where("day", "=", day).executeTakeFirst();
  if (!row || intact("daily_medals", { day }, () => checked(MEDALS_SHAPE, row))) return row;
  await write((trx) => setAside(trx, "daily_medals", { day }));
  return undefined;
}

/** Returns the day's medals, which are those that were stored first. */
async function addMedals(database: Database, day: string, medals: Medals): Promise<Medals> {
  await database.write((trx) =>
    trx
      .insertInto("daily_medals")
      .values({ day, ...medals })
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
  return (await readMedals(database, day)) as Medals;
}

/** On how many days a player's best earned each medal. A day counts only for its best medal. */
export async function countMedals({ db }: Database, player: string): Promise<Medals> {
  const days = await db
    .selectFrom("daily_scores")
    .innerJoin("daily_medals", "daily_medals.day", "daily_scores.day")
    .select(["score", ...MEDALS])
    .where("player", "=", player)
    .execute();
  const counts = { bronze: 0, silver: 0, gold: 0 };
  for (const medal of days.map((day) => medalFor(day.score, day))) if (medal) counts[medal]++;
  return counts;
}

/** Whether the board has this run as another player's. */
async function isRepeat(db: Db, run: string, player: string): Promise<boolean> {
  const first = await db
    .selectFrom("daily_scores")
    .select("player")
    .where("run", "=", run)
    .executeTakeFirst();
  return first !== undefined && first.player !== player;
}

async function judgeRun({ db }: Database, match: EndedMatch): Promise<Verdict> {
  const [run, record] = [fingerprintOf(match), match.records[0]];
  return run && record ? { isRepeat: await isRepeat(db, run, record.player) } : {};
}

/** A repeated run never takes the place of one that ranks, and gives way to one that scores as much. */
async function keepIfBest(trx: Db, sent: Row, makeGhost: () => Uint8Array | null): Promise<void> {
  const { id, day, player, name, score, at, match_id, payer } = sent;
  await setAside(trx, "daily_scores", { id }, IS_DAMAGED);
  const repeated = sent.run ? Number(await isRepeat(trx, sent.run, player)) : (sent.repeated ?? 0);
  const run = repeated ? null : (sent.run ?? null);
  const kept = await trx
    .insertInto("daily_scores")
    .values({ ...sent, run, repeated })
    .onConflict((conflict) =>
      conflict
        .column("id")
        .doUpdateSet({ name, score, at, match_id, run, repeated })
        .where("daily_scores.repeated", ">=", repeated)
        .where((eb) =>
          eb("daily_scores.score", "<", score).or(
            eb("daily_scores.score", "=", score).and("daily_scores.repeated", ">", repeated),
          ),
        ),
    )
    .returning("id")
    .executeTakeFirst();
  if (!kept) return;
  const bytes = makeGhost();
  await trx.deleteFrom("daily_ghosts").where("id", "=", id).execute();
  if (bytes && bytes.length <= DAILY_LIMITS.ghostBytes)
    await trx.insertInto("daily_ghosts").values({ id, day, bytes, payer }).execute();
}

async function addDailyScores(trx: Db, matches: readonly EndedMatch[]): Promise<void> {
  const runs = matches.flatMap((match) => {
    const day = rankedDayOf(match);
    if (!day) return [];
    return match.records.map(({ player, name, score }) => {
      const row = { id: idOf(day, player), day, player, name, score, at: match.endedAt, match_id: match.id };
      return { row: { ...row, payer: match.payer, run: fingerprintOf(match) }, match };
    });
  });
  // Nodes that lock rows in one order cannot deadlock.
  runs.sort((a, b) => a.row.id.localeCompare(b.row.id, "en"));
  for (const { row, match } of runs) await keepIfBest(trx, row, () => ghostFileOf(match));
}

/** Of two runs on one day the better stays, with its ghost. */
export async function moveDailyScores(trx: Db, from: string, to: string): Promise<void> {
  const rows = await trx
    .selectFrom("daily_scores")
    .selectAll()
    .where("player", "=", from)
    .where(IS_WHOLE)
    .orderBy("day")
    .execute();
  for (const row of rows) {
    const ghost = await findGhost(trx, row.id);
    await trx.deleteFrom("daily_scores").where("id", "=", row.id).execute();
    await keepIfBest(trx, { ...row, id: idOf(row.day, to), player: to }, () => ghost);
  }
}

async function findGhost(db: Db, id: string): Promise<Uint8Array | null> {
  const row = await db.selectFrom("daily_ghosts").select("bytes").where("id", "=", id).executeTakeFirst();
  return row ? new Uint8Array(row.bytes) : null;
}

async function readGhost({ db }: Database, id: string): Promise<Uint8Array | null> {
  const bytes = await findGhost(db, id);
  return bytes && required("daily_ghosts", { id, bytes }, asReplayFile);
}

const rowsOf = (db: Db, day: string): Rows => db.selectFrom("daily_scores").where("day", "=", day);
const onBoard = (rows: Rows): Rows => rows.where("repeated", "=", 0);

/** A day's rows, best first. Equal scores share a rank, and the earlier is listed first. */
const dailyRanking = (db: Db, day: string): Rows =>
  onBoard(rowsOf(db, day)).orderBy("score", "desc").orderBy("at").orderBy("id");

const isAheadOf =
  ({ score, at, id }: Pick<Row, "score" | "at" | "id">) =>
  (eb: ExpressionBuilder<Tables, "daily_scores">): Expression<SqlBool> =>
    eb("score", ">", score).or(
      eb("score", "=", score).and(eb("at", "<", at).or(eb("at", "=", at).and("id", "<", id))),
    );

/** Rows as a board shows them. */
async function scoresOf(rows: Rows): Promise<Omit<Score, "rank">[]> {
  const shown = await rows
    .select(["id", "name", "score", "at"])
    .select((eb) =>
      eb.selectFrom("matches").select("matches.id").whereRef("matches.id", "=", "match_id").as("matchId"),
    )
    .execute();
  return allIntact("daily_scores", shown, ({ id: _, ...row }) => ({ ...asScore(row), company: "alone" }));
}

/** The first of these rows that still has its ghost. */
async function ghostOf(rows: Rows): Promise<Ghost | null> {
  const ghost = await rows
    .select(["id", "name", "score"])
    .where(IS_WHOLE)
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom("daily_ghosts")
          .select("daily_ghosts.id")
          .whereRef("daily_ghosts.id", "=", "daily_scores.id"),
      ),
    )
    .limit(1)
    .executeTakeFirst();
  return ghost ?? null;
}

/** A streak is still alive on a day that has yet to be played. */
async function streakOf(db: Db, player: string, today: string): Promise<number> {
  const rows = await db.selectFrom("daily_scores").select("day").where("player", "=", player).execute();
  const days = new Set(rows.map(({ day }) => day));
  const last = days.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (days.has(addDays(last, -streak))) streak++;
  return streak;
}

async function readDailyBoard(
  { db }: Database,
  { day, today, player, ghost }: DailyQuery,
): Promise<DailyBoard> {
  const rows = rowsOf(db, day);
  const ownRow = rows.where("id", "=", player ? idOf(day, player) : "");
  const own = await ownRow.select(["score", "at", "id"]).executeTakeFirst();
  const ahead = onBoard(own ? rows.where(isAheadOf(own)) : rows);
  const { count } = await onBoard(rows)
    .where("score", ">", own?.score ?? 0)
    .where(IS_WHOLE)
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .executeTakeFirstOrThrow();
  return {
    scores: withRanks(await scoresOf(dailyRanking(db, day).limit(SCORE_LIMITS.shown))),
    own: (await scoresOf(onBoard(ownRow))).map((row) => ({ ...row, rank: count + 1 })),
    streak: player ? await streakOf(db, player, today) : 0,
    ghosts: {
      own: await ghostOf(ownRow),
      above: await ghostOf(ahead.orderBy("score").orderBy("at", "desc").orderBy("id", "desc")),
      linked: ghost ? await ghostOf(rows.where("id", "=", ghost)) : null,
    },
  };
}

/** Ghosts go long before their scores, from which medals and streaks are counted. */
async function pruneDaily(database: Database, now: number): Promise<void> {
  const ghosts: Shelf = { table: "daily_ghosts", order: sql`day` };
  await evict(database, { table: "daily_scores", order: sql`day` }, DAILY_LIMITS.scores);
  await removeWhere(database, ghosts, sql`day < ${dayOf(now - DAILY_LIMITS.days * DAY_MS)}`);
  await evict(database, ghosts, DAILY_LIMITS.ghosts);
}

const QUERIES = { readMedals, addMedals, readDailyBoard: hidingRemoved(readDailyBoard), readGhost };

declare module "../../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedDaily: StoredFeature = {
  queries: QUERIES,
  addMatches: addDailyScores,
  judge: judgeRun,
  prune: pruneDaily,
  board: "daily_scores",
};
