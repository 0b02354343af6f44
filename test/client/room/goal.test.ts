import { expect, test } from "vitest";
import { countsLives } from "../../../client/room/state/figures.ts";
import { describeGoal } from "../../../client/room/wording/room.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";

test.each([
  ["arena", {}, 4, "Arena: score the most in 3:00"],
  ["arena", { roundMs: 60_000, roundsToWin: 2 }, 4, "Arena: score the most in 1:00 · first to 2"],
  ["arena", { winBy: "last-alive", lives: 1 }, 4, "Arena: be the last snake alive"],
  ["arena", {}, 1, "Arena: eat all you can in 3:00"],
  ["teams", {}, 6, "Teams: score the most as a team in 2:00"],
  ["survival", { teams: 2 }, 4, "Survival: be the last team alive · first to 3"],
  ["blockade", {}, 1, "Blockade: stay alive"],
  ["classic", {}, 1, "Classic: eat all you can without crashing"],
  ["blockade", { roundsToWin: 3, maxRounds: 3 }, 4, "Blockade: be the last snake alive · 3 rounds"],
  ["blockade", { roundsToWin: 2, maxRounds: 3 }, 2, "Blockade: be the last snake alive · best of 3"],
])("the goal of %s with %j and %d snakes", (preset, changes, snakes, line) => {
  expect(describeGoal(preset, { ...PRESETS[preset].settings, ...changes }, snakes)).toBe(line);
});

test("lives are a figure only where there can be more than one, and an end to them", () => {
  expect(countsLives(PRESETS.arcade.settings)).toBe(true);
  expect(countsLives({ ...PRESETS.arcade.settings, lives: 1 })).toBe(true);
  expect(countsLives(PRESETS.classic.settings)).toBe(false);
  expect(countsLives(PRESETS.arena.settings)).toBe(false);
});
