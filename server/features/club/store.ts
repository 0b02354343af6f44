// Adds entries to clubs, and keeps their totals equal to a count of all of them.

import { sql } from "kysely";
import type { Person } from "../../../shared/features/club/club.ts";
import { allIntact, intact } from "../../store/damage.ts";
import { type Db, inChunks } from "../../store/database.ts";
import type { Tables } from "../../store/tables.ts";
import { asEntry, asTotals } from "./rows.ts";
import type { Entry } from "./tables.ts";
import { byTime, count, type EveningTotals, noTotals, type Totals, underLeads } from "./totals.ts";

/** An entry that still has the ids of its room, and who each of those was. */
export interface Arrival {
  code: string;
  entry: Entry;
  /** `player` is a present key, or `null` if it is not known. */
  people: (Person & { player: string | null })[];
  payer?: string | null;
}

type PersonRow = Tables["club_people"];
type Counted = { code: string; totals: Totals; ended: EveningTotals[]; payer?: string | null };

/** With a full room in each, their people stay under both databases' limits on parameters. */
const ARRIVALS_PER_STATEMENT = 100;

const distinct = <T>(values: readonly T[]): T[] => [...new Set(values)];

/** Gives everyone a row with their latest name, and returns the arrivals with the ids of those rows in their entries. */
async function meetPeople(trx: Db, arrivals: readonly Arrival[]): Promise<Arrival[]> {
  const everyone = arrivals.flatMap(({ people }) => people);
  if (everyone.length === 0) return [...arrivals];
  const [ids, players] = [everyone.map(({ id }) => id), everyone.map(({ player }) => player)].map(distinct);
  const codes = distinct(arrivals.map(({ code }) => code));
  const all = trx.selectFrom("club_people").selectAll().where("code", "in", codes);
  const rows: PersonRow[] = await all
    .where("player", "in", players as string[])
    .union(all.where("id", "in", ids as string[]))
    .execute();

  const changed = new Set<PersonRow>();
  const meet = (code: string, at: number, { id, player, ...profile }: Arrival["people"][number]): string => {
    const own = rows.filter((row) => row.code === code);
    const withId = own.find((row) => row.id === id);
    let row = own.find((each) => player !== null && each.player === player) ?? withId;
    if (row?.joined_to) return row.joined_to;
    if (!row) {
      row = { code, id, player, joined_to: null, last_id: id, seen_at: at, hidden: 0, profile: "" };
      rows.push(row);
    }
    row.player ??= player;
    if (at >= row.seen_at) {
      // Someone who left before the end of a match has no look in it.
      const before = intact("club_people", row, (each) => JSON.parse(each.profile || "{}"));
      Object.assign(row, { last_id: id, seen_at: at, hidden: 0 });
      row.profile = JSON.stringify({ ...before, ...profile });
    }
    changed.add(row);
    return row.id;
  };
  const met = arrivals.map((arrival) => {
    const { code, entry, people } = arrival;
    const leads = new Map(people.map((person) => [person.id, meet(code, entry.at, person)]));
    return { ...arrival, entry: underLeads(entry, (id) => leads.get(id) ?? id) };
  });

  await inChunks([...changed], (chunk) =>
    trx
      .insertInto("club_people")
      .values(chunk)
      .onConflict((conflict) =>
        conflict.columns(["code", "id"]).doUpdateSet(({ ref }) => ({
          player: ref("excluded.player"),
          last_id: ref("excluded.last_id"),
          seen_at: ref("excluded.seen_at"),
          hidden: ref("excluded.hidden"),
          profile: ref("excluded.profile"),
        })),
      )
      .execute(),
  );
  return met;
}

/** Returns those that were not stored already, as they are now. */
async function insertEntries(trx: Db, arrivals: readonly Arrival[]): Promise<Arrival[]> {
  const stored = await trx
    .selectFrom("club_entries")
    .select(["code", "id"])
    .where("code", "in", distinct(arrivals.map(({ code }) => code)))
    .where("id", "in", distinct(arrivals.map(({ entry }) => entry.id)))
    .execute();
  const keys = new Set(stored.map(({ code, id }) => `${code} ${id}`));
  const isNew = ({ code, entry }: Arrival): boolean => keys.size < keys.add(`${code} ${entry.id}`).size;
  const added = await meetPeople(trx, arrivals.filter(isNew));
  const rows = added.map(({ code, entry, payer }) => {
    const { id, kind, at } = entry;
    return { code, id, kind, at, payer, entry: JSON.stringify(entry) };
  });
  await inChunks(rows, (chunk) => trx.insertInto("club_entries").values(chunk).execute());
  return added;
}

async function saveTotals(trx: Db, clubs: readonly Counted[]): Promise<void> {
  const rows = clubs.map(({ code, totals, payer = null }) => ({
    code,
    payer,
    evenings: totals.evening?.number ?? 0,
    played_at: totals.last?.at ?? 0,
    replays: JSON.stringify(distinct(totals.records.map(({ matchId }) => matchId))),
    totals: JSON.stringify(totals),
  }));
  await inChunks(rows, (chunk) =>
    trx
      .insertInto("clubs")
      .values(chunk)
      .onConflict((conflict) =>
        conflict.column("code").doUpdateSet(({ ref }) => ({
          payer: sql`coalesce(excluded.payer, clubs.payer)`,
          evenings: ref("excluded.evenings"),
          played_at: ref("excluded.played_at"),
          replays: ref("excluded.replays"),
          totals: ref("excluded.totals"),
        })),
      )
      .execute(),
  );
  const evenings = clubs.flatMap(({ code, ended }) =>
    ended.map((evening) => ({ code, number: evening.number, totals: JSON.stringify(evening) })),
  );
  await inChunks(evenings, (chunk) =>
    trx
      .insertInto("club_evenings")
      .values(chunk)
      .onConflict((conflict) =>
        conflict.columns(["code", "number"]).doUpdateSet({ totals: sql`excluded.totals` }),
      )
      .execute(),
  );
}

/** Counts all of a club's entries again. No other transaction may be adding to it. */
export async function recount(trx: Db, code: string, payer?: string | null): Promise<void> {
  const people = await trx
    .selectFrom("club_people")
    .select(["id", "joined_to"])
    .where("code", "=", code)
    .execute();
  const leads = new Map(people.map(({ id, joined_to }) => [id, joined_to ?? id]));
  const rows = await trx
    .selectFrom("club_entries")
    .select(["code", "id", "entry"])
    .where("code", "=", code)
    .execute();
  const entries = allIntact("club_entries", rows, (row) =>
    underLeads(asEntry(row), (id) => leads.get(id) ?? id),
  );
  const totals = noTotals();
  const ended = count(totals, entries, (id) => !leads.has(id));
  await trx.deleteFrom("club_evenings").where("code", "=", code).execute();
  await saveTotals(trx, [{ code, totals, ended, payer }]);
}

/**
 * An entry that is stored already is passed over. The caller holds the rooms' rows, and the players' lock.
 * It takes the same few statements for any number of rooms, but for those whose entries come out of order.
 */
export async function addEntries(trx: Db, arrivals: readonly Arrival[]): Promise<void> {
  const byRoom = new Map<string, Arrival[]>();
  for (let start = 0; start < arrivals.length; start += ARRIVALS_PER_STATEMENT)
    for (const added of await insertEntries(trx, arrivals.slice(start, start + ARRIVALS_PER_STATEMENT)))
      byRoom.set(added.code, [...(byRoom.get(added.code) ?? []), added]);

  await inChunks([...byRoom], async (rooms) => {
    const codes = rooms.map(([code]) => code);
    const rows = await trx
      .selectFrom("clubs")
      .select(["code", "totals"])
      .where("code", "in", codes)
      .execute();
    const counted: Counted[] = [];
    for (const [code, added] of rooms) {
      const row = rows.find((each) => each.code === code);
      const totals = row ? intact("clubs", row, asTotals) : noTotals();
      const entries = added.map(({ entry }) => entry);
      const { payer } = added.at(-1) as Arrival;
      const last = totals?.last;
      if (!totals || (last && entries.some((entry) => byTime(entry, last) < 0)))
        await recount(trx, code, payer);
      else counted.push({ code, totals, ended: count(totals, entries), payer });
    }
    await saveTotals(trx, counted);
  });
}
