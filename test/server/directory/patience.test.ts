import { expect, test, vi } from "vitest";
import { afterInSteps } from "../../../server/directory/patience.ts";
import { ManualClock } from "../../support/manual-clock.ts";

test("gives up once, when the time is up", () => {
  const [clock, giveUp] = [new ManualClock(), vi.fn()];
  afterInSteps(clock, 2500, giveUp);
  expect(clock.advanceUntil(() => giveUp.mock.calls.length)).toBe(2500);
  expect(clock.pendingTimers).toBe(0);
});

test("a stall of the thread leaves time to read the answer", () => {
  const [clock, giveUp] = [new ManualClock(), vi.fn()];
  const answered = afterInSteps(clock, 2500, giveUp);
  clock.suspend(10_000);
  clock.advance(1000);
  answered();
  clock.advance(10_000);
  expect(giveUp).not.toHaveBeenCalled();
});
