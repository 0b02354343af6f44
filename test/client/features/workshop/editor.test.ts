import { CompletionContext } from "@codemirror/autocomplete";
import { describe, expect, test, vi } from "vitest";
import { completeGame } from "../../../../client/features/workshop/editor/completion.ts";
import { createEditorState } from "../../../../client/features/workshop/editor/editor-state.ts";
import { tidyPasted } from "../../../../client/features/workshop/editor/tidy.ts";
import { STARTERS } from "../../../../client/features/workshop/programs/starters.ts";
import { describeFault, lineOf } from "../../../../client/features/workshop/wording/fault-words.ts";
import {
  GAME_FIELDS,
  HELPER_ENTRIES,
  SNAKE_FIELDS,
} from "../../../../client/features/workshop/wording/reference.ts";
import { LANGUAGES, MAX_SOURCE_LENGTH } from "../../../../shared/features/workshop/program.ts";
import { opening, playBout } from "../../../../shared/features/workshop/referee.ts";
import { PRESET_IDS } from "../../../../shared/rules/presets.ts";
import { runnerOf } from "../../../support/interpreters.ts";

vi.setConfig({ testTimeout: 60_000 });

async function play(language, source, preset = "duel", ticks = 3) {
  const sides = [
    { name: "Ann", source, runner: await runnerOf(language) },
    { name: "easy", level: "easy" },
  ];
  return playBout(opening(preset, 1, sides), sides, (_, tick) => tick < ticks);
}

/** A program whose `move` has this body, from line 2. */
const inMove = (language, body) =>
  language === "python"
    ? `def move(game):\n${body.replace(/^/gm, "    ")}\n`
    : `function move(game) {\n${body}\n}\n`;

async function explain(language, source) {
  const [fault] = (await play(language, source)).faults;
  return `${lineOf(fault)}: ${describeFault(fault)} (${fault.message})`;
}

describe("a mistake is explained, with its line", () => {
  test.each([
    ['return "UP"', /^null: The answer was "UP"\. .* small letters: "up"/],
    ["return (1, 2)", /^null: The answer was \(1, 2\), but/],
    ["pass", /^null: The program gave no answer/],
    ["while True:\n  pass", /^[23]: The program took too long/],
    ['game.free("up")', /^2: game.free needs a cell/],
    ["game.ahead((1, 2))", /^2: game.ahead needs a direction/],
    ["game.distance((1, 2))", /^2: game.distance needs two cells/],
    ['if True\n  return "up"', /^2: A colon/],
    ['if True:\nreturn "up"', /^3: This line must start further right/],
    ['x = 1\n  return "up"', /^3: This line starts with the wrong number of spaces/],
    ['if game.width = 1:\n  return "up"', /^2: To compare/],
    ['return "up', /^2: A text has no closing/],
    ['print(1\nreturn "up"', /^2: The brackets/],
    ["return “up”", /^2: This line has a character/],
    ["x = 1 +", /^2: This line cannot be read/],
    ["return up", /^2: .* Did you mean "up"\?/],
    ["free((1, 1))", /^2: .* Did you mean game\.free\?/],
    ["x = true", /^2: .* Did you mean True\?/],
    ["return bets", /^2: The name bets is not known here/],
    ["count += 1", /^2: The name count is not known here/],
    ["game.food[9]", /^2: The list has no item/],
    ["min([])", /^2: The list has no item/],
    ["game.fod", /^2: There is no fod/],
    ["game.Width", /^2: .* Did you mean game\.width\?/],
    ["game.you.head", /^2: .* Did you mean game\.you\.body\[0\]\?/],
    ["game.you.length", /^2: A snake’s length is that of its body/],
    ["len(game.you)", /^2: A snake’s length is that of its body/],
    ["x = None\nx[0]", /^3: Something on this line has no value/],
    ["game.food()", /^2: Round brackets follow/],
    ['game.ahead["up"]', /^2: A function needs round brackets/],
    ["game.food[0] + 1", /^2: This line mixes/],
    ["1 / 0", /^2: This line divides/],
    ["move(game)", /^2: A function keeps calling itself/],
    ["import numpy", /^2: That module is not here/],
    ['raise ValueError("no")', /^2: The program stopped with an error/],
  ])("in Python: %j", async (body, expected) => {
    expect(await explain("python", inMove("python", body))).toMatch(expected);
  });

  test.each([
    ['return " Left"', /^null: .* small letters: "left"/],
    ["", /^null: The program gave no answer/],
    ["while (true) {}", /: The program took too long/],
    ["game.space(1, 2);", /^2: game.space needs a cell/],
    ['if (true) {\nreturn "up";', /^\d: The brackets/],
    ['if (game.free([1, 1]) {\nreturn "up";\n}', /^2: The brackets/],
    ['}\nreturn "up";', /^3: The brackets/],
    ['return "up;', /^2: A text has no closing/],
    ["return “up”;", /^2: This line has a character/],
    ["let a = 1;\nlet a = 2;", /^3: This name has been declared/],
    ['if true: return "up"', /^2: Round brackets are missing/],
    ["let a = 1 2;", /^2: This line cannot be read/],
    ["return up;", /^2: .* Did you mean "up"\?/],
    ["return bets;", /^2: The name bets is not known here/],
    ["a + 1;\nlet a;", /^2: The name a is not known here/],
    ["game.food[9][0];", /^2: Something on this line has no value/],
    ["game.me.body;", /^2: Something on this line has no value/],
    ["for (const fruit of game.fod) {}", /^2: Something on this line has no value/],
    // QuickJS blames an earlier line for this one.
    ["const [x, y] = game.food[9];", /: Something on this line has no value/],
    ["game.fre([1, 1]);", /^2: Round brackets follow/],
    ["const a = 1;\na = 2;", /^3: .* To change it, declare it with let/],
    ["const x = 1;\nif (x = 2) {}", /^3: To compare x, write ===/],
    ["move(game);", /: A function keeps calling itself/],
  ])("in JavaScript: %j", async (body, expected) => {
    expect(await explain("javascript", inMove("javascript", body))).toMatch(expected);
  });

  test.each([
    ["python", 'def Move(game):\n  return "up"', /needs a function called move/],
    ["python", 'def move():\n  return "up"', /must be given the game/],
    ["python", 'def move(game):\n  pass\nreturn "up"', /^3: This line must start further right/],
    ["javascript", "function move() { return game.width; }", /^1: The function must be given the game/],
  ])("in the function's outline, in %s: %j", async (language, source, expected) => {
    expect(await explain(language, source)).toMatch(expected);
  });
});

test.each(PRESET_IDS)("both starters make the same moves in %s", async (preset) => {
  const python = await play("python", STARTERS.python, preset, 40);
  const javascript = await play("javascript", STARTERS.javascript, preset, 40);
  expect(python.faults).toEqual([null, null]);
  expect(python.answers[0].size).toBeGreaterThan(5);
  expect(javascript.answers).toEqual(python.answers);
});

describe("the help", () => {
  test.each(LANGUAGES)("has examples that run in %s", async (language) => {
    for (const { example } of Object.values(HELPER_ENTRIES)) {
      const source = inMove(language, `${example[language]}\nreturn "up"`);
      expect((await play(language, source)).faults).toEqual([null, null]);
    }
  });

  test("lists only fields that a program is given", async () => {
    const source = inMove("javascript", 'print(Object.keys(game), Object.keys(game.you)); return "up";');
    const printed = async (preset) => (await play("javascript", source, preset)).answers[0].get(1).printed;
    const given = (await printed("nests")) + (await printed("turf"));
    for (const name of Object.keys({ ...GAME_FIELDS, ...SNAKE_FIELDS })) expect(given).toContain(`"${name}"`);
  });
});

describe("pasted code", () => {
  test.each([
    ["python", "return “up”", 'return "up"'],
    ["python", "x = ‘up’ # Ann’s", "x = 'up' # Ann’s"],
    ["python", "print(“it’s”)", 'print("it’s")'],
    ["python", "\u00a0\u00a0if\u3000f（x）：\u200b", "  if f(x):"],
    ["python", "if a:\n\t\tb = 1 – 2", "if a:\n        b = 1 - 2"],
    ["javascript", "\tf(“a”); // “b”", '  f("a"); // “b”'],
  ])("is tidied in %s: %j", (language, pasted, tidied) => {
    expect(tidyPasted(pasted, language)).toBe(tidied);
  });

  test.each([
    ["python", `print("say “hi”（1）", 'it’s')\n"""a\n\t“b”"""`],
    ["javascript", "print(`“a”\n\tb`); /* ‘c’\u00a0*/"],
    ...Object.entries(STARTERS),
  ])("that works stays as it is in %s", (language, source) => {
    expect(tidyPasted(source, language)).toBe(source);
  });
});

const stateOf = (source, onTooLong = () => {}) =>
  createEditorState({ language: "python", source }, { onEdit() {}, onTooLong });

test("a change that would make the program too long is refused whole", () => {
  const onTooLong = vi.fn();
  const state = stateOf("x".repeat(MAX_SOURCE_LENGTH - 1), onTooLong);
  const lengthAfter = (insert) => state.update({ changes: { from: 0, insert } }).newDoc.length;
  expect(lengthAfter("a")).toBe(MAX_SOURCE_LENGTH);
  expect(onTooLong).not.toHaveBeenCalled();
  expect(lengthAfter("ab")).toBe(MAX_SOURCE_LENGTH - 1);
  expect(onTooLong).toHaveBeenCalledOnce();
});

test("the game's and a snake's names are offered until one is whole", () => {
  const offered = (typed) =>
    completeGame(new CompletionContext(stateOf(typed), typed.length, false))?.options.map(
      ({ label }) => label,
    );
  expect(offered("if game.f")).toEqual(expect.arrayContaining(["free", "food"]));
  expect(offered("game.you.")).toEqual(Object.keys(SNAKE_FIELDS));
  expect(offered("game.snakes[1].b")).toContain("body");
  expect(offered("x = game.food")).toBeUndefined();
  expect(offered("endgame.")).toBeUndefined();
});
