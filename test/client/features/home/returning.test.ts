import { expect, test } from "vitest";
import { timeAgo } from "../../../../client/features/home/time-ago.ts";
import { isUnderWay, wayBack } from "../../../../client/features/home/way-back.ts";

const STAGE = { kind: "stage", stage: "fruit" };
const DAILY = { kind: "daily", day: "2026-03-01" };
const AWAY = [{ away: true }];

test.each([
  [STAGE, "paused", AWAY, "seat"],
  [STAGE, "results", AWAY, { path: "/ladder/fruit" }],
  [DAILY, "lobby", [], { path: "/daily?day=2026-03-01" }],
  [DAILY, "playing", [{ away: false }], null],
  [null, "paused", AWAY, null],
])("the way back to %j in the phase %s with %j is %j", (challenge, phase, players, way) => {
  expect(wayBack({ challenge, phase, players, cup: null })).toEqual(way);
});

test("a finished match is no game to go back to, unless its cup goes on", () => {
  expect(isUnderWay({ phase: "results", cup: null })).toBe(false);
  expect(isUnderWay({ phase: "results", cup: { stage: "table" } })).toBe(true);
  expect(isUnderWay({ phase: "results", cup: { stage: "ceremony" } })).toBe(false);
});

test("a visit's time is told in its largest unit", () => {
  expect([-5, 150_000, 3_600_000, 200_000_000].map(timeAgo)).toEqual([
    "1 minute ago",
    "2 minutes ago",
    "1 hour ago",
    "2 days ago",
  ]);
});
