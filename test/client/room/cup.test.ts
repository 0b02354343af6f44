import { expect, test } from "vitest";
import { leadersOf } from "../../../client/room/cup.ts";
import { announceCup, optionFor, placeIn, tableBefore } from "../../../client/room/cup-progress.ts";

const row = (id, points, gained = 0) => ({ id, name: id, points, gained });
const cupWith = (changes) => ({
  stage: "table",
  game: 2,
  games: 5,
  current: { title: "Hunt", summary: "Cut them off." },
  weight: 1,
  finalists: [],
  options: [],
  table: [row("Ann", 90), row("Bo", 70), row("Cy", 0)],
  ...changes,
});
const said = (changes, you) => announceCup(cupWith(changes), you).replace(/[\u2068\u2069]/g, "");

test("everyone who has the most points wears a crown", () => {
  expect(leadersOf(cupWith({ table: [row("Ann", 9), row("Bo", 9), row("Cy", 8)] }))).toEqual(["Ann", "Bo"]);
});

test("nobody wears a crown for no points", () => {
  expect(leadersOf(cupWith({ table: [row("Ann", 0)] }))).toEqual([]);
});

test("rows slide from the order that they had before the latest game", () => {
  expect(tableBefore([row("Ann", 90, 80), row("Bo", 70, 10)]).map(({ id }) => id)).toEqual(["Bo", "Ann"]);
});

const placesOf = (table) => table.map((each) => placeIn(table, each));

test("places follow the server's order, even on equal points", () => {
  expect(placesOf([row("Ann", 9), row("Bo", 9), row("Cy", 0)])).toEqual([1, 2, 3]);
});

test("nobody has a place before the first result", () => {
  expect(placesOf([row("Ann", 0), row("Bo", 0)])).toEqual([undefined, undefined]);
});

test("steering never votes for a game that is not on offer", () => {
  expect(optionFor("right", 3)).toBe(2);
  expect(optionFor("right", 2)).toBe(1);
});

test.each([
  [{}, "Bo", "After game 2 of 5. Ann leads. You: 2nd of 3, with 70 points."],
  [{}, "Cy", "After game 2 of 5. Ann leads. You’re in the cup. Each game gives points by place."],
  [{ paused: true }, null, "The cup is paused. After game 2 of 5. Ann leads."],
  [{ stage: "card", weight: 2 }, "Bo", "Game 2 of 5. Hunt. Cut them off. Counts double."],
  [{ stage: "playing", finalists: ["Ann", "Bo"] }, "Cy", "You are watching the final, and can cheer."],
  [{ stage: "ceremony", champion: "Ann" }, "Bo", "Ann wins the cup!"],
])("a screen reader is told of %j", (changes, you, words) => {
  expect(said(changes, you)).toBe(words);
});
