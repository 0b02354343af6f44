import { expect, test } from "vitest";
import { fileOf, programFrom } from "../../../../client/features/workshop/programs-bar/program-files.ts";

const PYTHON = 'def move(game):\n    return "up"  # café\n';
const JAVASCRIPT = 'function move(game) {\n  return "up";\n}\n';

test.each([
  ["snake.py", PYTHON.replaceAll("\n", "\r\n")],
  ["snake.PY", PYTHON.replaceAll("\n", "\r")],
  ["snake.py.txt", PYTHON.replace("    ", "\t")],
  ["snake (2).py", PYTHON.replace('"up"', "“up”")],
  ["snake.py (1).txt", PYTHON.replace("    ", "\u00a0".repeat(4))],
  ["snake.txt", PYTHON],
  ["snake", PYTHON],
])("%s reads like a clean file", (name, text) => {
  expect(programFrom(name, text)).toEqual({ name: "snake", language: "python", source: PYTHON });
});

test.each([
  ["snake.py", " \r\n", "empty"],
  ["snake.py", "#".repeat(30_001), "at most 30000"],
  ["snake.py", "d\0e\0f\0", "not a text file"],
  ["snake.py", "pass\n# caf\uFFFD", "Line 2"],
  ["snake.py", "{\\rtf1\\ansi def move", "document"],
  ["snake.py", "PK\x03\x04\0[Content_Types].xml", "document"],
  ["snake.py.docx", "", "document"],
  ["Snake.java", "class Snake {}", "must end in .py"],
  ["notes.txt", "Buy milk", "must end in .py"],
])("a bad file is refused with its cause (%#)", (name, text, cause) => {
  expect(() => programFrom(name, text)).toThrow(cause);
});

test("a saved program opens as it was, and its file's name is safe", async () => {
  const program = { name: "Zoë 蛇 2", language: "javascript", source: JAVASCRIPT } as const;
  const file = fileOf(program);
  expect([file.name, programFrom(file.name, await file.text())]).toEqual(["Zoë_蛇_2.js", program]);
  expect(["../a:b", "🐍"].map((name) => fileOf({ ...program, name }).name)).toEqual(["a_b.js", "snake.js"]);
});
