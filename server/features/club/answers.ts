// Reads a club for its routes. No answer reads more than a page of rows, however long the history is.

import type {
  Club,
  ClubMatch,
  ClubRecord,
  Evening,
  EveningsPage,
  HeadToHead,
  MatchesPage,
  Person,
  Race,
} from "../../../shared/features/club/club.ts";
import { EVENING_GAP_MS } from "../../../shared/features/club/club.ts";
import { allIntact, required } from "../../store/damage.ts";
import type { Database, Db } from "../../store/database.ts";
import { type Lookup, lookUp, type Seated } from "./lookup.ts";
import { asEntry, asEvening, asTotals } from "./rows.ts";
import type { MatchEntry } from "./tables.ts";
import {
  type EveningTotals,
  type HeldRecord,
  noTotals,
  type RankedTally,
  ranked,
  type Totals,
  underLeads,
} from "./totals.ts";

const PAGE_LIMITS = { evenings: 8, matches: 50, raceLines: 8 } as const;

/** The rows of those who are shown, each with their name and look. */
function named<Row extends { id: string }>({ personOf }: Lookup, rows: readonly Row[]): (Row & Person)[] {
  return rows.flatMap((row) => {
    const person = personOf(row.id);
    return person ? { ...row, ...person } : [];
  });
}

function recordsOf({ personOf, hasReplay }: Lookup, records: readonly HeldRecord[]): ClubRecord[] {
  return records.flatMap((record) => {
    const holder = personOf(record.holder);
    return holder ? { ...record, holder, hasReplay: hasReplay(record.matchId) } : [];
  });
}

function matchOf(lookup: Lookup, match: MatchEntry): ClubMatch {
  const { id, at, preset, houseRules, results } = underLeads(match, lookup.leadOf);
  const rows = results.map(({ id, place, score, won, team }) => ({ id, place, score, won, team }));
  return { id, at, preset, houseRules, hasReplay: lookup.hasReplay(id), results: named(lookup, rows) };
}

function eveningOf(lookup: Lookup, evening: EveningTotals): Evening {
  return {
    ...evening,
    table: named(lookup, ranked(evening.table)),
    cups: evening.cups.map(({ id, at, winners }) => ({
      id,
      at,
      hasPage: lookup.hasCupPage(id),
      winners: winners.flatMap((winner) => lookup.personOf(winner) ?? []),
    })),
    records: recordsOf(lookup, evening.records),
  };
}

function headToHeadOf({ personOf }: Lookup, { people }: Totals): HeadToHead[] {
  const ids = Object.keys(people).filter(personOf);
  return ids.flatMap((a, index) =>
    ids.slice(index + 1).flatMap((b): HeadToHead | [] => {
      const [ours, theirs] = [people[a]?.against[b], people[b]?.against[a]];
      if (!ours || !theirs) return [];
      const shownId = (id: string): string => (personOf(id) as Person).id;
      return { ids: [shownId(a), shownId(b)], ahead: [ours[0], theirs[0]], level: ours[1] };
    }),
  );
}

/** Counted back from the present table, since a long season's first evenings are not in the race. */
function raceOf(lookup: Lookup, { race }: Totals["season"], table: readonly RankedTally[]): Race {
  const lines = table.slice(0, PAGE_LIMITS.raceLines).map(({ id, points: now }) => {
    const gains = race.map((step) => step.gains[id] ?? 0);
    let sum = gains.reduce((left, gain) => left - gain, now);
    const points = gains.map((gain) => {
      sum += gain;
      return sum;
    });
    return { id, points };
  });
  return { evenings: race.map(({ number, at }) => ({ number, at })), lines: named(lookup, lines) };
}

const hasWon = ({ place, points, cups, won }: RankedTally): boolean => place === 1 && points + cups + won > 0;

async function readTotals(db: Db, code: string): Promise<Totals> {
  const row = await db
    .selectFrom("clubs")
    .select(["code", "totals"])
    .where("code", "=", code)
    .executeTakeFirst();
  return row ? required("clubs", row, asTotals) : noTotals();
}

/** Newest first. The latest evening is part of the totals, and the rest have rows. */
async function eveningsBefore(
  db: Db,
  code: string,
  { evening }: Totals,
  before: number,
  most: number = PAGE_LIMITS.evenings,
): Promise<EveningTotals[]> {
  const latest = evening && evening.number < before ? [evening] : [];
  const rows = await db
    .selectFrom("club_evenings")
    .selectAll()
    .where("code", "=", code)
    .where("number", "<", Math.min(before, evening?.number ?? 0))
    .orderBy("number", "desc")
    .limit(most - latest.length)
    .execute();
  return [...latest, ...allIntact("club_evenings", rows, asEvening)];
}

function mentionedIn(
  evenings: readonly EveningTotals[],
  matches: readonly MatchEntry[],
  totals = noTotals(),
) {
  const records = [totals, ...evenings].flatMap((each) => each.records);
  const cups = evenings.flatMap((evening) => evening.cups);
  const rows = [
    ...matches.flatMap(({ results }) => results),
    ...totals.pastSeasons.flatMap(({ table }) => table),
  ];
  return {
    people: [
      ...[totals.people, ...evenings.map(({ table }) => table)].flatMap(Object.keys),
      ...rows.map(({ id }) => id),
      ...records.map(({ holder }) => holder),
      ...cups.flatMap(({ winners }) => winners),
    ],
    matches: [...records.map(({ matchId }) => matchId), ...matches.map(({ id }) => id)],
    cups: cups.map(({ id }) => id),
  };
}

export function readClub({ snapshot }: Database, room: Seated, now: number): Promise<Omit<Club, "name">> {
  return snapshot(async (db) => {
    const totals = await readTotals(db, room.code);
    const { matches, cups, evening, lastMatch, season } = totals;
    const evenings = await eveningsBefore(db, room.code, totals, Infinity);
    const lookup = await lookUp(db, room, mentionedIn(evenings, lastMatch ? [lastMatch] : [], totals));
    const people = Object.entries(totals.people)
      .map(([id, { against: _, ...figures }]) => ({ id, ...figures }))
      .sort((a, b) => b.cups - a.cups || b.won - a.won);
    const table = ranked(season.table, (id) => lookup.personOf(id) !== undefined);
    const { race: _, ...about } = season;
    return {
      counts: { matches, cups, evenings: evening?.number ?? 0 },
      people: named(lookup, people),
      headToHead: headToHeadOf(lookup, totals),
      records: recordsOf(lookup, totals.records),
      lastMatch: lastMatch && matchOf(lookup, lastMatch),
      season: { ...about, table: named(lookup, table) },
      pastSeasons: totals.pastSeasons.map((past) => ({
        ...past,
        table: named(lookup, past.table),
        winners: past.table.filter(hasWon).flatMap(({ id }) => lookup.personOf(id) ?? []),
      })),
      race: raceOf(lookup, season, table),
      tonight: evening && now - evening.endedAt <= EVENING_GAP_MS ? evening.number : null,
      evenings: evenings.map((each) => eveningOf(lookup, each)),
    };
  });
}

export function readEvenings({ snapshot }: Database, room: Seated, before = Infinity): Promise<EveningsPage> {
  return snapshot(async (db) => {
    const evenings = await eveningsBefore(db, room.code, await readTotals(db, room.code), before);
    const lookup = await lookUp(db, room, mentionedIn(evenings, []));
    return { evenings: evenings.map((each) => eveningOf(lookup, each)) };
  });
}

/** `null` if there is no such evening. */
export function readEveningMatches(
  { snapshot }: Database,
  room: Seated,
  number: number,
  before?: string,
): Promise<MatchesPage | null> {
  return snapshot(async (db) => {
    const { code } = room;
    const [evening] = await eveningsBefore(db, code, await readTotals(db, code), number + 1, 1);
    if (evening?.number !== number) return null;
    const all = db.selectFrom("club_entries").where("code", "=", code);
    let page = all
      .select(["code", "id", "entry"])
      .where("kind", "=", "match")
      .where("at", ">=", evening.startedAt)
      .where("at", "<=", evening.endedAt);
    if (before !== undefined) {
      const at = all.select("at").where("id", "=", before);
      page = page.where("at", "<=", at).where((eb) => eb.or([eb("at", "<", at), eb("id", "<", before)]));
    }
    const most = PAGE_LIMITS.matches;
    const rows = await page
      .orderBy("at", "desc")
      .orderBy("id", "desc")
      .limit(most + 1)
      .execute();
    const matches = allIntact("club_entries", rows.slice(0, most), asEntry).filter(
      (each) => each.kind === "match",
    );
    const lookup = await lookUp(db, room, mentionedIn([], matches));
    return { matches: matches.map((match) => matchOf(lookup, match)), hasMore: rows.length > most };
  });
}
