import { expect, test } from "vitest";
import { opacityOf } from "../../../client/board/auras.ts";
import { captionOf, costOf } from "../../../client/board/captions.ts";

const eat = { type: "eat", id: "a" };
const cutOff = { type: "cut-off", id: "a" };

test.each([
  ["a fruit shows its points", [eat], 10, null, ["+10"]],
  ["a fruit that only pays for a boost shows none", [eat], 0, null, [""]],
  ["a new wave is not taken for points", [eat], 1, "friend", [""]],
  ["a tick's points are shown once", [eat, cutOff], 60, null, ["", "Cut-off +60"]],
  ["a pickup is left to the hint", [{ type: "pickup", id: "a", kind: "ghost" }, eat], 10, null, ["", "+10"]],
])("%s", (_, events, gain, part, captions) => {
  expect(events.map((event) => captionOf({ events, snakes: [{ part }] }, event, gain))).toEqual(captions);
});

test.each([
  ["a paid segment shows its points", { fuel: 7, score: 20 }, "−10"],
  ["a segment that took no points shows itself", { fuel: 7 }, "−1 segment"],
  ["boost saved by a fruit is no payment", { fuel: 4, score: 40 }, ""],
])("%s", (_, changes, caption) => {
  const was = { boosting: true, fuel: 0, score: 30 };
  expect(costOf(was, { ...was, ...changes })).toBe(caption);
});

test("a ghost blinks only as it ends, and never with reduced motion", () => {
  const ghost = { effects: [{ kind: "ghost", untilMs: 5000 }] };
  const looks = (fromMs, still) =>
    new Set([0, 100, 200, 300, 400].map((ms) => opacityOf(ghost, fromMs + ms, { now: ms, still }))).size;
  expect(opacityOf(ghost, 0, { now: 0, still: false })).toBeLessThan(1);
  expect(looks(1000, false)).toBe(1);
  expect(looks(4000, false)).toBe(2);
  expect(looks(4000, true)).toBe(1);
});
