import { expect, test } from "vitest";
import { describeCupAward } from "../../../../client/features/cup/words.ts";
import { withAwards } from "../../../../server/features/cup/awards.ts";
import { scoreGame, tableOf } from "../../../../server/features/cup/table.ts";

/** Each game is its finishing order, a letter a player. */
function awardsAfter(everyone, ...orders) {
  const games = orders.map((order, index) => ({
    title: `Game ${index + 1}`,
    matchId: `m${index}`,
    results: [...order].map((id, at) => ({ id, place: at + 1, points: 100 - 10 * at, cutOffs: 0 })),
  }));
  const table = tableOf(
    [...everyone].map((id) => ({ id, name: id.toUpperCase() })),
    games,
  );
  return Object.fromEntries(withAwards(table, games).map(({ id, award }) => [id, award]));
}

test("everyone gets an award that is true of them", () => {
  expect(awardsAfter("abcdefgz", "cbadefg", "abdegfc")).toEqual({
    a: { kind: "champion" },
    b: { kind: "runner-up" },
    c: { kind: "most-wins", count: 1 },
    d: { kind: "climber", count: 1 },
    e: { kind: "upset", name: "C", title: "Game 2" },
    f: { kind: "upset", name: "C", title: "Game 2" },
    g: { kind: "upset", name: "C", title: "Game 2" },
    z: { kind: "good-sport" },
  });
});

test("a place on the podium is named", () => {
  expect(awardsAfter("abcd", "abcd").c).toEqual({ kind: "best-game", title: "Game 1", place: 3 });
});

test("a lead in a game's own feat is named, and no other award of a match is", () => {
  const everyone = [..."abcde"].map((id) => ({ id, name: id }));
  const awards = {
    c: { feat: "loot", value: 12, claim: "best" },
    d: { feat: "turns", value: 90, claim: "best" },
    e: { feat: "haul", value: 2, claim: "own" },
  };
  const finishers = everyone.map(({ id }, at) => {
    return { id, place: at + 1, points: 100 - 10 * at, cutOffs: 0, award: awards[id] ?? null };
  });
  const games = [{ title: "Nests", matchId: "m", results: scoreGame(everyone, finishers, 1) }];
  const [, , ...rest] = withAwards(tableOf(everyone, games), games).map(({ award }) => award);
  expect(rest.map(({ kind }) => kind)).toEqual(["feat", "good-sport", "good-sport"]);
  expect(describeCupAward(rest[0])).toMatchObject({
    title: "Master thief",
    detail: "Nests · The most stolen: 12",
  });
});

test.each([
  ["last place", ["abc"], "c"],
  ["a place in the bottom half", ["abcdefg"], "f"],
  ["being last every time", ["abcd", "abcd", "abcd"], "d"],
])("no award draws attention to %s", (_, orders, id) => {
  expect(awardsAfter(orders[0], ...orders)[id]).toEqual({ kind: "good-sport" });
});

test("someone with no points is not the runner-up", () => {
  expect(awardsAfter("az", "a").z).toEqual({ kind: "good-sport" });
});
