import { expect, test } from "vitest";
import { count, noTotals, ranked, TOTALS_LIMITS } from "../../../../server/features/club/totals.ts";
import { EVENING_GAP_MS } from "../../../../shared/features/club/club.ts";

/** Each result is `[id, place, other fields]`. First place wins. */
const match = (at, rows, fields = {}) => ({
  kind: "match",
  id: `m${at}`,
  at,
  preset: "duel",
  houseRules: false,
  results: rows.map(([id, place, own]) => ({ id, place, score: 0, won: place === 1, team: null, ...own })),
  ...fields,
});
const duel = (at, winner, loser) =>
  match(at, [
    [winner, 1],
    [loser, 2],
  ]);

function totalsOf(...entries) {
  const totals = noTotals();
  return { ended: count(totals, entries), ...totals };
}

test("a win against computer snakes alone is a win, but no point, rivalry or run", () => {
  const { people, season } = totalsOf(duel(1, "a", "b"), match(2, [["a", 1]]), match(3, [["a", 4]]));
  expect(people.a).toMatchObject({ played: 3, won: 2, run: 1, against: { b: [1, 0] } });
  expect(season.table.a.points).toBe(1);
});

test("second behind a computer snake is ahead of third, and ends a run", () => {
  const { people } = totalsOf(
    duel(1, "a", "b"),
    duel(2, "a", "b"),
    match(3, [
      ["a", 2],
      ["b", 3],
    ]),
  );
  expect(people.a).toMatchObject({ won: 2, run: 0, bestRun: 2, against: { b: [3, 0] } });
});

test("team-mates are not rivals, and rivals who share a place are level", () => {
  const teams = match(1, [
    ["a", 1, { team: 0 }],
    ["b", 1, { team: 0 }],
    ["c", 3, { team: 1 }],
  ]);
  const { people } = totalsOf(
    teams,
    match(2, [
      ["a", 1, { won: false }],
      ["c", 1, { won: false }],
    ]),
  );
  expect([people.a.against, people.b.against]).toEqual([{ c: [1, 1] }, { c: [1, 0] }]);
  expect([people.a.run, people.b.run]).toEqual([0, 1]);
});

test("an evening ends at a gap of over six hours", () => {
  const { ended, evening } = totalsOf(
    ...[0, EVENING_GAP_MS, 2 * EVENING_GAP_MS + 1].map((at) => duel(at, "a", "b")),
  );
  expect([...ended, evening]).toMatchObject([
    { number: 1, matches: 2, endedAt: EVENING_GAP_MS },
    { number: 2, matches: 1 },
  ]);
});

test("a record must be beaten, without help and by the game's own rules", () => {
  const later = 2 * EVENING_GAP_MS;
  const scoring = (at, id, score, own = {}, fields = {}) => match(at, [[id, 1, { score, ...own }]], fields);
  const { records, evening } = totalsOf(
    scoring(1, "a", 10),
    scoring(later, "b", 20),
    match(later + 1, [
      ["a", 1, { score: 25 }],
      ["c", 2, { score: 30 }],
    ]),
    scoring(later + 2, "a", 30),
    scoring(later + 3, "a", 99, { helped: true }),
    scoring(later + 4, "a", 99, {}, { houseRules: true }),
  );
  expect(records).toMatchObject([{ kind: "score", holder: "c", value: 30, previous: 20 }]);
  expect(evening.records).toMatchObject([{ holder: "c", value: 30, previous: 10 }]);
});

test("a season that ends twice ends once, and all-time figures stay", () => {
  const end = (at) => ({ kind: "season", id: `s${at}`, at });
  const { season, pastSeasons, people } = totalsOf(duel(1, "a", "b"), end(2), end(3), duel(4, "b", "a"));
  expect(pastSeasons).toMatchObject([{ number: 1, endedAt: 2, table: [{ id: "a", place: 1 }, { id: "b" }] }]);
  expect(ranked(season.table)).toMatchObject([
    { id: "b", points: 1 },
    { id: "a", points: 0 },
  ]);
  expect([season.number, people.a.played]).toEqual([2, 2]);
});

test("passers-by cannot push out the regulars, or make the totals grow", () => {
  const passing = Array.from({ length: 300 }, (_, index) => duel(10 + index, `x${index}`, "a"));
  const { people, season } = totalsOf(duel(1, "a", "b"), duel(2, "a", "b"), ...passing);
  expect(people.b.played).toBe(2);
  for (const each of [people, season.table, people.a.against, season.race[0].gains])
    expect(Object.keys(each).length).toBeLessThanOrEqual(TOTALS_LIMITS.people);
});
