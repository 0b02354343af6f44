import { expect, test } from "vitest";
import { withPlacings } from "../../../shared/rules/places.ts";
import { step } from "../../../shared/rules/step.ts";
import { board, tick } from "../../support/ascii.ts";
import { newGame } from "../../support/games.ts";

const placings = (game, rows = game.snakes) =>
  withPlacings(game, rows).map(({ place, points }) => [place, points]);

function scored(preset, scores) {
  const game = newGame(preset, { people: scores.length });
  for (const [index, score] of scores.entries()) game.snakes[index].score = score;
  return game;
}

test("points fall evenly from 100 to 10, however far apart the scores are", () => {
  expect(placings(scored("arena", [10, 9000, 20, 0]))).toEqual([
    [3, 40],
    [1, 100],
    [2, 70],
    [4, 10],
  ]);
});

test("those who tie share their places' points", () => {
  expect(placings(scored("arena", [50, 20, 20, 0]))).toEqual([
    [1, 100],
    [2, 55],
    [2, 55],
    [4, 10],
  ]);
});

test("team-mates share their team's places, whatever each has scored", () => {
  const game = scored("teams", [0, 90, 100, 0]);
  game.teams[0].score = 100;
  game.teams[1].score = 90;
  expect(placings(game)).toEqual([
    [1, 85],
    [3, 25],
    [1, 85],
    [3, 25],
  ]);
});

test("where the last snake alive wins, the rest are placed by how long they lasted", () => {
  const game = board("aA...... ....bB.. ......cC ..dD.... ........", { preset: "blockade" });
  game.hadRivals = true;
  while (!game.outcome) tick(game, {}, step);
  expect(placings(game).map(([place]) => place)).toEqual([1, 3, 4, 2]);
});

test("those who left are placed after all who stayed, by their scores", () => {
  const game = scored("arena", [50, 10]);
  const rows = [...game.snakes, { id: "gone", score: 30 }, { id: "led", score: 90 }];
  expect(placings(game, rows).map(([place]) => place)).toEqual([1, 2, 4, 3]);
});

test("the last two, who crash in one tick, draw and share the first place whatever they scored", () => {
  const game = board("....aA.. ....bB.. ......cC ........ ........", { preset: "blockade", roundsToWin: 1 });
  game.hadRivals = true;
  game.snakes[0].score = 30;
  while (!game.outcome) tick(game, {}, step);
  expect(game.outcome.matchWinners).toEqual([]);
  expect(placings(game).map(([place]) => place)).toEqual([1, 1, 3]);
});

test("maxRounds ends a match that nobody has won enough rounds of", () => {
  const game = newGame("blockade", { people: 2, maxRounds: 1 });
  while (!game.outcome) step(game);
  expect(game.outcome.matchWinners).not.toBeNull();
});
