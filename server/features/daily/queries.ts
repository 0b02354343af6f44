// The daily challenge's medals, boards and ghosts.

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
import { DAY_MS, dayOf } from "../../lib/time.ts";
import { allIntact, intact, required } from "../../store/damage.ts";
import type { Database, Db } from "../../store/database.ts";
import { evict, removeWhere, type Shelf } from "../../store/eviction.ts";
import type { StoredFeature } from "../../store/feature.ts";
import { asReplayFile, checked } from "../../store/records.ts";
import { hidingRemoved } from "../../store/renaming.ts";
import type { EndedMatch, Verdict } from "../../store/room-write.ts";
import { setAside } from "../../store/set-aside.ts";
import type { Tables } from "../../store/tables.ts";
import { asScore, IS_WHOLE, SCORE_LIMITS, withRanks } from "../scores/queries.ts";
import { DAILY_LIMITS } from "./course.ts";
import {
  addDailyScores,
  eraseDays,
  findGhost,
  followLink,
  idOf,
  isRepeat,
  joinDays,
  medalScoreOf,
  playsOf,
} from "./rows.ts";
import { fingerprintOf } from "./runs.ts";
import { streakOf } from "./streak.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    /** The scores that a day's medals ask for. */
    daily_medals: { day: string; bronze: number; silver: number; gold: number };
  }
}

interface DailyQuery {
  day: string;
  now: number;
  /** The asker's time zone. */
  zone: string;
  /** The asker's key. */
  player: string | null;
  /** The id of a ghost from a link. */
  ghost: string | null;
}

type Row = Tables["daily_scores"];
type Rows = SelectQueryBuilder<Tables, "daily_scores", object>;

const MEDALS_SHAPE = z.object({ bronze: z.number(), silver: z.number(), gold: z.number() });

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
export async function countMedals(db: Db, player: string): Promise<Medals> {
  const days = await db
    .selectFrom("daily_scores")
    .innerJoin("daily_medals", "daily_medals.day", "daily_scores.day")
    .select(["score", "medal_score", ...MEDALS])
    .where("player", "=", player)
    .execute();
  const counts = { bronze: 0, silver: 0, gold: 0 };
  for (const medal of days.map((day) => medalFor(medalScoreOf(day), day))) if (medal) counts[medal]++;
  return counts;
}

async function judgeRun({ db }: Database, match: EndedMatch): Promise<Verdict> {
  const [run, record] = [fingerprintOf(match), match.records[0]];
  return run && record ? { isRepeat: await isRepeat(db, run, record.player) } : {};
}

async function readGhost({ db }: Database, id: string): Promise<Uint8Array | null> {
  const bytes = await findGhost(db, await followLink(db, id));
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

async function readPlays(db: Db, player: string): Promise<number[]> {
  const rows = db.selectFrom("daily_scores").select(["day", "at", "first_at", "last_at"]);
  return (await rows.where("player", "=", player).execute()).flatMap(playsOf);
}

async function readDailyBoard(
  { db }: Database,
  { day, now, zone, player, ghost }: DailyQuery,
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
    streak: player ? streakOf(await readPlays(db, player), now, zone) : 0,
    ghosts: {
      own: await ghostOf(ownRow),
      above: await ghostOf(ahead.orderBy("score").orderBy("at", "desc").orderBy("id", "desc")),
      linked: ghost ? await ghostOf(rows.where("id", "=", await followLink(db, ghost))) : null,
    },
  };
}

async function describeDays(db: Db, player: string): Promise<Record<string, unknown>> {
  const rows = await db
    .selectFrom("daily_scores")
    .leftJoin("daily_ghosts", "daily_ghosts.id", "daily_scores.id")
    .select(["daily_scores.day", "name", "score", "at", "first_at as firstAt", "last_at as lastAt"])
    .select("daily_ghosts.id as ghost")
    .where("player", "=", player)
    .orderBy("daily_scores.day", "desc")
    .execute();
  return { days: rows, medals: await countMedals(db, player) };
}

/** Ghosts go long before their scores, from which medals and streaks are counted. */
async function pruneDaily(database: Database, now: number): Promise<void> {
  await evict(database, { table: "daily_scores", order: sql`day` }, DAILY_LIMITS.scores);
  for (const table of ["daily_ghosts", "daily_links"] as const) {
    const shelf: Shelf = { table, order: sql`day` };
    await removeWhere(database, shelf, sql`day < ${dayOf(now - DAILY_LIMITS.days * DAY_MS)}`);
    await evict(database, shelf, DAILY_LIMITS.ghosts);
  }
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
  joinPlayers: joinDays,
  erasePlayer: eraseDays,
  describePlayer: describeDays,
  playersIn: ["daily_scores"],
  board: "daily_scores",
};
