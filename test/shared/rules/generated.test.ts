import fc from "fast-check";
import { expect, test } from "vitest";
import { formatMap } from "../../../shared/rules/game-map.ts";
import { parseMap } from "../../../shared/rules/map-text.ts";
import { CHOICES } from "../../../shared/rules/setting-values.ts";
import { withoutHanging } from "../../support/games.ts";
import { maps } from "../../support/generated.ts";
import { isQuick, runs } from "../../support/quick.ts";
import { runTrials } from "../../support/trials.ts";

test("generated maps and settings play, restart and replay with no hang, throw or mismatch", () => {
  const { trialsWith } = runTrials(runs(48), 2026);
  const wanted = isQuick ? ["death"] : [...CHOICES.botLevel, "stand-in", "raider", "portal", "death"];
  expect(Object.keys(trialsWith)).toEqual(expect.arrayContaining(wanted));
});

test.each(["turf", "nests"])("%s does so with other settings, too", (preset) => {
  expect(runTrials(runs(8), 2026, [preset]).trialsWith).toHaveProperty(preset);
});

test("a generated map reads back as itself", () => {
  const readsBack = (map) => {
    expect(formatMap(parseMap(map))).toBe(map);
  };
  fc.assert(fc.property(maps, readsBack), { seed: 2026, numRuns: runs(200) });
});

test("a loop that never ends fails its test", () => {
  const hang = () => {
    for (;;);
  };
  expect(() => withoutHanging(hang, 10)).toThrow("timed out");
});
