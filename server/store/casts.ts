// Who is who in finished matches, and in features' records. It is kept so that erasing a player takes their name out of
// each, and nobody else's.

import { setImmediate as yieldToOthers } from "node:timers/promises";
import { REPLACEMENT_NAME } from "../../shared/friendly-names.ts";
import { renameSnake } from "../../shared/replay/cast.ts";
import { writeReplay } from "../../shared/replay/file-format.ts";
import { readReplay } from "../../shared/replay/read-file.ts";
import { intact } from "./damage.ts";
import { type Database, type Db, inChunks } from "./database.ts";
import type { Store } from "./feature.ts";
import { ERASED, presentKeys } from "./player-keys.ts";
import { asResults } from "./records.ts";
import type { Cast, CastRow, CastTable } from "./who-played.ts";

const PAGE_ROWS = 100;

async function unnameInMatch(
  trx: Db,
  { lockRows }: Database,
  { record, id, result }: CastRow,
): Promise<void> {
  const match = await trx
    .selectFrom("matches")
    .select(["id", "results"])
    .where("id", "=", record)
    .modifyEnd(lockRows)
    .executeTakeFirst();
  const results = (match && intact("matches", match, asResults))?.map((each, index) =>
    index === result ? { ...each, name: REPLACEMENT_NAME } : each,
  );
  if (results)
    await trx
      .updateTable("matches")
      .set({ results: JSON.stringify(results) })
      .where("id", "=", record)
      .execute();

  const file = await trx
    .selectFrom("replays")
    .selectAll()
    .where("match_id", "=", record)
    .modifyEnd(lockRows)
    .executeTakeFirst();
  const bytes =
    file &&
    intact("replays", file, () => {
      const replay = readReplay(new Uint8Array(file.bytes));
      return writeReplay({ ...replay, log: renameSnake(replay.log, id, REPLACEMENT_NAME) });
    });
  if (bytes) await trx.updateTable("replays").set({ bytes }).where("match_id", "=", record).execute();
}

const castsOf = ({ features }: Store): Cast[] => [
  { table: "match_casts", unname: unnameInMatch },
  ...features.flatMap(({ cast }) => cast ?? []),
];

/** Stores them under their players' present keys. The transaction must share the lock on players. */
export async function addCast(trx: Db, table: CastTable, rows: readonly CastRow[]): Promise<void> {
  const present = await presentKeys(
    trx,
    rows.map(({ player }) => player),
  );
  await inChunks(rows, (chunk) =>
    trx
      .insertInto(table)
      .values(chunk.map((row) => ({ ...row, player: present.get(row.player) ?? ERASED })))
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

/** With `ERASED`, it leaves the names for `finishErasures`. */
export async function recast(trx: Db, store: Store, from: string, to: string): Promise<void> {
  for (const { table } of castsOf(store))
    await trx.updateTable(table).set({ player: to }).where("player", "=", from).execute();
}

/** Takes erased players' names out of their records, one in each transaction, until none is left or the time is up. */
export async function finishErasures(store: Store, limitMs = Infinity): Promise<void> {
  const endsAt = performance.now() + limitMs;
  for (const { table, unname } of castsOf(store)) {
    const next = store.db.selectFrom(table).selectAll().where("player", "=", ERASED).limit(PAGE_ROWS);
    for (let rows = await next.execute(); rows.length > 0; rows = await next.execute())
      for (const row of rows) {
        if (performance.now() > endsAt) return;
        await store.write(async (trx) => {
          await unname(trx, store, row);
          await trx.deleteFrom(table).where("record", "=", row.record).where("id", "=", row.id).execute();
        });
        await yieldToOthers();
      }
  }
}
