// Picks and orders the server's figures for the club's page.

import type { Club, ClubPerson, Played, TableRow } from "../../../../shared/features/club/club.ts";
import type { PresetId } from "../../../../shared/rules/presets.ts";

export interface GameRecord {
  preset: PresetId;
  /** By wins, and then by how few matches those took. */
  rows: (ClubPerson & Played)[];
  /** Those at the top, if anybody has won. */
  best: (ClubPerson & Played)[];
}

const byWins = (a: Played, b: Played): number => b.won - a.won || a.played - b.played;
const playsOf = ({ rows }: GameRecord): number => rows.reduce((sum, { played }) => sum + played, 0);

/** Each game that has been played, the favourite first. */
export function gameRecords(people: readonly ClubPerson[]): GameRecord[] {
  const presets = new Set(people.flatMap(({ games }) => Object.keys(games) as PresetId[]));
  const records = [...presets].map((preset) => {
    const rows = people
      .flatMap((person) => (person.games[preset] ? { ...person, ...person.games[preset] } : []))
      .sort(byWins);
    return { preset, rows, best: rows.filter((row) => row.won > 0 && byWins(row, rows[0] as Played) === 0) };
  });
  return records.sort((a, b) => playsOf(b) - playsOf(a));
}

/** A head-to-head, from one person's side. */
export interface Rivalry {
  rival: ClubPerson;
  ahead: number;
  behind: number;
  level: number;
}

/** How often the one who trails has been ahead, so that a long, even contest is closer than a single draw. */
const closeness = ({ ahead, behind }: Rivalry): number => Math.min(ahead, behind);
const gap = ({ ahead, behind }: Rivalry): number => Math.abs(ahead - behind);

/** Everyone whom this person has played against, the closest rival first. */
export function rivalriesOf(
  { people, headToHead }: Pick<Club, "people" | "headToHead">,
  id: string,
): Rivalry[] {
  const rivalries = headToHead.flatMap(({ ids, ahead: [first, second], level }) => {
    const isFirst = ids[0] === id;
    const rival = ids.includes(id) && people.find((person) => person.id === ids[isFirst ? 1 : 0]);
    return rival ? { rival, ahead: isFirst ? first : second, behind: isFirst ? second : first, level } : [];
  });
  return rivalries.sort((a, b) => closeness(b) - closeness(a) || gap(a) - gap(b));
}

/** Being first with nothing to show for it is not leading. */
export const hasScored = ({ points, cups, won }: TableRow): boolean => points + cups + won > 0;

export const leadersOf = (table: readonly TableRow[]): TableRow[] =>
  table.filter((row) => row.place === 1 && hasScored(row));

/** The first few rows, and the reader's own wherever they are. */
export const topAndOwn = <Row extends { id: string }>(
  rows: readonly Row[],
  most: number,
  ownIds: readonly string[],
): Row[] => rows.filter(({ id }, index) => index < most || ownIds.includes(id));

/** The round figures up a chart's side, from the top down. They take in 0 and all of these `figures`. */
export function gridOf(figures: readonly number[]): number[] {
  const [least, most] = [Math.min(0, ...figures), Math.max(0, ...figures)];
  const span = Math.max(1, most - least);
  const size = 10 ** Math.max(0, Math.floor(Math.log10(span / 5)));
  const step = ([1, 2, 5].find((factor) => span <= 5 * factor * size) ?? 10) * size;
  const top = Math.ceil(most / step);
  const steps = Math.max(1, top - Math.floor(least / step));
  return Array.from({ length: steps + 1 }, (_, index) => (top - index) * step);
}

/** Moves labels, given from the top down in 0 to 100, until they are `gap` apart and none is below 100. */
export function spreadOut(wanted: readonly number[], gap: number): number[] {
  let above = -gap;
  return wanted.map((y, index) => {
    above = Math.min(Math.max(y, above + gap), 100 - (wanted.length - 1 - index) * gap);
    return above;
  });
}
