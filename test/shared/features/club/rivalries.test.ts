import fc from "fast-check";
import { expect, test } from "vitest";
import { count, noTotals, ranked } from "../../../../server/features/club/totals.ts";
import { chooseLine, linesFor } from "../../../../shared/features/club/rivalries.ts";
import { createRandom, nextBelow, shuffled } from "../../../../shared/rules/random.ts";

const HOUR_MS = 3_600_000;

/** The club after these entries, from the server's running totals. */
function clubOf(entries, pastSeasons = []) {
  const totals = noTotals();
  const evenings = [...count(totals, entries), totals.evening].reverse();
  const ids = Object.keys(totals.people);
  const against = (a, b) => totals.people[a].against[b];
  return {
    counts: totals,
    people: ids.map((id) => ({ id, ...totals.people[id] })),
    headToHead: ids.flatMap((a) =>
      ids
        .filter((b) => a < b && against(a, b))
        .map((b) => ({ ids: [a, b], ahead: [against(a, b)[0], against(b, a)[0]] })),
    ),
    records: totals.records.map((record) => ({ ...record, holder: { id: record.holder } })),
    lastMatch: totals.lastMatch,
    season: { matches: totals.season.matches, table: ranked(totals.season.table) },
    pastSeasons,
    tonight: totals.evening.number,
    evenings: evenings.map((evening) => ({
      ...evening,
      table: ranked(evening.table),
      cups: evening.cups.map(({ winners }) => ({ winners: winners.map((id) => ({ id })) })),
    })),
  };
}

const matchOf = (at, results, preset = "arena") => ({ kind: "match", id: `m${at}`, at, preset, results });

/** Each word is a match, and each letter a person, in the order in which they finished. */
const played = (text) =>
  text.split(" ").map((order, at) =>
    matchOf(
      at,
      [...order].map((id, index) => ({ id, place: index + 1, won: index === 0, score: 0, team: null })),
    ),
  );

const occasion = (moment, ids) => ({
  moment,
  preset: "arena",
  here: [...ids].map((id) => ({ id, team: null })),
});
const said = (text, moment, ids = "ab") => linesFor(clubOf(played(text)), occasion(moment, ids));

test("a tally is told as it turns", () => {
  expect(said("ab ba ab", "lobby")).toEqual([{ kind: "canLevel", ids: ["a", "b"], ahead: [2, 1] }]);
  expect(said("ab ba ab ba", "results")).toEqual([{ kind: "drewLevel", ids: ["b", "a"], ahead: [2, 2] }]);
  expect(said("ab ba ab ba", "cup")).toEqual([{ kind: "level", ids: ["a", "b"], ahead: [2, 2] }]);
  expect(said("ab ba ab", "results")).toEqual([{ kind: "tookLead", ids: ["a", "b"], ahead: [2, 1] }]);
});

test("of two people, one of whom always loses, only the matches are counted", () => {
  for (const moment of ["lobby", "cup", "results"])
    expect(said("ab ab ab ab", moment)).toEqual([{ kind: "tonight", ids: [], matches: 4 }]);
});

test("a run is told in a crowd, and when the weaker of two has one", () => {
  expect(said("abc acb abc", "lobby", "abc")).toContainEqual({ kind: "run", ids: ["a"], wins: 3 });
  expect(said("ab ab ab ab ab ab ab ab ba ba ba", "results")).toEqual([{ kind: "run", ids: ["b"], wins: 3 }]);
});

test("old friends whose tallies have drifted apart hear of the evening's race, or else of a title", () => {
  const months = played("abc ".repeat(20).trim());
  const lines = (entries, moment, pastSeasons) =>
    linesFor(clubOf([...months, ...entries], pastSeasons), { ...occasion(moment, "abc"), preset: "duel" });
  const tonight = played("cba bca cab").map((match) => matchOf(match.at + 7 * HOUR_MS, match.results));
  for (const moment of ["lobby", "results"])
    expect(lines(tonight, moment)).toEqual([{ kind: "evening", ids: ["c", "b"], by: 2 }]);
  expect(lines(tonight.slice(0, 2), "lobby", [{ number: 3, winners: [{ id: "b" }] }])).toEqual([
    { kind: "seasonHolder", ids: ["b"], number: 3 },
  ]);
});

test("a season's winner is the news until the next season's first match", () => {
  const entries = [...played("ab ba ab"), { kind: "season", id: "s", at: 3 }];
  const kindAfter = (more) =>
    linesFor(
      clubOf([...entries, ...more], [{ number: 1, winners: [{ id: "a" }] }]),
      occasion("lobby", "ab"),
    )[0].kind;
  expect(kindAfter([])).toBe("seasonHolder");
  expect(kindAfter([matchOf(4, entries[1].results)])).toBe("level");
});

test("a line stays when someone arrives, and goes when one of its people leaves", () => {
  const history = "abcd badc cdab dcba";
  const [shown] = said(history, "lobby", "cd");
  expect(chooseLine(said(history, "lobby", "abcd"), 4)).not.toEqual(shown);
  expect(chooseLine(said(history, "lobby", "abcd"), 4, shown)).toEqual(shown);
  expect(chooseLine(said(history, "lobby", "abc"), 4, shown).ids).not.toContain("d");
});

test("an evening of even matches has many different lines", () => {
  const random = createRandom(7);
  const orders = Array.from({ length: 12 }, () => shuffled(random, [..."abcd"]).join(""));
  const lines = orders.map((_, at) =>
    chooseLine(said(orders.slice(0, at + 1).join(" "), "lobby", "abcd"), at + 1),
  );
  expect(new Set(lines.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(3);
  expect(new Set(lines.flatMap(({ ids }) => ids)).size).toBe(4);
  expect(new Set(lines.map(({ kind, ids }) => kind + ids)).size).toBeGreaterThanOrEqual(8);
});

/** People of unequal skill who come and go, with ties, teams, computer snakes, cups, seasons and breaks. */
function randomHistory(random) {
  const below = (bound) => nextBelow(random, bound);
  const people = [..."abcdef"].slice(0, 2 + below(5));
  const skill = Object.fromEntries(people.map((id) => [id, below(6)]));
  const some = () => {
    const hasTeams = below(6) === 0;
    return shuffled(random, people)
      .slice(below(3) === 0 ? 1 : 0)
      .map((id, index) => ({ id, team: hasTeams ? index % 2 : null }));
  };
  const entries = [];
  for (let left = 1 + below(30), at = 0; left > 0; left--) {
    at += below(10) === 0 ? 7 * HOUR_MS : 10;
    const teamMerits = [below(3), below(3)];
    const rows = some().map((row) => {
      const score = skill[row.id] + below(8);
      return { ...row, score, cutOffs: below(4), merit: teamMerits[row.team] ?? score };
    });
    const merits = [...rows.map(({ merit }) => merit), below(3) === 0 ? below(12) : -1];
    const results = rows
      .map((row) => ({ ...row, place: 1 + merits.filter((merit) => merit > row.merit).length }))
      .map((row) => ({ ...row, won: row.place === 1 }))
      .sort((a, b) => a.place - b.place);
    entries.push(matchOf(at, results, ["arena", "frenzy"][below(2)]));
    if (below(8) === 0)
      entries.push({
        kind: "cup",
        id: `c${at}`,
        at,
        winners: some()
          .slice(0, 1 + below(2))
          .map(({ id }) => id),
      });
    if (below(20) === 0) entries.push({ kind: "season", id: `s${at}`, at });
  }
  return { entries, here: some() };
}

const rowIn = ({ results }, id) => results.find((row) => row.id === id);
const opposed = (a, b) => a && b && a !== b && (a.team === null || a.team !== b.team);
const beat = (match, a, b) =>
  opposed(rowIn(match, a), rowIn(match, b)) && rowIn(match, a).place < rowIn(match, b).place;
const tallyIn = (matches, a, b) =>
  [
    [a, b],
    [b, a],
  ].map((ids) => matches.filter((match) => beat(match, ...ids)).length);
const beatenBy = (match, id) => match.results.filter((other) => beat(match, id, other.id)).length;
const isLopsided = ([more, fewer]) => (fewer === 0 && more > 1) || (more - fewer > 2 && fewer < 0.7 * more);

function runIn(matches, id) {
  const contests = matches.filter((match) => match.results.some((other) => opposed(rowIn(match, id), other)));
  return (
    contests.length - 1 - contests.findLastIndex((match) => !rowIn(match, id).won || !beatenBy(match, id))
  );
}

/** The best figure for a record's kind in these matches, of one person or of anyone. */
function bestIn(matches, { kind, preset }, id) {
  const figures = matches.flatMap((match, at) =>
    match.results
      .filter((row) => (!id || row.id === id) && (kind !== "score" || match.preset === preset))
      .map((row) => (kind === "run" ? runIn(matches.slice(0, at + 1), row.id) : row[kind])),
  );
  return Math.max(0, ...figures);
}

function checkLine(line, entries, { moment, here, preset }) {
  const matches = entries.filter(({ kind }) => kind === "match");
  const [last, before] = [matches.at(-1), matches.slice(0, -1)];
  const [a, b] = line.ids;
  const present = { results: here };
  for (const id of line.ids) expect(rowIn(present, id)).toBeDefined();
  if (["drewLevel", "tookLead", "newRecord"].includes(line.kind)) expect(moment).toBe("results");

  if (line.ahead) {
    expect(line.ahead).toEqual(tallyIn(matches, a, b));
    expect(isLopsided(line.ahead)).toBe(false);
    const gap = line.ahead[0] - line.ahead[1];
    if (line.kind === "leads") expect(gap).toBeGreaterThan(0);
    else expect(gap).toBe({ level: 0, drewLevel: 0, canLevel: 1, tookLead: 1 }[line.kind]);
    if (["drewLevel", "tookLead"].includes(line.kind)) expect(beat(last, a, b)).toBe(true);
    if (moment !== "results") expect(opposed(rowIn(present, a), rowIn(present, b))).toBe(true);
    else if (last.results.length > 2)
      for (const id of line.ids) expect(rowIn(last, id).place).toBeLessThan(last.results.at(-1).place);
  }
  if (line.kind === "run" || line.record?.kind === "run") {
    expect(line.wins ?? line.record.value).toBe(runIn(matches, a));
    if (here.length === 2) expect(here.filter(({ id }) => isLopsided(tallyIn(matches, a, id)))).toEqual([]);
  }
  if (line.record) {
    expect(line.record.value).toBe(bestIn(matches, line.record));
    expect(line.record.value).toBe(bestIn(matches, line.record, a));
    if (line.kind === "newRecord") expect(line.record.value).toBeGreaterThan(bestIn(before, line.record));
    else expect(line.record.preset).toBe(preset);
  }
  const tonight = matches.slice(
    matches.findLastIndex(({ at }, index) => !(at - matches[index - 1]?.at < 6 * HOUR_MS)),
  );
  if (line.kind === "season" || line.kind === "evening") {
    const season = entries.slice(entries.findLastIndex(({ kind }) => kind === "season") + 1);
    const counted = line.kind === "season" ? season : tonight;
    const pointsOf = (id) => counted.reduce((sum, each) => sum + (each.results ? beatenBy(each, id) : 0), 0);
    const points = [..."abcdef"].map(pointsOf).sort((x, y) => y - x);
    expect([pointsOf(a), pointsOf(b)]).toEqual(points.slice(0, 2));
    expect(line.by).toBe(points[0] - points[1]);
    expect(isLopsided(points)).toBe(false);
  }
  if (line.kind === "cupHolder") expect(entries.findLast(({ kind }) => kind === "cup").winners).toEqual([a]);
  if (line.kind === "tonight") expect(line.matches).toBe(tonight.length);
}

test("every line is true by a recount, is about people who are here, and shames nobody", () => {
  const kinds = new Set();
  const holds = (seed) => {
    const { entries, here } = randomHistory(createRandom(seed));
    const club = clubOf(entries);
    for (const moment of ["lobby", "cup", "results"]) {
      const now = { moment, here, preset: "arena" };
      const lines = linesFor(club, now);
      expect(lines).toContain(chooseLine(lines, club.counts.matches));
      for (const line of lines) {
        kinds.add(line.kind);
        checkLine(line, entries, now);
      }
    }
  };
  fc.assert(fc.property(fc.nat(), holds), { seed: 32, numRuns: 400 });
  expect([...kinds].sort().join(" ")).toBe(
    "canLevel cupHolder drewLevel evening leads level newRecord record run season tonight tookLead",
  );
});
