import { expect, test } from "vitest";
import { csvOf } from "../../../server/cup/csv.ts";

function csvWith(name) {
  const games = [
    { title: "Arena", matchId: "m1", results: [{ id: "p1", points: 100 }] },
    { title: "Skipped", matchId: null, results: [] },
    { title: "Teams", matchId: "m2", results: [] },
  ];
  return csvOf({ table: [{ id: "p1", name, points: 100 }], games });
}

test("a table has a column for each game that was played, under its own number, and Excel reads it as UTF-8", () => {
  expect(csvWith("Zoë 🐍")).toBe(
    '\uFEFF"Place","Name","Points","Game 1: Arena","Game 3: Teams"\r\n1,"Zoë 🐍",100,100,\r\n',
  );
});

test.each(["=1+1", "+49", "-x", "@SUM(A1)", "＝1", "007", "1/2", "TRUE", "Mar 3", "$5"])(
  "the name %s stays text",
  (name) => {
    expect(csvWith(name)).toContain(`1,"'${name}",100`);
  },
);

test.each([
  ['a,"b"', '"a,""b"""'],
  ["Player 2", '"Player 2"'],
  ["Marcy", '"Marcy"'],
])("the name %s is only quoted", (name, field) => {
  expect(csvWith(name)).toContain(`1,${field},100`);
});
