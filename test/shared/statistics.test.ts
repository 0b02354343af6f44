import { expect, test } from "vitest";
import { leadOf, wilson } from "../../shared/statistics.ts";

test.each([
  [50, 0.4038, 0.5962],
  [0, 0, 0.037],
  [90, 0.8256, 0.9448],
])("Wilson's interval for %i of 100 is the textbook's", (count, low, high) => {
  expect(wilson(count, 100)).toEqual([count / 100, expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});

test.each([
  [0, 0, "too-close"],
  [5, 0, "too-close"],
  [6, 0, "ahead"],
  [14, 6, "too-close"],
  [5, 15, "behind"],
  [60, 40, "too-close"],
  [61, 39, "ahead"],
])("%i wins to %i losses is %s", (wins, losses, lead) => {
  expect(leadOf(wins, losses)).toBe(lead);
});
