import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { removeSnake, startRound } from "../../../shared/rules/game.ts";
import { PRESET_IDS } from "../../../shared/rules/presets.ts";
import { step } from "../../../shared/rules/step.ts";
import { board, draw, rows, tick } from "../../support/ascii.ts";
import { autoplay, newGame } from "../../support/games.ts";

test.each(PRESET_IDS)("in %s, a match of computer snakes ends", (preset) => {
  const game = newGame(preset, { people: 0, computers: 2, botLevel: "easy" });
  const play = autoplay(game, 1);
  for (let ticks = 0; ticks < 100_000 && !game.outcome?.matchWinners; ticks++) play();
  expect(game.outcome.matchWinners).toBeInstanceOf(Array);
});

describe("last snake alive", () => {
  const lastAlive = (picture, more = {}) =>
    board(picture, { preset: "survival", foodCount: 0, remains: false, ...more });

  test("takes the round, and the third takes the match", () => {
    const game = lastAlive("..aaA ..... bB... ..... .....");
    tick(game, {}, step);
    expect(game.outcome).toEqual({ reason: "last-alive", winners: ["b"], matchWinners: null });

    const last = lastAlive("..aaA ..... bB... ..... .....");
    last.snakes[1].wins = 2;
    tick(last, {}, step);
    expect(last.outcome.matchWinners).toEqual(["b"]);
  });

  test("when the last two die together nobody does, and three draws in a row end the match", () => {
    const game = newGame("duel", { people: 2, foodCount: 0 });
    const outcomes = [1, 2, 3].map((round) => {
      if (round > 1) startRound(game);
      while (!game.outcome) step(game);
      return [game.outcome.winners, game.outcome.matchWinners];
    });
    expect(outcomes).toEqual([
      [[], null],
      [[], null],
      [[], []],
    ]);
  });

  test("when the only rival leaves, whoever stays takes the match", () => {
    const game = lastAlive("aaA.. ..... bB... ..... .....");
    removeSnake(game, game.snakes[1]);
    tick(game, {}, step);
    expect([game.outcome.matchWinners, draw(game)[2]]).toEqual([["a"], "....."]);
  });

  test("a closing ring takes its food, and gives a head on it one move to get off", () => {
    const closing = () => {
      const game = lastAlive("aA....* ....... ....... .bB.... ....... ....... .......", {
        wallsCloseAfterMs: 3000,
      });
      game.elapsedMs = 2900;
      tick(game, {}, step);
      return game;
    };
    expect(draw(closing())).toEqual(rows("#aA#### #.....# #.....# #.bB..# #.....# #.....# #######"));
    expect(tick(closing(), {}, step)).toEqual({ a: "wall" });
    expect(tick(closing(), { a: "down" }, step)).toEqual({});
  });
});

describe("teams", () => {
  test("share a score that outlasts the member who earned it, and win together", () => {
    const game = newGame("teams", { people: 4, foodCount: 1200, roundMs: 1000, remains: false });
    step(game);
    expect(game.teams.map(({ score }) => score)).toEqual([20, 20]);
    removeSnake(game, game.snakes[0]);
    step(game);
    expect(game.teams.map(({ score }) => score)).toEqual([30, 40]);
    while (!game.outcome) step(game);
    expect(game.outcome.matchWinners).toEqual(["s01", "s03"]);
  });

  test("a team that has emptied cannot win", () => {
    const game = newGame("teams", { people: 2, foodCount: 0, roundMs: 1000 });
    game.teams[0].score = 500;
    removeSnake(game, game.snakes[0]);
    while (!game.outcome) step(game);
    expect(game.outcome.matchWinners).toEqual(["s01"]);
  });
});

test("no source file compares anything with a preset's name", () => {
  const sources = ["shared", "server", "client"].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /\.tsx?$/.test(file))
      .map((file) => `${folder}/${file}`),
  );
  const name = `"(${PRESET_IDS.join("|")})"`;
  const branch = new RegExp(`[!=]==\\s*${name}|${name}\\s*[!=]==|case ${name}`);
  expect(sources.length).toBeGreaterThan(50);
  expect(sources.filter((file) => branch.test(readFileSync(file, "utf8")))).toEqual([]);
});

test("a round ends once the walls have closed on everyone, whatever lives are left", () => {
  const game = newGame("survival", { people: 2, lives: 99, wallsCloseEveryMs: 1000 });
  for (let ticks = 0; ticks < 400 && !game.outcome; ticks++) step(game);
  expect(game.outcome.reason).toBe("all-out");
});
