// Everyone plays everyone twice, once from each side.
import { createRandom, shuffled } from "../../../rules/random.ts";
import type { Result } from "../referee.ts";
import { type Draw, type Fixture, fixtureOf, hasForfeited, resultFor } from "./fixtures.ts";
import type { Entry } from "./tournament.ts";

export const POINTS: Record<Result, number> = { won: 3, drawn: 1, lost: 0 };

export interface Standing extends Record<Result, number> {
  entry: number;
  /** Entries that no tie-break parts share a place. */
  place: number;
  played: number;
  /** Those of its lost games in which its program failed. */
  forfeits: number;
  points: number;
}

/** A few entries at a time are hosts. They meet each other, and then every later entry visits them all. */
function gamesAmong(draw: Draw, ids: readonly number[], hosts: number): Fixture[] {
  const games: Fixture[] = [];
  for (let start = 0; start < ids.length; start += hosts)
    ids.forEach((visitor, index) => {
      for (const host of ids.slice(start, Math.min(start + hosts, index)))
        games.push(fixtureOf(draw, [host, visitor], 0), fixtureOf(draw, [visitor, host], 0));
    });
  return games;
}

const idsIn = ({ entries }: Pick<Draw, "entries">): number[] => entries.map(({ id }) => id);

export const roundRobinOf = (draw: Draw): Fixture[] => gamesAmong(draw, idsIn(draw), draw.entries.length);

/**
 * The round robin's games, in an order that loads few interpreters for a browser that keeps this many, at least two.
 * Python is slow to load, so its entries are the first hosts.
 */
export function playOrder(
  draw: Omit<Draw, "entries"> & { entries: readonly Pick<Entry, "id" | "language">[] },
  interpreters: number,
): Fixture[] {
  const isPython = ({ language }: Pick<Entry, "language">): number => Number(language === "python");
  const entries = [...draw.entries].sort((a, b) => isPython(b) - isPython(a));
  return gamesAmong(draw, idsIn({ entries }), Math.max(1, interpreters - 1));
}

function recordOf(entry: number, games: readonly Fixture[]): Omit<Standing, "place"> {
  const record = { entry, played: 0, won: 0, drawn: 0, lost: 0, forfeits: 0, points: 0 };
  for (const game of games) {
    const result = resultFor(entry, game);
    if (!result) continue;
    record.played++;
    record[result]++;
    record.points += POINTS[result];
    if (hasForfeited(entry, game)) record.forfeits++;
  }
  return record;
}

/**
 * The best first: by points, then points among those who are level, then wins, then the fewest forfeits. Lots order
 * those who share a place.
 */
export function tableOf(draw: Draw): Standing[] {
  const games = roundRobinOf(draw).filter(({ outcome }) => outcome);
  const records = shuffled(createRandom(draw.seed), idsIn(draw)).map((entry) => recordOf(entry, games));
  const ranked = records.map((record) => {
    const level = new Set(records.filter(({ points }) => points === record.points).map(({ entry }) => entry));
    const between = games.filter(({ sides }) => sides.every((side) => level.has(side)));
    return { record, headToHead: recordOf(record.entry, between).points };
  });
  type Ranked = (typeof ranked)[number];
  const compare = (a: Ranked, b: Ranked): number =>
    b.record.points - a.record.points ||
    b.headToHead - a.headToHead ||
    b.record.won - a.record.won ||
    a.record.forfeits - b.record.forfeits;
  ranked.sort(compare);
  return ranked.map((row) => ({
    ...row.record,
    place: ranked.findIndex((other) => compare(row, other) === 0) + 1,
  }));
}
