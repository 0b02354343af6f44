import { expect, test } from "vitest";
import { csvOf } from "../../../../server/features/cup/csv.ts";

function csvWith(name, separator) {
  const games = [
    { title: "Arena", matchId: "m1", results: [{ id: "p1", points: 100 }] },
    { title: "Skipped", matchId: null, results: [] },
    { title: "Teams", matchId: "m2", results: [] },
  ];
  return csvOf({ table: [{ id: "p1", place: 1, name, points: 100 }], games }, separator);
}

test("a table has a column for each game that was played, under its own number, and Excel reads it as UTF-8", () => {
  expect(csvWith("Zoë 🐍")).toBe(
    '\uFEFF"Place","Name","Points","Game 1: Arena","Game 3: Teams"\r\n1,"Zoë 🐍",100,100,\r\n',
  );
});

test.each([
  "=1+1",
  "+49",
  "-x",
  "@SUM(A1)",
  "＝1",
  "007",
  "1/2",
  "TRUE",
  "Mar 3",
  "$5",
  "Juli 2",
  "3. März",
  "1e5",
  "2 pm",
  "WAHR",
  "#N/A",
])("the name %s stays text", (name) => {
  expect(csvWith(name)).toContain(`1,"'${name}",100`);
});

test.each([
  ['a,"b"', '"a,""b"""'],
  ["Player 2", '"Player 2"'],
  ["Marcy", '"Marcy"'],
  ["Julia 2", '"Julia 2"'],
  ["Marcus 3", '"Marcus 3"'],
  ["3 Amigos", '"3 Amigos"'],
  ["P1", '"P1"'],
  ["a;b", '"a;b"'],
])("the name %s is only quoted", (name, field) => {
  expect(csvWith(name)).toContain(`1,${field},100`);
});

test("a reader whose spreadsheet splits at semicolons gets those", () => {
  expect(csvWith("Zoë", "semicolon")).toContain('"Game 3: Teams"\r\n1;"Zoë";100;100;\r\n');
});

test.each(["x;=1+1;", "x,=1+1,", 'x;"=1+1";', "x; +1,@A1;-1", "=1;=2", "1;＝1"])(
  "the name %s yields no formula, whichever way either file is split",
  (name) => {
    const cells = ["comma", "semicolon"].flatMap((separator) => csvWith(name, separator).split(/[,;]/));
    expect(cells.filter((cell) => /^[\s"]*[=+\-@＝]/.test(cell))).toEqual([]);
  },
);
