import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { gameKey, MAX_OWN_BESTS, noteResult } from "../../../client/room/results/own-bests.ts";
import { settingsOf } from "../../support/games.ts";

const stored = new Map();
beforeEach(() => {
  stored.clear();
  const localStorage = { getItem: (key) => stored.get(key), setItem: (key, text) => stored.set(key, text) };
  vi.stubGlobal("window", { localStorage });
});
afterEach(() => vi.unstubAllGlobals());

test("a result is compared with the best before its match, also after a reload", () => {
  const results = [
    ["a", 50],
    ["b", 80],
    ["b", 80],
    ["c", 20],
    ["d", 90],
  ];
  expect(results.map(([match, score]) => noteResult("arena", match, score))).toEqual([0, 50, 50, 80, 80]);
});

test("other rules, speeds and seats have bests of their own, but other rivals do not", () => {
  const key = (overrides, seat = 0) => gameKey("arena", settingsOf("arena", overrides), seat);
  expect(new Set([key({}), key({ width: 20 }), key({ tickMs: 50 }), key({}, 1)]).size).toBe(4);
  expect(key({ bots: 1, botLevel: "adaptive" })).toBe(key({}));
});

test("the games played longest ago are dropped, and a damaged entry counts as none", () => {
  stored.set("snakepit.bests", '{"game 0": "high"}');
  for (let game = 0; game <= MAX_OWN_BESTS; game++) expect(noteResult(`game ${game}`, "a", 10)).toBe(0);
  expect([noteResult("game 1", "b", 0), noteResult("game 0", "b", 0)]).toEqual([10, 0]);
});
