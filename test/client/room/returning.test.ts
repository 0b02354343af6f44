import { expect, test } from "vitest";
import { isUnderWay, timeAgo, wayBack } from "../../../client/room/returning.ts";

const SOLO = { soloPath: "/ladder/fruit" };
const AWAY = [{ away: true }];

test.each([
  [SOLO, "paused", AWAY, "seat"],
  [SOLO, "results", AWAY, { path: "/ladder/fruit" }],
  [SOLO, "lobby", [], { path: "/ladder/fruit" }],
  [SOLO, "playing", [{ away: false }], null],
  [null, "paused", AWAY, null],
])("the way back to %j in the phase %s with %j is %j", (director, phase, players, way) => {
  expect(wayBack({ phase, players }, director)).toEqual(way);
});

test("a finished match is no game to go back to, unless its director goes on", () => {
  expect(isUnderWay({ phase: "results" }, null)).toBe(false);
  expect(isUnderWay({ phase: "results" }, { isUnderWay: true })).toBe(true);
  expect(isUnderWay({ phase: "results" }, { isUnderWay: false })).toBe(false);
});

test("a visit's time is told in its largest unit", () => {
  expect([-5, 150_000, 3_600_000, 200_000_000].map(timeAgo)).toEqual([
    "1\u00a0minute ago",
    "2\u00a0minutes ago",
    "1\u00a0hour ago",
    "2\u00a0days ago",
  ]);
});
