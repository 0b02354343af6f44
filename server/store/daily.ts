// The daily challenge's medals, boards and ghosts.

import { hash } from "node:crypto";
import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from "kysely";
import {
  type DailyBoard,
  type Ghost,
  MEDALS,
  type Medals,
  medalFor,
} from "../../shared/features/daily/daily.ts";
import { ghostLog } from "../../shared/features/daily/ghost-log.ts";
import type { Score } from "../../shared/protocol/records.ts";
import { writeReplay } from "../../shared/replay/file-format.ts";
import { addDays } from "../lib/days.ts";
import { rankedDayOf } from "../rooms/match/spec.ts";
import { allIntact, intact, required } from "./damage.ts";
import type { Database, Db } from "./database.ts";
import { STORE_LIMITS } from "./limits.ts";
import { asMedals, asReplayFile, asScore } from "./records.ts";
import type { EndedMatch, SentRun } from "./room-write.ts";
import { HIGHEST_SCORE, withRanks } from "./scores.ts";
import { setAside } from "./set-aside.ts";
import type { Tables } from "./tables.ts";

export interface DailyQuery {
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

/** The same for all of a player's runs of one day, so that a shared link outlives a better run. */
const idOf = (day: string, player: string): string => hash("sha256", day + player).slice(0, ID_CHARACTERS);

/** Damaged medals are set aside, so that they are worked out again. */
export async function readMedals({ db, write }: Database, day: string): Promise<Medals | undefined> {
  const row = await db.selectFrom("daily_medals").select(MEDALS).where("day", "=", day).executeTakeFirst();
  if (!row || intact("daily_medals", { day, ...row }, asMedals)) return row;
  await write((trx) => setAside(trx, "daily_medals", { day }));
  return undefined;
}

/** Returns the day's medals, which are those that were stored first. */
export async function addMedals(database: Database, day: string, medals: Medals): Promise<Medals> {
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

export async function readRepeats({ db }: Database, runs: readonly SentRun[]): Promise<string[]> {
  const ids: string[] = [];
  for (const { id, run, player } of runs) if (await isRepeat(db, run, player)) ids.push(id);
  return ids;
}

/** A repeated run never takes the place of one that ranks, and gives way to one that scores as much. */
async function keepIfBest(trx: Db, sent: Row, makeGhost: () => Uint8Array | null): Promise<void> {
  const { id, day, player, name, score, at, match_id, payer } = sent;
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
  if (bytes && bytes.length <= STORE_LIMITS.ghostBytes)
    await trx.insertInto("daily_ghosts").values({ id, day, bytes, payer }).execute();
}

export async function addDailyScores(trx: Db, matches: readonly EndedMatch[]): Promise<void> {
  const runs = matches.flatMap((match) => {
    const day = rankedDayOf(match);
    if (!day) return [];
    return match.records.map(({ player, name, score }) => {
      const row = { id: idOf(day, player), day, player, name, score, at: match.endedAt, match_id: match.id };
      return { row: { ...row, payer: match.payer, run: match.run }, match };
    });
  });
  // Nodes that lock rows in one order cannot deadlock.
  runs.sort((a, b) => a.row.id.localeCompare(b.row.id, "en"));
  for (const { row, match } of runs)
    await keepIfBest(trx, row, () => writeReplay({ ...match, log: ghostLog(match.log) }));
}

/** Of two runs on one day the better stays, with its ghost. */
export async function moveDailyScores(trx: Db, from: string, to: string): Promise<void> {
  const rows = await trx
    .selectFrom("daily_scores")
    .selectAll()
    .where("player", "=", from)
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

export async function readGhost({ db }: Database, id: string): Promise<Uint8Array | null> {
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
    .where("score", "<=", HIGHEST_SCORE)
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

export async function readDailyBoard(
  { db }: Database,
  { day, today, player, ghost }: DailyQuery,
): Promise<DailyBoard> {
  const rows = rowsOf(db, day);
  const ownRow = rows.where("id", "=", player ? idOf(day, player) : "");
  const own = await ownRow.select(["score", "at", "id"]).executeTakeFirst();
  const ahead = onBoard(own ? rows.where(isAheadOf(own)) : rows);
  const { count } = await onBoard(rows)
    .where("score", ">", own?.score ?? 0)
    .where("score", "<=", HIGHEST_SCORE)
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .executeTakeFirstOrThrow();
  return {
    scores: withRanks(await scoresOf(dailyRanking(db, day).limit(STORE_LIMITS.scoresShown))),
    own: (await scoresOf(onBoard(ownRow))).map((row) => ({ ...row, rank: count + 1 })),
    streak: player ? await streakOf(db, player, today) : 0,
    ghosts: {
      own: await ghostOf(ownRow),
      above: await ghostOf(ahead.orderBy("score").orderBy("at", "desc").orderBy("id", "desc")),
      linked: ghost ? await ghostOf(rows.where("id", "=", ghost)) : null,
    },
  };
}
