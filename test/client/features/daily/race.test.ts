import { expect, test } from "vitest";
import { describeLead, leadOf } from "../../../../client/features/daily/race.ts";
import { Timeline } from "../../../../client/session/view.ts";

/** A run with these scores, one a tick of 100 ms. */
function runOf(...scores) {
  const timeline = new Timeline(Infinity);
  for (const [tick, score] of scores.entries())
    timeline.add({ tick, time: 100 * tick, tickMs: 100, snakes: [{ score, alive: false }] });
  return { timeline };
}

test("a ghost is compared by its score at the same moment, and keeps its last one once it has ended", () => {
  const run = runOf(0, 10, 10, 30);
  const lines = [0, 100, 299, 300, 60_000].map((elapsedMs) => describeLead(leadOf(run, elapsedMs, 10)));
  expect(lines).toEqual(["Trails by 10", "Tied", "Tied", "Leads by 20", "Leads by 20"]);
});
