// Counts a club's entries into totals, one at a time and oldest first. The totals have a bounded size, however many there were.

import {
  areRivals,
  type ClubRecord,
  EVENING_GAP_MS,
  isAhead,
  type Played,
  type RecordKind,
} from "../../../shared/features/club/club.ts";
import { placeAmong } from "../../../shared/rules/places.ts";
import type { PresetId } from "../../../shared/rules/presets.ts";
import type { Entry, EntryResult, MatchEntry } from "./tables.ts";

export const TOTALS_LIMITS = {
  people: 100,
  raceEvenings: 60,
  pastSeasons: 100,
  /** Of a past season's table. */
  places: 3,
  cupsPerEvening: 20,
} as const;

interface Tally extends Played {
  points: number;
  cups: number;
}

/** By a person's id. */
export type Table = Record<string, Tally>;
export type RankedTally = Tally & { id: string; place: number };

interface PersonTotals extends Played {
  cups: number;
  games: Partial<Record<PresetId, Played>>;
  run: number;
  bestRun: number;
  lastPlayedAt: number;
  earlier?: Played;
  /** By a rival's id: how often this person was ahead, and how often they were level. */
  against: Record<string, [ahead: number, level: number]>;
}

export type HeldRecord = Omit<ClubRecord, "holder" | "hasReplay"> & { holder: string };

export interface EveningTotals {
  number: number;
  startedAt: number;
  endedAt: number;
  matches: number;
  games: Partial<Record<PresetId, number>>;
  table: Table;
  cups: { id: string; at: number; winners: string[] }[];
  records: HeldRecord[];
}

interface SeasonTotals {
  number: number;
  startedAt: number | null;
  matches: number;
  table: Table;
  /** The points that each person gained on each of its latest evenings. */
  race: { number: number; at: number; gains: Record<string, number> }[];
}

type Moment = Pick<Entry, "kind" | "id" | "at">;

export interface Totals {
  /** The last entry that was counted. */
  last: Moment | null;
  matches: number;
  cups: number;
  people: Record<string, PersonTotals>;
  records: HeldRecord[];
  lastMatch: MatchEntry | null;
  /** The latest one. */
  evening: EveningTotals | null;
  season: SeasonTotals;
  /** Newest first. */
  pastSeasons: (Omit<SeasonTotals, "table" | "race"> & { endedAt: number; table: RankedTally[] })[];
}

const newSeason = (number: number): SeasonTotals => ({
  number,
  startedAt: null,
  matches: 0,
  table: {},
  race: [],
});

export const noTotals = (): Totals => ({
  last: null,
  matches: 0,
  cups: 0,
  people: {},
  records: [],
  lastMatch: null,
  evening: null,
  season: newSeason(1),
  pastSeasons: [],
});

/** At one moment, a match comes before the cup that it decides, and that before the end of the season. */
const KINDS = ["earlier", "match", "cup", "season"];

export const byTime = (a: Moment, b: Moment): number =>
  a.at - b.at || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || Number(a.id > b.id) - Number(a.id < b.id);

/** Best first. */
export function ranked(table: Table, counts: (id: string) => boolean = () => true): RankedTally[] {
  const rows = Object.entries(table).filter(([id]) => counts(id));
  const meritOf = ({ points, cups, won }: Tally): number[] => [points, cups, won];
  const merits = rows.map(([, tally]) => meritOf(tally));
  return rows
    .map(([id, tally]) => ({ id, place: placeAmong(merits, meritOf(tally)), ...tally }))
    .sort((a, b) => a.place - b.place);
}

/** The entry with each person under the id that `leadOf` gives, and in a match only with their best result. */
export function underLeads<E extends Entry>(entry: E, leadOf: (id: string) => string): E;
export function underLeads(entry: Entry, leadOf: (id: string) => string): Entry {
  const led = <Row extends { id: string }>(rows: Row[]): Row[] =>
    rows.map((row) => ({ ...row, id: leadOf(row.id) }));
  switch (entry.kind) {
    case "match": {
      const all = led(entry.results);
      return { ...entry, results: all.filter((row) => row === all.find(({ id }) => id === row.id)) };
    }
    case "cup":
      return { ...entry, winners: [...new Set(entry.winners.map(leadOf))] };
    case "earlier":
      return { ...entry, results: led(entry.results) };
    case "season":
      return { ...entry, without: entry.without?.map(leadOf) };
  }
}

function personIn({ people }: Totals, id: string, at: number): PersonTotals {
  people[id] ??= { played: 0, won: 0, cups: 0, games: {}, run: 0, bestRun: 0, lastPlayedAt: at, against: {} };
  return people[id];
}

function tallyIn({ table }: { table: Table }, id: string): Tally {
  table[id] ??= { played: 0, won: 0, points: 0, cups: 0 };
  return table[id];
}

function addPlayed(total: Played, { played, won }: Played): void {
  total.played += played;
  total.won += won;
}

/** The evening and the step of the race to which something at this time belongs. */
function eveningAt(totals: Totals, at: number): { evening: EveningTotals; gains: Record<string, number> } {
  const { season } = totals;
  if (!totals.evening || at - totals.evening.endedAt > EVENING_GAP_MS) {
    const number = (totals.evening?.number ?? 0) + 1;
    const empty = { matches: 0, games: {}, table: {}, cups: [], records: [] };
    totals.evening = { number, startedAt: at, endedAt: at, ...empty };
  }
  const { evening } = totals;
  evening.endedAt = at;
  season.startedAt ??= at;
  let step = season.race.at(-1);
  if (step?.number !== evening.number) {
    step = { number: evening.number, at: evening.startedAt, gains: {} };
    season.race = [...season.race, step].slice(-TOTALS_LIMITS.raceEvenings);
  }
  return { evening, gains: step.gains };
}

function tryForRecord(totals: Totals, evening: EveningTotals, attempt: Omit<HeldRecord, "previous">): void {
  const { kind, preset, value } = attempt;
  const isSame = (other: HeldRecord): boolean =>
    other.kind === kind && (kind !== "score" || other.preset === preset);
  const held = totals.records.find(isSame);
  if (value <= (held?.value ?? 0)) return;
  // Of two who beat a record in one match, the better takes it straight from its earlier holder.
  const previous = held?.matchId === attempt.matchId ? held.previous : (held?.value ?? null);
  const tonight = evening.records.find(isSame);
  totals.records = [...totals.records.filter((other) => other !== held), { ...attempt, previous }];
  evening.records = [
    ...evening.records.filter((other) => other !== tonight),
    { ...attempt, previous: tonight ? tonight.previous : previous },
  ];
}

/** A match with no rival in it neither lengthens nor ends a run. */
function countRivals(person: PersonTotals, own: EntryResult, results: readonly EntryResult[]): number {
  const rivals = results.filter((other) => other !== own && areRivals(own, other));
  const beaten = rivals.filter((other) => isAhead(own, other));
  for (const other of rivals) {
    const [ahead, level] = person.against[other.id] ?? [0, 0];
    person.against[other.id] = [
      ahead + Number(isAhead(own, other)),
      level + Number(own.place === other.place),
    ];
  }
  if (rivals.length > 0) person.run = own.won && beaten.length > 0 ? person.run + 1 : 0;
  person.bestRun = Math.max(person.bestRun, person.run);
  return beaten.length;
}

function countMatch(totals: Totals, match: MatchEntry, isErased: (id: string) => boolean): void {
  const { id: matchId, at, preset, houseRules, results } = match;
  const { evening, gains } = eveningAt(totals, at);
  for (const each of [totals, totals.season, evening]) each.matches++;
  evening.games[preset] = (evening.games[preset] ?? 0) + 1;
  totals.lastMatch = match;

  for (const own of results) {
    const { id, score, length = 0, cutOffs = 0 } = own;
    const person = personIn(totals, id, at);
    const points = countRivals(person, own, results);
    const tallies = [tallyIn(totals.season, id), tallyIn(evening, id)];
    person.games[preset] ??= { played: 0, won: 0 };
    for (const total of [person, person.games[preset], ...tallies])
      addPlayed(total, { played: 1, won: Number(own.won) });
    for (const tally of tallies) tally.points += points;
    if (points > 0) gains[id] = (gains[id] ?? 0) + points;
    person.lastPlayedAt = at;

    if (isErased(id)) continue;
    const feats = own.helped ? {} : { score: houseRules ? 0 : score, length, cutOffs };
    for (const [kind, value] of Object.entries({ ...feats, run: person.run > 1 ? person.run : 0 }))
      tryForRecord(totals, evening, { kind: kind as RecordKind, preset, value, holder: id, at, matchId });
  }
}

function countCup(totals: Totals, { id, at, winners }: EveningTotals["cups"][number]): void {
  const { evening } = eveningAt(totals, at);
  totals.cups++;
  evening.cups = [...evening.cups, { id, at, winners }].slice(-TOTALS_LIMITS.cupsPerEvening);
  for (const winner of winners)
    for (const total of [
      personIn(totals, winner, at),
      tallyIn(totals.season, winner),
      tallyIn(evening, winner),
    ])
      total.cups++;
}

/** A season in which nothing has been played goes on, so a command that is sent twice ends only one. */
function endSeason(totals: Totals, endedAt: number, without: readonly string[]): void {
  const { number, startedAt, matches, table } = totals.season;
  if (startedAt === null) return;
  const top = ranked(table, (id) => !without.includes(id)).filter(
    ({ place }, index) => place === 1 || index < TOTALS_LIMITS.places,
  );
  const past = { number, startedAt, endedAt, matches, table: top };
  totals.pastSeasons = [past, ...totals.pastSeasons].slice(0, TOTALS_LIMITS.pastSeasons);
  totals.season = newSeason(number + 1);
}

/** Those with the fewest matches go first, so that passers-by cannot push out the regulars. */
function forgetExtraPeople(totals: Totals): void {
  const { people, season, evening, lastMatch } = totals;
  const extra = Object.keys(people).length - TOTALS_LIMITS.people;
  if (extra <= 0) return;
  const matchesOf = ({ played, earlier }: PersonTotals): number => played + (earlier?.played ?? 0);
  const forgotten = Object.entries(people)
    .filter(([id]) => !lastMatch?.results.some((result) => result.id === id))
    .sort(([, a], [, b]) => matchesOf(a) - matchesOf(b) || a.lastPlayedAt - b.lastPlayedAt)
    .slice(0, extra);
  const byPerson = [
    people,
    season.table,
    evening?.table ?? {},
    ...season.race.map(({ gains }) => gains),
    ...Object.values(people).map(({ against }) => against),
  ];
  for (const each of byPerson) for (const [id] of forgotten) delete each[id];
}

/** Adds entries that are all later than `totals.last`. Returns the evenings that they have brought to an end. */
export function count(
  totals: Totals,
  entries: readonly Entry[],
  isErased: (id: string) => boolean = () => false,
): EveningTotals[] {
  const ended: EveningTotals[] = [];
  for (const entry of entries.toSorted(byTime)) {
    const { evening } = totals;
    if (entry.kind === "match") countMatch(totals, entry, isErased);
    else if (entry.kind === "cup") countCup(totals, entry);
    else if (entry.kind === "season") endSeason(totals, entry.at, entry.without ?? []);
    else
      for (const result of entry.results) {
        const person = personIn(totals, result.id, entry.at);
        person.earlier ??= { played: 0, won: 0 };
        addPlayed(person.earlier, result);
        person.cups += result.cups ?? 0;
      }
    forgetExtraPeople(totals);
    totals.last = { kind: entry.kind, id: entry.id, at: entry.at };
    if (evening && evening !== totals.evening) ended.push(evening);
  }
  return ended;
}
