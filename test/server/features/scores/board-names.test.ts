import { expect, test } from "vitest";
import { boardName } from "../../../../server/features/scores/board-names.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";

test.each(["arena", "survival", "teams", "duel", "classic", "arcade", "wraparound", "garden"])(
  "%s keeps the board that it was released with, at any speed",
  (preset) => {
    expect(boardName(preset)).toBe(preset);
    expect(boardName(preset, { ...PRESETS[preset].settings, tickMs: 50, autoStart: false })).toBe(preset);
  },
);

test("each retuning of a preset has a board of its own", () => {
  const names = [8, 9, 10].map((foodCount) => boardName("arena", { ...PRESETS.arena.settings, foodCount }));
  expect(new Set(names).size).toBe(3);
});
