// Everyone plays everyone twice, once from each side.
import { createRandom, shuffled } from "../../../rules/random.ts";
import type { Result } from "../referee.ts";
import { type Draw, type Fixture, fixtureOf, hasForfeited, resultFor } from "./fixtures.ts";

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

export function roundRobinOf(draw: Draw): Fixture[] {
  const ids = draw.entries.map(({ id }) => id);
  return ids.flatMap((later, index) =>
    ids
      .slice(0, index)
      .flatMap((earlier) => [fixtureOf(draw, [earlier, later], 0), fixtureOf(draw, [later, earlier], 0)]),
  );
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
  const records = shuffled(createRandom(draw.seed), draw.entries).map(({ id }) => recordOf(id, games));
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
