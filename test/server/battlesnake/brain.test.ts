import { describe, expect, onTestFinished, test } from "vitest";
import { createBrain, thinkingTimeMs } from "../../../server/battlesnake/brain.ts";
import { readPosition } from "../../../server/battlesnake/position.ts";
import { requestSchema } from "../../../server/battlesnake/request.ts";
import { DIRECTIONS } from "../../../shared/rules/geometry.ts";
import { BOT_LEVELS } from "../../../shared/rules/setting-values.ts";
import { snakepit, until } from "../../support/commands.ts";

/** "0,0 1,0" as Battlesnake's coordinates. */
const cells = (text) =>
  text.split(" ").map((pair) => ({ x: Number(pair.split(",")[0]), y: Number(pair.split(",")[1]) }));

function request(body, { ruleset = { name: "standard" }, rivals = [], ...board } = {}) {
  const snakes = [body, ...rivals].map((each, index) => ({ id: `s${index}`, health: 90, body: cells(each) }));
  return {
    game: { id: "g", ruleset, timeout: 500 },
    turn: 3,
    board: { width: 7, height: 7, food: [], hazards: [], snakes, ...board },
    you: snakes[0],
  };
}

async function brain(level = "hard") {
  const app = createBrain({ level, thinkMs: 10 });
  const url = await app.listen({ port: 0, host: "127.0.0.1" });
  onTestFinished(() => app.close());
  return async (path, body) => {
    const response = await fetch(url + path, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  };
}

test.each(BOT_LEVELS)("y grows upward, so %s leaves the bottom left corner by going up", async (level) => {
  const post = await brain(level);
  expect(await post("/move", request("0,0 1,0 2,0"))).toEqual({ status: 200, move: "up" });
});

test("under the wrapped ruleset an edge is a way out", async () => {
  const post = await brain();
  const boxedIn = request("0,3 0,2 1,2 1,3 1,4 0,4 0,5 0,6", { ruleset: { name: "wrapped" } });
  expect((await post("/move", boxedIn)).move).toBe("left");
});

test.each([
  [100, "2,3", "obstacle"],
  [50, "2,3 2,3", "obstacle"],
  [14, "2,3", null],
])("a hazard of %i damage at %s counts as %s", (hazardDamagePerTurn, at, kind) => {
  const ruleset = { name: "royale", settings: { hazardDamagePerTurn } };
  const { game } = readPosition(requestSchema.parse(request("0,0 1,0", { ruleset, hazards: cells(at) })));
  expect(game.board.hazardAt(3 * 7 + 2)).toBe(kind);
});

describe.each(BOT_LEVELS)("among hazards, %s", (level) => {
  /** It heads right along the middle row, with food beyond the hazards and a rival far off. */
  async function moveAt(health, hazards, board = {}) {
    const ruleset = { name: "royale", settings: { hazardDamagePerTurn: 14 } };
    const body = request("3,3 2,3 1,3", {
      ruleset,
      hazards: cells(hazards),
      rivals: ["0,0 0,1 0,2"],
      food: cells("5,3"),
      ...board,
    });
    body.you.health = health;
    return (await (await brain(level))("/move", body)).move;
  }

  test("goes round one that would kill it", async () => {
    expect(["up", "down"]).toContain(await moveAt(10, "4,3"));
  });

  test("adds up those that are stacked, and takes the way that it survives", async () => {
    expect(await moveAt(40, "4,3 4,3 4,3 3,4 3,2 3,2 3,2")).toBe("up");
  });

  test("puts off its death when it is too deep in them to get out", async () => {
    const everywhere = Array.from({ length: 49 }, (_, cell) => `${cell % 7},${Math.floor(cell / 7)}`);
    const crowd = { rivals: ["0,0 0,1 0,2", "0,6 0,5 0,4"], food: cells("5,3 6,3") };
    expect(["up", "down"]).toContain(await moveAt(20, `${everywhere.join(" ")} 4,3 4,3`, crowd));
  });

  test("goes round a deadly one on a board that is too low for a map", async () => {
    expect(await moveAt(90, "4,3 ".repeat(8).trim(), { height: 4 })).toBe("down");
  });

  test("enters one for the food on it", async () => {
    expect(await moveAt(2, "4,3 3,4 3,2", { food: cells("4,3") })).toBe("right");
  });
});

describe.each(BOT_LEVELS)("among healing pools, %s", (level) => {
  const RIVALS = { alone: [], "in a duel": ["0,0 0,1 0,2"], "in a crowd": ["0,0 0,1 0,2", "0,6 0,5 0,4"] };

  /** It heads right along the middle row, toward food that is three moves away. */
  async function moveAt(health, pools, rivals, hazardDamagePerTurn = -14) {
    const ruleset = { name: "standard", settings: { hazardDamagePerTurn } };
    const body = request("3,3 2,3 1,3", { ruleset, hazards: cells(pools), rivals, food: cells("6,3") });
    body.you.health = health;
    return (await (await brain(level))("/move", body)).move;
  }

  test.each(Object.entries(RIVALS))("%s, turns to one when it would starve", async (_, rivals) => {
    expect(await moveAt(2, "3,4", rivals)).toBe("up");
    expect(await moveAt(1, "3,2", rivals)).toBe("down");
    expect(await moveAt(2, "3,1", rivals)).toBe("down");
    expect(await moveAt(2, "3,4 3,4 3,4", rivals, -1000)).toBe("up");
  });

  test("goes through one on its way to food", async () => {
    expect(await moveAt(3, "4,3", [])).toBe("right");
  });
});

test("a snake that is stacked at turn 0 may leave in any direction", async () => {
  const post = await brain();
  const start = request("0,6 0,6 0,6", { rivals: ["1,6 1,5 2,5 3,5"] });
  expect((await post("/move", start)).move).toBe("down");
});

const longId = request("3,3 3,2");
longId.you.id = "gs_".repeat(200);
const deadly = { name: "standard", settings: { hazardDamagePerTurn: 100 } };

test.each([
  ["a long id", longId],
  ["unknown fields", { ...request("3,3 3,2", { weather: "fine" }), season: 9 }],
  ["only the required fields", { board: { width: 7, height: 7 }, you: { id: "", body: cells("3,3") } }],
  ["null for empty lists", request("3,3 3,2", { food: null, hazards: null, ruleset: null })],
  ["an unknown ruleset", request("3,3 3,2", { ruleset: { name: "new" } })],
  ["a board smaller than any room's", request("1,1 1,0", { width: 3, height: 3 })],
  ["a body across a wrapped edge", request("0,3 6,3 5,3", { ruleset: { name: "wrapped" } })],
  ["constrictor's doubled tail", request("3,3 3,2 3,2", { ruleset: { name: "constrictor" } })],
  ["no way out", request("0,0 1,0 1,1 0,1 0,2 0,3")],
  [
    "deadly hazards under snakes and food, and off the board",
    request("3,3 3,2", { ruleset: deadly, hazards: cells("3,3 3,2 5,5 1,1 -1,9"), food: cells("5,5") }),
  ],
])("a request with %s gets a move", async (_, body) => {
  const post = await brain("expert");
  expect(DIRECTIONS).toContain((await post("/move", body)).move);
});

test("/start and /end accept a snake that has died off the board", async () => {
  const post = await brain();
  const over = request("-1,3 0,3", { snakes: [] });
  expect([await post("/start", over), await post("/end", over)]).toEqual([{ status: 200 }, { status: 200 }]);
});

test.each([
  ["{", 400, "not valid JSON"],
  [{ board: { width: 7, height: 7 } }, 400, "you"],
  [request("3,3", { width: 5000 }), 400, "board.width"],
  [request("3,3 5,5"), 400, "gap"],
  [request("9,3"), 400, "off the 7×7 board"],
])("the bad request %# is refused with its cause", async (body, status, cause) => {
  const post = await brain();
  expect(await post("/move", body)).toMatchObject({
    status,
    error: { message: expect.stringContaining(cause) },
  });
});

test("a body over 2 MiB is refused", async () => {
  const app = createBrain({ level: "easy", thinkMs: 1 });
  const payload = { ...request("3,3"), padding: "x".repeat(2 * 1024 * 1024) };
  expect((await app.inject({ method: "POST", url: "/move", payload })).statusCode).toBe(413);
});

test.each([
  [10, 500, 10],
  [1000, 500, 400],
  [10, 8, 4],
  [1000, undefined, 400],
])("with --think-ms %i and a timeout of %s it thinks for %i ms", (thinkMs, timeoutMs, expected) => {
  expect(thinkingTimeMs(thinkMs, timeoutMs)).toBe(expected);
});

test("the command prints its loopback address, names a busy port, and ends cleanly on a signal", async () => {
  const first = snakepit("brain", "--port", "0", "--level", "easy");
  const [url, port] = await until(() => /http:\/\/127\.0\.0\.1:(\d+)/.exec(first.output));
  expect(await (await fetch(url)).json()).toMatchObject({ apiversion: "1", version: "easy" });
  const second = snakepit("brain", "--port", port);
  expect([await second.exited, second.output]).toEqual([
    1,
    expect.stringMatching(/^Port \d+ is already.*\n$/),
  ]);
  first.child.kill("SIGTERM");
  expect(await first.exited).toBe(0);
});

test.each([
  ["--level", "genius", "easy, medium"],
  ["--think-ms", "soon", "whole number"],
])("%s %s gets one line and a non-zero exit", async (flag, value, cause) => {
  const run = snakepit("brain", flag, value);
  expect([await run.exited, run.output.trim().split("\n")]).toEqual([1, [expect.stringContaining(cause)]]);
});
