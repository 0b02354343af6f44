// Boards hold each player's best, kept up as matches end, so reading one costs the same however much was played.

import { setImmediate as yieldToOthers } from "node:timers/promises";
import { type SelectQueryBuilder, sql } from "kysely";
import { z } from "zod";
import {
  type Company,
  PERIODS,
  type Period,
  type Score,
  type ScoreBoard,
} from "../../../shared/protocol/records.ts";
import type { PresetId } from "../../../shared/rules/presets.ts";
import { DAY_MS } from "../../lib/time.ts";
import { readProfile } from "../../players/profiles.ts";
import type { BoardId } from "../../rooms/match/spec.ts";
import { allIntact } from "../../store/damage.ts";
import { type Database, type Db, inChunks } from "../../store/database.ts";
import { evict, removeWhere, type Shelf } from "../../store/eviction.ts";
import type { StoredFeature } from "../../store/feature.ts";
import { checked, named } from "../../store/records.ts";
import { hidingRemoved } from "../../store/renaming.ts";
import type { EndedMatch, Verdict } from "../../store/room-write.ts";
import { setAside } from "../../store/set-aside.ts";
import { keyValues, type Paid, PRIMARY_KEYS, type Tables } from "../../store/tables.ts";
import { boardName } from "./board-names.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    /** One row for each player on each board. */
    scores: Paid & {
      /** A `boardName`. */
      preset: string;
      tick_ms: number;
      company: Company;
      period: Period;
      /** When the board's day or week began; 0 for all time. */
      since: number;
      /** The player's key. */
      player: string;
      name: string;
      score: number;
      at: number;
      match_id: string | null;
    };
  }
}

const BOARD = ["preset", "tick_ms", "company", "period", "since"] as const;
type Board = Pick<Tables["scores"], (typeof BOARD)[number]>;

export const SCORE_LIMITS = {
  /** The top of each board, whose replays are kept. */
  shown: 50,
  /** Personal bests, over all boards. */
  kept: 2_000_000,
};

// SQLite lets any column hold any kind of value.
const SCORE_SHAPE = named.extend({ score: z.number(), at: z.number() });

/** SQLite sorts text above every number, so a damaged score would count as ahead of all others, and never be bettered. */
export const IS_DAMAGED = sql<boolean>`score > ${sql.lit(Number.MAX_SAFE_INTEGER)}`;
export const IS_WHOLE = sql<boolean>`score <= ${sql.lit(Number.MAX_SAFE_INTEGER)}`;

export const asScore = <Row>(row: Row): Row => checked(SCORE_SHAPE, row);

interface ScoreQuery {
  preset: PresetId;
  tickMs: number;
  period: Period;
  companies: readonly Company[];
  /** The asker's key. */
  player: string | null;
  now: number;
}

const FIRST_MONDAY_MS = 4 * DAY_MS;

/** Days and weeks are UTC's, so that every node and player means the same one. */
function startOf(period: Period, time: number): number {
  if (period === "all") return 0;
  return time - (period === "today" ? time % DAY_MS : (time - FIRST_MONDAY_MS) % (7 * DAY_MS));
}

/** A board's rows, best first. Equal scores share a rank, and the earlier is listed first. */
function ranking(db: Db, board: Board): SelectQueryBuilder<Tables, "scores", object> {
  return db
    .selectFrom("scores")
    .where((eb) => eb.and(board))
    .orderBy("score", "desc")
    .orderBy("at")
    .orderBy("player");
}

/** The top of a board, best first, with each row's rank. */
export const withRanks = <Row extends { score: number }>(top: readonly Row[]): (Row & { rank: number })[] =>
  top.map((row) => ({ ...row, rank: 1 + top.findIndex(({ score }) => score === row.score) }));

/** Each board is found by one look in the index; `distinct` would read every score. */
async function* boardsOf(db: Db): AsyncGenerator<Board> {
  const inOrder = BOARD.reduce(
    (query, column) => query.orderBy(column),
    db.selectFrom("scores").select(BOARD).limit(1),
  );
  let board = await inOrder.executeTakeFirst();
  while (board) {
    yield board;
    const last = sql.join(Object.values(board));
    board = await inOrder
      .where(sql<boolean>`(${sql.join(BOARD.map(sql.ref))}) > (${last})`)
      .executeTakeFirst();
  }
}

/** The board that a ranked match counts for in one period. */
function boardOf({ board, settings, company }: EndedMatch, period: Period, time: number): Board {
  const { preset, tickMs } = board as BoardId;
  const since = startOf(period, time);
  return { preset: boardName(preset, settings), tick_ms: tickMs, company, period, since };
}

async function addScores(trx: Db, matches: readonly EndedMatch[]): Promise<void> {
  const best = new Map<string, Tables["scores"]>();
  for (const match of matches.filter(({ board, records }) => board && records.length > 0)) {
    for (const period of PERIODS) {
      const board = boardOf(match, period, match.endedAt);
      const { id: match_id, endedAt: at, payer } = match;
      for (const { player, name, score } of match.records) {
        const row = { ...board, player, name, score, at, match_id, payer };
        const key = keyValues("scores", row).join();
        if (row.score > (best.get(key)?.score ?? -1)) best.set(key, row);
      }
    }
  }
  // PostgreSQL refuses a key twice in a statement, and nodes that lock rows in one order cannot deadlock.
  const rows = [...best.keys()].sort().map((key) => best.get(key) as Tables["scores"]);
  await keepBests(trx, rows);
}

/** Each row takes the place of its player's on its board, if it is better. */
async function keepBests(trx: Db, rows: readonly Tables["scores"][]): Promise<void> {
  const boards = new Map(rows.map((row) => [BOARD.map((column) => row[column]).join(), row]));
  for (const { preset, tick_ms, company, period, since } of boards.values())
    await setAside(trx, "scores", { preset, tick_ms, company, period, since }, IS_DAMAGED);
  await inChunks(rows, (chunk) =>
    trx
      .insertInto("scores")
      .values(chunk)
      .onConflict((conflict) =>
        conflict
          .columns(PRIMARY_KEYS.scores)
          .doUpdateSet(({ ref }) => ({
            name: ref("excluded.name"),
            score: ref("excluded.score"),
            at: ref("excluded.at"),
            match_id: ref("excluded.match_id"),
          }))
          .whereRef("excluded.score", ">", "scores.score"),
      )
      .execute(),
  );
}

/** Each board keeps the better score of the two, or the earlier of equal ones. */
async function joinScores(trx: Db, from: string, to: string): Promise<void> {
  const { name } = await readProfile(trx, to);
  for (const player of [from, to]) await setAside(trx, "scores", { player }, IS_DAMAGED);
  const rows = await trx.deleteFrom("scores").where("player", "in", [from, to]).returningAll().execute();
  rows.sort((a, b) => a.score - b.score || b.at - a.at);
  const joined = rows.map((row) =>
    row.player === to ? row : { ...row, player: to, name: name ?? row.name },
  );
  const bests = new Map(joined.map((row) => [keyValues("scores", row).join(), row]));
  await keepBests(trx, [...bests.values()]);
}

async function eraseScores(trx: Db, player: string): Promise<void> {
  await trx.deleteFrom("scores").where("player", "=", player).execute();
}

async function describeScores(db: Db, player: string): Promise<Record<string, unknown>> {
  const rows = await db
    .selectFrom("scores")
    .select(["preset as board", "tick_ms as tickMs", "company", "period", "name", "score", "at"])
    .where("player", "=", player)
    .orderBy("at", "desc")
    .execute();
  return { scores: rows };
}

/** Rows as a board shows them. */
async function shown(rows: SelectQueryBuilder<Tables, "scores", object>): Promise<Omit<Score, "rank">[]> {
  return allIntact("scores", await rows.selectAll().execute(), (row) => {
    const { name, score, match_id: matchId, company, at } = asScore(row);
    return { name, score, matchId, company, at };
  });
}

async function ownBest(db: Db, board: Board, player: string): Promise<Score[]> {
  const [own] = await shown(db.selectFrom("scores").where((eb) => eb.and({ ...board, player })));
  if (!own) return [];
  const { count } = await ranking(db, board)
    .clearOrderBy()
    .where("score", ">", own.score)
    .where(IS_WHOLE)
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .executeTakeFirstOrThrow();
  return [{ ...own, rank: count + 1 }];
}

async function readBests({ db }: Database, match: EndedMatch): Promise<Verdict> {
  if (!match.board) return {};
  const board = boardOf(match, "all", 0);
  const bests: Verdict["bests"] = {};
  for (const { id, player } of match.records) {
    for (const { score, rank, matchId } of await ownBest(db, board, player))
      bests[id] = { score, rank, isNew: matchId === match.id };
  }
  return { bests };
}

async function readScores({ db }: Database, query: ScoreQuery): Promise<ScoreBoard> {
  const { preset, tickMs, period, companies, player, now } = query;
  const answer: ScoreBoard = { scores: [], own: [] };
  const since = startOf(period, now);
  for (const company of companies) {
    const board = { preset: boardName(preset), tick_ms: tickMs, company, period, since };
    const top = await shown(ranking(db, board).limit(SCORE_LIMITS.shown));
    answer.scores.push(...withRanks(top));
    if (player) answer.own.push(...(await ownBest(db, board, player)));
  }
  answer.scores.sort((a, b) => b.score - a.score || a.at - b.at);
  return answer;
}

/** A day's or a week's board goes once it is over. */
async function pruneScores(database: Database, now: number): Promise<void> {
  const scores: Shelf = { table: "scores", order: sql`score, at` };
  for await (const board of boardsOf(database.db)) {
    const isOnBoard = sql`(${sql.join(BOARD.map(sql.ref))}) = (${sql.join(BOARD.map((name) => board[name]))})`;
    if (board.since < startOf(board.period, now)) await removeWhere(database, scores, isOnBoard);
    await yieldToOthers();
  }
  await evict(database, scores, SCORE_LIMITS.kept);
}

async function shownMatches({ db }: Database): Promise<(string | null)[]> {
  const ids: (string | null)[] = [];
  for await (const board of boardsOf(db)) {
    const top = await ranking(db, board).select("match_id").limit(SCORE_LIMITS.shown).execute();
    ids.push(...top.map(({ match_id }) => match_id));
    await yieldToOthers();
  }
  return ids;
}

const QUERIES = { readScores: hidingRemoved(readScores) };

declare module "../../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedScores: StoredFeature = {
  queries: QUERIES,
  addMatches: addScores,
  judge: readBests,
  prune: pruneScores,
  keptMatches: shownMatches,
  joinPlayers: joinScores,
  erasePlayer: eraseScores,
  describePlayer: describeScores,
  playersIn: ["scores"],
  board: "scores",
};
