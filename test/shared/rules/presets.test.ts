import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { toPoint } from "../../../shared/rules/geometry.ts";
import { PRESET_IDS, PRESETS } from "../../../shared/rules/presets.ts";
import { settingsSchema } from "../../../shared/rules/settings.ts";
import { step } from "../../../shared/rules/step.ts";
import { newGame, settingsOf } from "../../support/games.ts";

const pointsOf = (game, snake = game.snakes[0]) =>
  snake.body.cells().map((cell) => toPoint(game.settings, cell));

function stepUntil(game, done) {
  for (let ticks = 0; !done(); ticks++) {
    if (ticks > 5000) throw new Error("It never happened.");
    step(game);
  }
}

test("docs/rules.md has a row for every setting", () => {
  const firstCells = readFileSync("docs/rules.md", "utf8")
    .match(/^\|[^|]*/gm)
    .join();
  expect(Object.keys(settingsSchema.shape).filter((name) => !firstCells.includes(`\`${name}\``))).toEqual([]);
});

test.each(PRESET_IDS)("%s passes the checks that a host's settings do", (id) => {
  expect(settingsOf(id, settingsSchema.parse(PRESETS[id].settings))).toEqual(PRESETS[id].settings);
});

describe("alone", () => {
  test("classic starts as one cell at [40, 10], still until the first key", () => {
    const game = newGame("classic");
    step(game);
    expect([pointsOf(game), game.snakes[0].direction, game.board.food.length]).toEqual([[[40, 10]], null, 1]);
  });

  test("wraparound starts with 5 segments stacked on a random cell", () => {
    const games = [1, 2, 3].map((seed) => newGame("wraparound", { seed }));
    for (const game of games) expect(pointsOf(game)).toEqual(Array(5).fill(pointsOf(game)[0]));
    expect(new Set(games.map(({ snakes }) => snakes[0].body.head)).size).toBe(3);
  });

  test("garden starts with 4 segments in the centre, heading up", () => {
    const game = newGame("garden");
    expect(pointsOf(game)).toEqual([
      [37, 11],
      [37, 12],
      [37, 13],
      [37, 14],
    ]);
    expect(game.snakes[0].direction).toBe("up");
  });

  test("a lost arcade life resets length and place, and keeps score and speed", () => {
    const game = newGame("arcade", { foodCount: 0 });
    const [snake] = game.snakes;
    snake.body.grow();
    snake.score = 500;
    game.tickMs = 77;
    stepUntil(game, () => !snake.body);
    stepUntil(game, () => snake.body);
    expect([snake.lives, snake.body.length, snake.score, game.tickMs]).toEqual([2, 8, 500, 77]);
  });

  test("arcade's enemy has no end of lives, and the match ends with the person's last", () => {
    const game = newGame("arcade", { computers: 1 });
    stepUntil(game, () => game.outcome);
    expect(game.snakes.map(({ lives }) => lives)).toEqual([0, null]);
    expect(game.outcome.reason).toBe("all-out");
  });
});

describe("with company", () => {
  test("everyone in classic has a heading, the match ends with the last person, and the best score wins", () => {
    const game = newGame("classic", { people: 3, foodCount: 0 });
    expect(game.snakes.every(({ direction }) => direction !== null)).toBe(true);
    game.snakes[1].score = 30;
    stepUntil(game, () => game.outcome);
    expect(game.snakes.map(({ body }) => body)).toEqual([null, null, null]);
    expect(game.outcome.matchWinners).toEqual([game.snakes[1].id]);
  });

  test("arena ends after three minutes, and equal scores are a draw", () => {
    const game = newGame("arena", { people: 2, foodCount: 0, remains: false });
    stepUntil(game, () => game.outcome);
    expect([game.elapsedMs, game.outcome]).toEqual([
      180_000,
      { reason: "time", winners: [], matchWinners: [] },
    ]);
  });
});

describe("settings that cannot work together", () => {
  test.each([
    [{ width: 5, height: 5, maxPlayers: 32 }, /32 snakes.*5×5/],
    [{ startLength: 9, maxLength: 4 }, /start length of 9.*startLength/],
    [{ maxPlayers: 2, bots: 3 }, /3 computer snakes do not fit/],
    [{ teams: 3 }, /8 seats.*3 even teams/],
    [{ winBy: "last-alive" }, /respawn without end/],
    [{ trails: true, maxLength: 9 }, /Trails/],
    [{ wallsCloseAfterMs: 5000, roundMs: null }, /walls have closed/],
    [{ map: "......\n".repeat(6), width: 5 }, /6×6.*does not fit/],
  ])("%j is refused with the reason", (overrides, reason) => {
    expect(() => settingsOf("arena", overrides)).toThrow(reason);
  });

  test("what a preset brings bends to what the host asked for", () => {
    expect(settingsOf("arena", { maxPlayers: 2 }).bots).toBe(2);
    expect(settingsOf("arcade", { width: 20, height: 20 }).map.split("\n")).toHaveLength(20);
    expect(settingsOf("garden", { map: "..#.....\n".repeat(9) })).toMatchObject({ width: 8, height: 9 });
  });
});
