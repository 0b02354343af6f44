// Finished cups, each as one record.
import { sql } from "kysely";
import { z } from "zod";
import type { CupRecord, CupRow } from "../../../shared/features/cup/cup.ts";
import { writeForPlayers } from "../../players/records.ts";
import { addCast } from "../../store/casts.ts";
import { allIntact, intact, required } from "../../store/damage.ts";
import { type Database, type Db, inChunks } from "../../store/database.ts";
import { evict, removeWhere, type Shelf } from "../../store/eviction.ts";
import type { Store, StoredFeature } from "../../store/feature.ts";
import { anObject, checked, named, people } from "../../store/records.ts";
import { hidingRemoved } from "../../store/renaming.ts";
import type { PaidRecord } from "../../store/room-write.ts";
import type { Paid } from "../../store/tables.ts";
import type { CastRow, OlderRoom } from "../../store/who-played.ts";
import { asCreators, withoutName } from "./cast.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    /** `record` is a `CupRecord`. */
    cups: Paid & { id: string; ended_at: number; record: string };
    cup_casts: CastRow;
  }
}

export const KEPT_CUPS = { count: 20_000, bytes: 256 * 2 ** 20 };

const CUPS_PER_PAGE = 200;

const CUP_SHAPE = named.extend({
  id: z.string(),
  table: people,
  games: z.array(z.object({ results: z.array(anObject) })),
});

/** A cup that was stored without places had no shared ones. */
const withPlace = (row: CupRow, index: number): CupRow =>
  row.place ? row : { ...row, place: index + 1, placeBefore: index + 1 };

function asCup({ record }: { record: string }): CupRecord {
  const cup: CupRecord = checked(CUP_SHAPE, JSON.parse(record));
  return { ...cup, table: cup.table.map(withPlace) };
}

async function addCups(trx: Db, records: readonly PaidRecord[]): Promise<void> {
  const cups = records.filter(({ feature }) => feature === "cup");
  const rows = cups.map(({ data, payer }) => {
    const { id, endedAt } = data as CupRecord;
    return { id, payer, ended_at: endedAt, record: JSON.stringify(data) };
  });
  await inChunks(rows, (chunk) =>
    trx
      .insertInto("cups")
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
  const casts = cups.flatMap(({ data, cast = [] }) =>
    cast.map((each) => ({ ...each, record: (data as CupRecord).id })),
  );
  await addCast(trx, "cup_casts", casts);
}

async function unname(trx: Db, { lockRows }: Database, { record, id }: CastRow): Promise<void> {
  const find = trx.selectFrom("cups").select(["id", "record"]).where("id", "=", record);
  const row = await find.modifyEnd(lockRows).executeTakeFirst();
  const cup = row && intact("cups", row, asCup);
  if (!cup) return;
  const unnamed = JSON.stringify(withoutName(cup, id));
  await trx.updateTable("cups").set({ record: unnamed }).where("id", "=", record).execute();
}

/** A cup does not name its room. The room lists its latest, and an earlier one is known by its matches. */
export async function cupsOf(db: Db, { room, matches }: OlderRoom): Promise<CupRecord[]> {
  const { champions = [] } = room.info;
  if (champions.length === 0) return [];
  const all = db.selectFrom("cups").select(["id", "record"]);
  const listed = champions.map(({ cupId }) => cupId);
  const cups = allIntact("cups", await all.where("id", "in", listed).execute(), asCup);
  const played = new Set<string | null>(matches.map(({ id }) => id));
  const earlier = all
    .where("ended_at", ">=", matches[0]?.endedAt ?? Number.MAX_SAFE_INTEGER)
    .where("ended_at", "<=", Math.min(...champions.map(({ at }) => at)))
    .where("id", "not in", listed)
    .orderBy("id")
    .limit(CUPS_PER_PAGE);
  for (let rows = await earlier.execute(); rows.length > 0; ) {
    const page = allIntact("cups", rows, asCup);
    cups.push(...page.filter(({ games }) => games.some(({ matchId }) => played.has(matchId))));
    rows = await earlier.where("id", ">", rows.at(-1)?.id ?? "").execute();
  }
  return cups;
}

async function castOlderCups(store: Store, older: OlderRoom): Promise<void> {
  const { room, players } = older;
  const hosts = [...room.seats, ...(room.visitors ?? [])].filter(({ showedHostToken }) => showedHostToken);
  const creators = asCreators([...hosts.map(({ identity }) => identity), room.creator ?? []].flat());
  const cast = (await cupsOf(store.db, older)).flatMap(({ id: record, table }) => {
    const known = table.flatMap(({ id }) =>
      players.has(id) ? { id, player: players.get(id) as string } : [],
    );
    return [...known, ...creators].map((each) => ({ ...each, record }));
  });
  if (cast.length > 0) await writeForPlayers(store, (trx) => addCast(trx, "cup_casts", cast));
}

async function readCup({ db }: Database, id: string): Promise<CupRecord | null> {
  const row = await db.selectFrom("cups").select(["id", "record"]).where("id", "=", id).executeTakeFirst();
  return row ? required("cups", row, asCup) : null;
}

async function pruneCups(database: Database, _now: number, unusedSince: number): Promise<void> {
  const cups: Shelf = { table: "cups", order: sql`ended_at` };
  await removeWhere(database, cups, sql`ended_at < ${unusedSince}`);
  await evict(database, cups, KEPT_CUPS.count);
  await evict(database, cups, KEPT_CUPS.bytes, sql`octet_length(record)`);
}

const QUERIES = { readCup: hidingRemoved(readCup) };

declare module "../../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedCups: StoredFeature = {
  queries: QUERIES,
  addRecords: addCups,
  adoptRoom: castOlderCups,
  cast: { table: "cup_casts", unname },
  prune: pruneCups,
  namesIn: { table: "cups", column: "record" },
};
