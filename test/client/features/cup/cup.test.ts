import { expect, test } from "vitest";
import {
  announceCup,
  describeLatest,
  leadersOf,
  optionFor,
  placeIn,
  podiumOf,
  tableBefore,
} from "../../../../client/features/cup/progress.ts";
import { outcomeOf } from "../../../../shared/features/cup/cup.ts";
import { openScreen } from "../../../support/screen.ts";

const row = (id, place, points, before = {}) => ({ id, name: id, place, points, gained: 0, ...before });
const cupWith = (changes) => ({
  stage: "table",
  game: 2,
  games: 5,
  current: { title: "Hunt", summary: "Cut them off." },
  weight: 1,
  finalists: [],
  options: [],
  table: [row("Ann", 1, 90), row("Bo", 2, 70), row("Cy", 3, 0)],
  ...changes,
});
const plain = (text) => text.replace(/[\u2068\u2069]/g, "");
const said = (changes, you) => plain(announceCup(cupWith(changes), you));

test("everyone in first place wears a crown", () => {
  expect(leadersOf(cupWith({ table: [row("Ann", 1, 9), row("Bo", 1, 9), row("Cy", 3, 9)] }))).toEqual([
    "Ann",
    "Bo",
  ]);
});

test("nobody wears a crown for no points", () => {
  expect(leadersOf(cupWith({ table: [row("Ann", 1, 0)] }))).toEqual([]);
});

test("rows slide from the order that they had before the latest game", () => {
  expect(
    tableBefore([row("Ann", 1, 90, { placeBefore: 2 }), row("Bo", 2, 70, { placeBefore: 1 })]).map(
      ({ id }) => id,
    ),
  ).toEqual(["Bo", "Ann"]);
});

const placesOf = (table) => table.map((each) => placeIn(table, each));

test("places are the server's, even on equal points", () => {
  expect(placesOf([row("Ann", 1, 9), row("Bo", 2, 9), row("Cy", 2, 9)])).toEqual([1, 2, 2]);
});

test("nobody has a place before the first result", () => {
  expect(placesOf([row("Ann", 1, 0), row("Bo", 1, 0)])).toEqual([undefined, undefined]);
});

test("a shared place stands on the podium whole or not at all", () => {
  const podiumFor = (...places) =>
    podiumOf({ table: places.map((place) => row("", place, 9)) }).map(({ place }) => place);
  expect(podiumFor(1, 1, 3, 3, 5)).toEqual([1, 1, 3, 3]);
  expect(podiumFor(1, 2, 3, 3, 3)).toEqual([1, 2]);
});

test("nobody stands on the podium with no points", () => {
  expect(podiumOf(cupWith({})).map(({ id }) => id)).toEqual(["Ann", "Bo"]);
});

test.each([
  [{ Ann: 1, Bo: 2 }, "Hunt: Ann wins"],
  [{ Ann: 2, Bo: 1 }, "Hunt: You win"],
  [{ Ann: 1, Bo: 1 }, "Hunt: You and 1 more win"],
  [{ Ann: 2, Bo: 3 }, "Hunt: Ann came 2nd, behind a computer snake"],
])("the heading for the places %j names someone in the table", (places, heading) => {
  const results = Object.entries(places).map(([id, place]) => ({ id, place }));
  expect(plain(describeLatest(cupWith({ latest: outcomeOf({ matchId: "m1", results }) }), "Bo"))).toBe(
    heading,
  );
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
  [{ latest: { skipped: true } }, null, "After game 2 of 5. Hunt: Skipped by the host. Ann leads."],
  [
    { nextFinalists: ["Ann", "Bo"] },
    null,
    "After game 2 of 5. Ann leads. The final is next: Ann against Bo.",
  ],
  [{ waitingFor: "screen" }, null, "Waiting for the big screen. After game 2 of 5. Ann leads."],
  [
    { stage: "card", finalists: ["Bo"] },
    "Bo",
    "The final. Bo. A final needs two players. Unless another comes, the cup goes to its leader, Ann.",
  ],
  [
    { stage: "ceremony", champion: "Ann", latest: { isFinal: true, forfeitedBy: "Bo" } },
    "Ann",
    "You win the cup! Bo was away at the end of the final, and a stand-in cannot win it.",
  ],
  [{ stage: "ceremony", champion: "Ann" }, "Bo", "Ann wins the cup!"],
  [
    { stage: "ceremony", champion: "Ann", table: [row("Ann", 1, 9), row("Bo", 1, 9)] },
    "Ann",
    "Ann and Bo share the cup!",
  ],
])("a screen reader is told of %j", (changes, you, words) => {
  expect(said(changes, you)).toBe(words);
});

test("a screen reader is not told of a lobby during a cup", () => {
  const { state, actions, until } = openScreen(
    { preset: "teams" },
    { directorOf: ({ cup }) => cup && { runsItself: true } },
  );
  expect(state.announcement.value).toBe("In the lobby");
  actions.sendAsHost({ type: "cup", minutes: 10 });
  until(() => state.room.value.cup);
  expect(state.announcement.value).toBe("");
});
