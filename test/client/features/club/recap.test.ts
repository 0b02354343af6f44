import { expect, test } from "vitest";
import { recapPoster, recapText } from "../../../../client/features/club/recap/summary.ts";

const row = (name, place, points, won = 0) => ({ id: name, name, place, points, won, played: 6, cups: 0 });
const record = (kind, name, previous) => ({ kind, preset: "arena", value: 240, holder: { name }, previous });
const evening = (table, more) => ({
  startedAt: new Date(2026, 4, 8, 20).getTime(),
  matches: 6,
  games: { arena: 2, duel: 4 },
  table,
  cups: [],
  records: [],
  ...more,
});
const linesOf = (each) =>
  recapText("Fridays", each)
    .replace(/[\u2068\u2069]/g, "")
    .split("\n")
    .slice(1);

test("the text has the podium, the cups, the records that fell and the games, the favourite first", () => {
  const table = [row("Ann", 1, 12), row("Bo", 2, 9), row("Cy", 2, 9), row("Dee", 4, 1)];
  const records = [record("length", "Ann", null), record("score", "Dee", 200)];
  expect(linesOf(evening(table, { cups: [{ winners: [table[1]] }], records }))).toEqual([
    "🥇 Ann: 12 points",
    "🥈 Bo and Cy: 9 points",
    "🏆 The cup went to Bo",
    "⭐ New record for Dee: 240 points in Arena!",
    "🎮 6 matches: Duel and Arena",
  ]);
});

test("someone who lost every match to one other has no nought and no run to read", () => {
  const two = evening([row("Ann", 1, 6, 6), row("Bo", 2, 0)], { records: [record("run", "Ann", 3)] });
  expect(linesOf(two)).toEqual(["🥇 Ann: 6 points", "🎮 6 matches: Duel and Arena"]);
  expect(recapPoster("Fridays", two).rows[1]).toMatchObject({ place: null, figure: "", note: "6 matches" });
});

test("a right-to-left name cannot rearrange its line", () => {
  expect(recapText("Fridays", evening([row("ليلى", 1, 3)]))).toContain("\u2068ليلى\u2069: 3 points");
});

test("a crowd makes neither a long text nor an endless picture", () => {
  const crowd = evening(Array.from({ length: 40 }, (_, at) => row(`P${at}`, 1, 5)));
  expect(linesOf(crowd)[0]).toBe("🥇 40 players: 5 points");
  const { rows, notes } = recapPoster("Fridays", crowd);
  expect([rows.length, notes[0]]).toEqual([32, "8 more"]);
});
