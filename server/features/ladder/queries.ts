// Each player's stars on the ladder, in one row that holds no name.

import { sql } from "kysely";
import { z } from "zod";
import { earnedHats } from "../../../shared/features/hats/hats.ts";
import { countStars, type LadderRecord, type Progress } from "../../../shared/features/ladder/progress.ts";
import { DAY_MS } from "../../lib/time.ts";
import { damagedRecord, intact } from "../../store/damage.ts";
import { type Database, type Db, inChunks } from "../../store/database.ts";
import { evict, removeWhere, type Shelf } from "../../store/eviction.ts";
import type { StoredFeature } from "../../store/feature.ts";
import { anObject, checked } from "../../store/records.ts";
import type { EndedMatch } from "../../store/room-write.ts";
import { setAside } from "../../store/set-aside.ts";
import type { Paid, Tables } from "../../store/tables.ts";
import { countMedals } from "../daily/queries.ts";
import { attemptsIn, EMPTY_RECORD, joinRecords, withAttempt } from "./attempts.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    /** `record` is a `LadderRecord`, and `stars` the number of stars in it. */
    progress: Paid & { player: string; stars: number; used_at: number; record: string };
  }
}

/** The most players whose stars are kept. */
export const KEPT_PLAYERS = 100_000;

const flags = z.array(z.boolean());
const RECORD_SHAPE = z.object({
  stages: z.record(z.string(), z.object({ stars: flags, attempts: z.number() })),
  lastAttempt: z.object({ feats: anObject, newStars: flags }).nullable(),
});

const asProgress = ({ record }: { record: string }): LadderRecord =>
  checked(RECORD_SHAPE, JSON.parse(record));

function rowOf(player: string, record: LadderRecord, now: number): Tables["progress"] {
  return { player, stars: countStars(record.stages), used_at: now, record: JSON.stringify(record) };
}

/** `payers` has each player to change, and who pays for their row if it is new. */
async function changeRecords(
  trx: Db,
  payers: ReadonlyMap<string, string | undefined>,
  now: number,
  change: (record: LadderRecord, player: string) => LadderRecord,
): Promise<void> {
  // Nodes that lock rows in one order cannot deadlock.
  await inChunks([...payers.keys()].sort(), async (chunk) => {
    // This makes the rows that are missing and locks them all, so that no other node changes one meanwhile.
    const rows = await trx
      .insertInto("progress")
      .values(chunk.map((player) => ({ ...rowOf(player, EMPTY_RECORD, now), payer: payers.get(player) })))
      .onConflict((conflict) => conflict.column("player").doUpdateSet({ used_at: now }))
      .returning(["player", "record"])
      .execute();
    const changed: Tables["progress"][] = [];
    for (const row of rows) {
      const { player } = row;
      const record = intact("progress", row, asProgress);
      if (!record) await setAside(trx, "progress", { player });
      changed.push(rowOf(player, change(record ?? EMPTY_RECORD, player), now));
    }
    await trx
      .insertInto("progress")
      .values(changed)
      .onConflict((conflict) =>
        conflict.column("player").doUpdateSet({ stars: sql`excluded.stars`, record: sql`excluded.record` }),
      )
      .execute();
  });
}

function addAttempts(trx: Db, matches: readonly EndedMatch[]): Promise<void> {
  const attempts = matches.flatMap((match) =>
    attemptsIn(match).map((one) => ({ ...one, payer: match.payer })),
  );
  const payers = new Map(attempts.map(({ player, payer }) => [player, payer]));
  return changeRecords(trx, payers, matches.at(-1)?.endedAt ?? 0, (record, player) =>
    attempts.filter((attempt) => attempt.player === player).reduce(withAttempt, record),
  );
}

function findRow(db: Db, player: string): Promise<Tables["progress"] | undefined> {
  return db.selectFrom("progress").selectAll().where("player", "=", player).executeTakeFirst();
}

/** Reading counts as use, so someone who only wears their hat keeps it. */
async function readProgress(database: Database, player: string, now: number): Promise<Progress> {
  const row = await findRow(database.db, player);
  const record = row ? intact("progress", row, asProgress) : EMPTY_RECORD;
  if (!record) {
    // Left in place, it would shut its player out of the ladder for good.
    await database.write((trx) => setAside(trx, "progress", { player }));
    throw damagedRecord();
  }
  if (row && now - row.used_at > DAY_MS)
    await database.write((trx) =>
      trx.updateTable("progress").set({ used_at: now }).where("player", "=", player).execute(),
    );
  return { ...record, stars: countStars(record.stages), medals: await countMedals(database.db, player) };
}

async function joinProgress(trx: Db, from: string, to: string): Promise<void> {
  const row = await findRow(trx, from);
  if (!row) return;
  const brought = intact("progress", row, asProgress);
  if (!brought) return setAside(trx, "progress", { player: from });
  await eraseStars(trx, from);
  const payers = new Map([[to, row.payer ?? undefined]]);
  await changeRecords(trx, payers, Date.now(), (own) => joinRecords(own, brought));
}

async function eraseStars(trx: Db, player: string): Promise<void> {
  await trx.deleteFrom("progress").where("player", "=", player).execute();
}

const eraseProgress = ({ write }: Database, player: string): Promise<void> =>
  write((trx) => eraseStars(trx, player));

async function describeProgress(db: Db, player: string): Promise<Record<string, unknown>> {
  const row = await findRow(db, player);
  const record = (row && intact("progress", row, asProgress)) ?? EMPTY_RECORD;
  const stars = countStars(record.stages);
  return { ...record, stars, hats: earnedHats({ stars, medals: await countMedals(db, player) }) };
}

async function pruneProgress(database: Database, _now: number, unusedSince: number): Promise<void> {
  const progress: Shelf = { table: "progress", order: sql`stars, used_at` };
  await removeWhere(database, progress, sql`used_at < ${unusedSince}`);
  await evict(database, progress, KEPT_PLAYERS);
}

const QUERIES = { readProgress, eraseProgress };

declare module "../../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedLadder: StoredFeature = {
  queries: QUERIES,
  addMatches: addAttempts,
  joinPlayers: joinProgress,
  erasePlayer: eraseStars,
  describePlayer: describeProgress,
  playersIn: ["progress"],
  prune: pruneProgress,
};
