// A player's row for each day that they played, and how it changes when they play again, are joined or are erased.

import { hash } from "node:crypto";
import { DAY_MS } from "../../lib/time.ts";
import { readProfile } from "../../players/profiles.ts";
import type { Db } from "../../store/database.ts";
import type { EndedMatch } from "../../store/room-write.ts";
import { setAside } from "../../store/set-aside.ts";
import type { Bytes, Paid, Tables } from "../../store/tables.ts";
import { IS_DAMAGED } from "../scores/queries.ts";
import { DAILY_LIMITS, rankedDayOf } from "./course.ts";
import { fingerprintOf, ghostFileOf } from "./runs.ts";

declare module "../../store/tables.ts" {
  interface Tables {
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
      /**
       * 1 if the row is not on the board. Another player sent the same run first, and it still earns its medal; or no
       * attempt ranked, and it has a score of 0 and only keeps the streak.
       */
      repeated?: number;
      /** The day's first and last attempts, for streaks. Rows from before schema 7 know only `at`. */
      first_at?: number | null;
      last_at?: number | null;
      /** A better score that still earns its medal: a repeat, which gave way to a run that ranks in a join. */
      medal_score?: number | null;
    };
    /** The run behind a daily score, as a replay without names. */
    daily_ghosts: Paid & { id: string; day: string; bytes: Bytes };
    /** An id that links may still hold, from before its row was joined into this player's. */
    daily_links: Paid & { id: string; day: string; player: string };
  }
}

type Row = Tables["daily_scores"];

const ID_CHARACTERS = 16;

/** The same for all of a player's runs of one day, so that a shared link outlives a better run. */
export const idOf = (day: string, player: string): string =>
  hash("sha256", day + player).slice(0, ID_CHARACTERS);

/** The id of the row that a link's id leads to now. */
export async function followLink(db: Db, id: string): Promise<string> {
  const link = await db.selectFrom("daily_links").selectAll().where("id", "=", id).executeTakeFirst();
  return link ? idOf(link.day, link.player) : id;
}

/** When a row's first and last attempts ended. One that ran past midnight stays within its own day. */
export function playsOf(row: Pick<Row, "day" | "at" | "first_at" | "last_at">): number[] {
  const start = Date.parse(row.day);
  return [row.first_at, row.last_at].map((time) =>
    Math.max(start, Math.min(Number(time ?? row.at) || 0, start + DAY_MS - 1)),
  );
}

function spanOf(rows: readonly Row[]): Pick<Row, "first_at" | "last_at"> {
  const plays = rows.flatMap(playsOf);
  return { first_at: Math.min(...plays), last_at: Math.max(...plays) };
}

export const medalScoreOf = ({ score, medal_score }: Pick<Row, "score" | "medal_score">): number =>
  Math.max(score, medal_score ?? 0);

export async function findGhost(db: Db, id: string): Promise<Uint8Array | null> {
  const row = await db.selectFrom("daily_ghosts").select("bytes").where("id", "=", id).executeTakeFirst();
  return row ? new Uint8Array(row.bytes) : null;
}

async function replaceGhost(trx: Db, { id, day, payer }: Row, bytes: Uint8Array | null): Promise<void> {
  await trx.deleteFrom("daily_ghosts").where("id", "=", id).execute();
  if (bytes && bytes.length <= DAILY_LIMITS.ghostBytes)
    await trx.insertInto("daily_ghosts").values({ id, day, bytes, payer }).execute();
}

/** Whether the board has this run as another player's. */
export async function isRepeat(db: Db, run: string, player: string): Promise<boolean> {
  const first = await db
    .selectFrom("daily_scores")
    .select("player")
    .where("run", "=", run)
    .executeTakeFirst();
  return first !== undefined && first.player !== player;
}

/** A repeated run never takes the place of one that ranks, and gives way to one that scores as much. */
async function keepIfBest(trx: Db, sent: Row, match: EndedMatch): Promise<void> {
  const { id, player, name, score, at, match_id } = sent;
  await setAside(trx, "daily_scores", { id }, IS_DAMAGED);
  const fingerprint = fingerprintOf(match);
  const repeated = Number(
    score === 0 || (fingerprint !== null && (await isRepeat(trx, fingerprint, player))),
  );
  const run = repeated ? null : fingerprint;
  // This makes the row if it is missing and locks it, so that no other node changes it meanwhile.
  const own = await trx
    .insertInto("daily_scores")
    .values({ ...sent, run, repeated })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ player }))
    .returningAll()
    .executeTakeFirstOrThrow();
  const wasRepeat = own.repeated ?? 0;
  const isBest =
    own.match_id === match_id ||
    (repeated <= wasRepeat && (score > own.score || (score === own.score && repeated < wasRepeat)));
  await trx
    .updateTable("daily_scores")
    .set({ ...spanOf([own, sent]), ...(isBest && { name, score, at, match_id, run, repeated }) })
    .where("id", "=", id)
    .execute();
  if (isBest && score > 0) await replaceGhost(trx, sent, ghostFileOf(match));
}

/** The scores that rank. An attempt that was played to its end and does not rank counts as 0, to keep a streak. */
function attemptsIn({ records, finished, people, results }: EndedMatch): EndedMatch["records"] {
  if (records.length > 0 || !finished) return records;
  return people.map((person) => ({ ...person, name: results[0]?.name ?? "", score: 0 }));
}

export async function addDailyScores(trx: Db, matches: readonly EndedMatch[]): Promise<void> {
  const runs = matches.flatMap((match) => {
    const day = rankedDayOf(match);
    if (!day) return [];
    return attemptsIn(match).map(({ player, name, score }) => {
      const row = { id: idOf(day, player), day, player, name, score, at: match.endedAt, match_id: match.id };
      return { row: { ...row, payer: match.payer }, match };
    });
  });
  // Nodes that lock rows in one order cannot deadlock.
  runs.sort((a, b) => a.row.id.localeCompare(b.row.id, "en"));
  for (const { row, match } of runs) await keepIfBest(trx, row, match);
}

/** A run that ranks comes before a repeat, and of equal scores the earlier. */
const byWorth = (a: Row, b: Row): number =>
  (a.repeated ?? 0) - (b.repeated ?? 0) || b.score - a.score || a.at - b.at;

/** Each day keeps the better run with its ghost, the better medal and the attempts of both. Links to either lead to it. */
export async function joinDays(trx: Db, from: string, to: string): Promise<void> {
  const { name } = await readProfile(trx, to);
  for (const player of [from, to]) await setAside(trx, "daily_scores", { player }, IS_DAMAGED);
  const rows = await trx.selectFrom("daily_scores").selectAll().where("player", "in", [from, to]).execute();
  for (const { id, day, payer } of rows.filter(({ player }) => player === from)) {
    const both = rows.filter((row) => row.day === day).sort(byWorth);
    const best = both[0] as Row;
    const joined = { ...best, ...spanOf(both), id: idOf(day, to), player: to, name: name ?? best.name };
    const ghost = await findGhost(trx, best.id);
    await trx.deleteFrom("daily_scores").where("id", "in", [id, joined.id]).execute();
    await trx
      .insertInto("daily_scores")
      .values({ ...joined, medal_score: Math.max(...both.map(medalScoreOf)) })
      .execute();
    await replaceGhost(trx, joined, ghost);
    await trx.insertInto("daily_links").values({ id, day, player: to, payer }).execute();
  }
  await trx.updateTable("daily_links").set({ player: to }).where("player", "=", from).execute();
}

/** Ghosts go with their scores. */
export async function eraseDays(trx: Db, player: string): Promise<void> {
  for (const table of ["daily_scores", "daily_links"] as const)
    await trx.deleteFrom(table).where("player", "=", player).execute();
}
