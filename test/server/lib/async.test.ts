import { expect, test, vi } from "vitest";
import { afterInSteps, oneAtATime } from "../../../server/lib/async.ts";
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

test("a job that runs one at a time runs again after a failure, which only its own caller sees", async () => {
  const job = vi.fn().mockRejectedValueOnce(new Error("disk full")).mockResolvedValue();
  const run = oneAtATime(job);
  const first = run();
  await Promise.resolve();
  const second = run();
  await expect(first).rejects.toThrow("disk full");
  await expect(second).resolves.toBeUndefined();
  await run();
  expect(job).toHaveBeenCalledTimes(3);
});

test("calls that come during a run share the next one", async () => {
  let finish = null;
  const job = vi.fn().mockReturnValueOnce(
    new Promise((resolve) => {
      finish = resolve;
    }),
  );
  const run = oneAtATime(job);
  const calls = [run()];
  await vi.waitUntil(() => job.mock.calls.length === 1);
  calls.push(run(), run());
  await Promise.resolve();
  expect(job).toHaveBeenCalledTimes(1);
  finish();
  await Promise.all(calls);
  expect(job).toHaveBeenCalledTimes(2);
});
