import { describe, expect, test } from "vitest";
import { positionOf } from "../../../../shared/features/workshop/position.ts";
import { LANGUAGES, MAX_MARKS, MAX_PRINTED_LENGTH } from "../../../../shared/features/workshop/program.ts";
import { board, snakeOf } from "../../../support/ascii.ts";
import { runnerOf } from "../../../support/interpreters.ts";

const BADGE = { name: "A", colour: "lime", pattern: "plain", bot: true, standIn: false };
const POCKET = "..#.. ..#.* aaA.. ##... .....";

function positionIn(picture, settings) {
  const game = board(picture, settings);
  return positionOf(game, snakeOf(game, "a"), 1, new Map([["a", BADGE]]));
}

/** The lines of `move`'s body start at line 2. */
const wrap = {
  python: (lines) => `def move(game):\n${lines.map((line) => `    ${line}\n`).join("")}`,
  javascript: (lines) => `function move(game) {\n${lines.join("\n")}\n}`,
};

describe.each(LANGUAGES)("a program in %s", (language) => {
  const pick = (python, javascript) => ({ python, javascript })[language];
  async function run(source, { position = positionIn(POCKET), seed = 1 } = {}) {
    const runner = await runnerOf(language);
    const started = await runner.start(Array.isArray(source) ? wrap[language](source) : source, seed);
    return started.fault ? started : runner.move(position);
  }
  const printedBy = async (values, options) => {
    const { printed, fault } = await run([...values.map((each) => `print(${each})`), 'return "up"'], options);
    expect(fault).toBeNull();
    return printed.trimEnd().split("\n");
  };
  const cell = (x, y) => pick(`(${x}, ${y})`, `[${x},${y}]`);

  test("is given the board, with its own head first", async () => {
    const values = ["game.width", "game.you.body[0]", "game.food[0]", "game.snakes[0].body[2]"];
    expect(await printedBy(values)).toEqual(["5", cell(2, 2), cell(4, 1), cell(0, 2)]);
  });

  test("has helpers that know walls, bodies and edges", async () => {
    const [yes, no] = pick(["True", "False"], ["true", "false"]);
    const expected = {
      'game.ahead("down")': cell(2, 3),
      'game.ahead("left", [0, 0])': cell(-1, 0),
      "game.free([3, 2])": yes,
      "game.free([2, 1])": no,
      "game.free([1, 2])": no,
      "game.free([-1, 1])": no,
      "game.free([5, 0])": no,
      "game.free([0, 5])": no,
      "game.space([3, 2])": "14",
      "game.space([2, 1])": "0",
      "game.space([9, 9])": "0",
      "game.distance([0, 0], [4, 1])": "5",
    };
    expect(await printedBy(Object.keys(expected))).toEqual(Object.values(expected));
  });

  test("has helpers that wrap where the board does", async () => {
    const values = ['game.ahead("left", [0, 0])', "game.distance([0, 0], [4, 1])"];
    const position = positionIn(POCKET, { edges: "wrap" });
    expect(await printedBy(values, { position })).toEqual([cell(4, 0), "2"]);
  });

  test("keeps its variables from move to move, and none from game to game", async () => {
    const source = pick(
      'seen = []\ndef move(game):\n    seen.append(1)\n    print(len(seen))\n    return "up"',
      'let seen = 0;\nconst move = () => { print(++seen); return "up" }',
    );
    await run(source);
    expect((await (await runnerOf(language)).move(positionIn(POCKET))).printed).toBe("2\n");
    expect((await run(source)).printed).toBe("1\n");
  });

  test("draws the same random numbers from the same seed", async () => {
    const draw = (seed) => printedBy([pick('__import__("random").random()', "Math.random()")], { seed });
    expect(await draw(7)).toEqual(await draw(7));
    expect(await draw(7)).not.toEqual(await draw(8));
  });

  test("prints and marks only so much", async () => {
    const loop = pick(
      ["for i in range(3000):", '    print("hello")', '    game.mark((1, 2), "a long label")'],
      ['for (let i = 0; i < 3000; i++) { print("hello"); game.mark([1, 2], "a long label") }'],
    );
    const { printed, marks, move } = await run([...loop, 'return "down"']);
    expect([printed.length, marks.length, move]).toEqual([MAX_PRINTED_LENGTH, MAX_MARKS, "down"]);
    expect(marks[0]).toEqual({ cell: [1, 2], label: "a long l" });
  });

  const error = (message, line) => ({ kind: "error", message: expect.stringMatching(message), line });
  const tooSlow = { kind: "too-slow", line: expect.toBeOneOf([2, 3]) };
  test.each([
    ["a wrong answer", ['return "UP"'], { kind: "bad-answer", answer: '"UP"' }],
    ["a cell for an answer", ["return game.food[0]"], { kind: "bad-answer", answer: cell(4, 1) }],
    ["no answer", ["game.width"], { kind: "no-answer" }],
    ["no function", "x = 1", { kind: "no-function" }],
    ["an unknown name", ["game.width", "return upp"], error(/upp/, 3)],
    ["bad syntax", ["game.width", "return )"], error(/SyntaxError/, 3)],
    ["a misused helper", ["game.width", "game.free(1, 2)"], { kind: "misuse", helper: "free", line: 3 }],
    ["endless recursion", ["return move(game)"], error(/recursion|stack/i, 2)],
    ["an endless loop", pick(["while True:", "    x = 1"], ["while (game.width) {", "x = 1 }"]), tooSlow],
    [
      "an endless loop that catches errors",
      pick(
        ["while True:", "    try:", "        while True: pass", "    except: pass"],
        ["while (true) { try { while (true) {} } catch {} }"],
      ),
      { kind: "too-slow", line: expect.any(Number) },
    ],
  ])("is told of %s, and the next one runs", async (_, source, fault) => {
    expect((await run(source)).fault).toEqual(fault);
    expect(await run(['return "up"'])).toMatchObject({ move: "up", fault: null });
  });

  test.runIf(language === "python")(
    "does not sleep, has no keyboard, and is told of a misspelt name",
    async () => {
      expect((await run(["import time", "time.sleep(1000)", 'return "up"'])).move).toBe("up");
      expect((await run(["return input()"])).fault).toEqual(error(/no keyboard/, 2));
      expect((await run(["shortest = 1", "return shortes"])).fault).toEqual(
        error(/Did you mean: .shortest./, 3),
      );
    },
  );

  test("keeps what it printed before a mistake", async () => {
    expect((await run(['print("so far")', "return nothing"])).printed).toBe("so far\n");
  });
});
