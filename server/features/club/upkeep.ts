// Keeps clubs within their bounds, and mends damaged totals. A club's rows go when its room does.

import { sql } from "kysely";
import { writeForPlayers } from "../../players/records.ts";
import { allIntact, isDamage } from "../../store/damage.ts";
import { type Database, type Db, inChunks } from "../../store/database.ts";
import { evict, type Shelf } from "../../store/eviction.ts";
import type { Store } from "../../store/feature.ts";
import { ensureAdopted } from "../../store/older-rooms.ts";
import { asEntry } from "./rows.ts";
import { recount } from "./store.ts";
import type { EarlierResult, Entry } from "./tables.ts";
import { byTime, TOTALS_LIMITS, underLeads } from "./totals.ts";

/** One club's bound is that of its entries, and so of the work of counting them again. */
export const KEPT_CLUBS = { bytes: 512 * 2 ** 20, bytesEach: 8 * 2 ** 20 };

/** A full club is cut to this share of its bound, so that it is not counted again after every match. */
const CUT_TO = 0.9;

const bytesIn = (table: string, column: string) =>
  sql`coalesce((select sum(100 + octet_length(${sql.ref(column)})) from ${sql.table(table)} as own where own.code = clubs.code), 0)`;

const CLUB_BYTES = sql`octet_length(clubs.totals) + ${bytesIn("club_entries", "entry")}
  + ${bytesIn("club_evenings", "totals")} + ${bytesIn("club_people", "profile")}`;

/** Those that have met least often go first, since evenings cannot be made in a hurry. */
const CLUBS: Shelf = {
  table: "clubs",
  parts: ["club_entries", "club_evenings", "club_people"],
  order: sql`evenings, played_at`,
  removable: sql`not exists (select 1 from rooms where rooms.code = clubs.code and owner is not null)`,
};

/** Takes the locks that a room's own write has. It does nothing if the room has gone. */
export function changeClub(
  database: Database,
  code: string,
  work: (trx: Db) => Promise<void>,
): Promise<void> {
  return writeForPlayers(database, async (trx) => {
    const room = trx.selectFrom("rooms").select("code").where("code", "=", code);
    if (await room.modifyEnd(database.lockRows).executeTakeFirst()) await work(trx);
  });
}

/** Makes a query wait for all that an older release kept, and count the club again if it finds the totals damaged. */
export function whenWhole<Args extends [{ code: string }, ...unknown[]], Answer>(
  query: (database: Database, ...args: Args) => Promise<Answer>,
): (store: Store, ...args: Args) => Promise<Answer> {
  return async (store, ...args) => {
    const [{ code }] = args;
    await ensureAdopted(store, code);
    return query(store, ...args).catch(async (error) => {
      if (!isDamage(error)) throw error;
      await changeClub(store, code, (trx) => recount(trx, code));
      return query(store, ...args);
    });
  };
}

function asEarlier(entry: Entry): EarlierResult[] {
  if (entry.kind === "match")
    return entry.results.map(({ id, won }) => ({ id, played: 1, won: Number(won) }));
  if (entry.kind === "cup") return entry.winners.map((id) => ({ id, played: 0, won: 0, cups: 1 }));
  return entry.kind === "earlier" ? entry.results : [];
}

/** One entry with the matches, wins and cups of those who played most in these. */
function summaryOf(entries: readonly Entry[], { id, at }: Entry): Entry {
  const totals = new Map<string, Required<EarlierResult>>();
  for (const { id, played, won, cups = 0 } of entries.flatMap(asEarlier)) {
    const sum = totals.get(id) ?? { played: 0, won: 0, cups: 0 };
    totals.set(id, { id, played: sum.played + played, won: sum.won + won, cups: sum.cups + cups });
  }
  const results = [...totals.values()].sort((a, b) => b.played - a.played).slice(0, TOTALS_LIMITS.people);
  return { kind: "earlier", id, at, results };
}

/** Puts a summary in the place of a club's oldest entries, and forgets the people whom no entry names any more. */
async function cutClub(trx: Db, code: string, bytes: number): Promise<void> {
  const people = await trx.selectFrom("club_people").selectAll().where("code", "=", code).execute();
  const leads = new Map(people.map(({ id, joined_to }) => [id, joined_to ?? id]));
  const leadOf = (id: string): string => leads.get(id) ?? id;
  const rows = await trx.selectFrom("club_entries").selectAll().where("code", "=", code).execute();
  let left = bytes;
  const old = rows
    .sort((a, b) => byTime(b, a))
    .filter(({ entry }) => {
      left -= entry.length;
      return left < 0;
    });
  const read = (some: typeof rows): Entry[] =>
    allIntact("club_entries", some, (row) => underLeads(asEntry(row), leadOf));
  const [gone, kept] = [read(old), read(rows.slice(0, rows.length - old.length))];
  const oldIds = old.map(({ id }) => id);
  await inChunks(oldIds, (ids) =>
    trx.deleteFrom("club_entries").where("code", "=", code).where("id", "in", ids).execute(),
  );
  if (gone[0]) {
    const summary = summaryOf(gone, gone[0]);
    const { id, kind, at } = summary;
    await trx
      .insertInto("club_entries")
      .values({ code, id, kind, at, entry: JSON.stringify(summary) })
      .execute();
    kept.push(summary);
  }
  const named = new Set(kept.flatMap(asEarlier).map(({ id }) => id));
  const strangers = [...leads.keys()].filter((id) => !named.has(leadOf(id)));
  await inChunks(strangers, (ids) =>
    trx.deleteFrom("club_people").where("code", "=", code).where("id", "in", ids).execute(),
  );
  await recount(trx, code);
}

export async function pruneClubs(database: Database): Promise<void> {
  const full = await database.db
    .selectFrom("club_entries")
    .select("code")
    .groupBy("code")
    .having(sql`sum(octet_length(entry))`, ">", KEPT_CLUBS.bytesEach)
    .execute();
  for (const { code } of full)
    await changeClub(database, code, (trx) => cutClub(trx, code, CUT_TO * KEPT_CLUBS.bytesEach));
  await evict(database, CLUBS, KEPT_CLUBS.bytes, CLUB_BYTES);
}
