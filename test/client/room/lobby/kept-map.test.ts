import { expect, test } from "vitest";
import { keptMap } from "../../../../client/room/lobby/kept-map.ts";
import { MAPS } from "../../../../shared/rules/maps.ts";
import { settingsOf } from "../../../support/games.ts";

const room = (preset, overrides) => ({ preset, settings: settingsOf(preset, overrides) });

test.each(["frenzy", "horde"])("%s's own map stays behind, even on a resized board", (preset) => {
  expect(keptMap(room(preset), "arena")).toBeUndefined();
  expect(keptMap(room(preset, { width: 50 }), "arena")).toBeUndefined();
});

test("a map that the host picked follows the room", () => {
  const picked = room("frenzy", { map: MAPS["Short walls"] });
  expect(keptMap(picked, "horde")).toBe(picked.settings.map);
});

test("a picked map stays behind if the next game does not fit on it", () => {
  const map = [".....", ".....", ".....", "#####", "#####"].join("\n");
  expect(keptMap(room("duel", { map }), "arena")).toBeUndefined();
});
