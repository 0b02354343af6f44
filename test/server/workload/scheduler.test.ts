import { expect, test } from "vitest";
import { Scheduler } from "../../../server/workload/scheduler.ts";
import { ManualClock } from "../../support/manual-clock.ts";

function ticker(clock, scheduler, tickMs) {
  const ranAt = [];
  scheduler.start(() => ranAt.push(clock.now()) && tickMs, tickMs);
  return ranAt;
}

test("late timers do not add up to drift", () => {
  const clock = new ManualClock();
  clock.lateness = () => 7;
  const ranAt = ticker(clock, new Scheduler(clock), 98.5);
  clock.advance(100_000);
  expect(ranAt[1000] - ranAt[0]).toBeCloseTo(98_500, 3);
});

test("rooms that start together tick at spread moments, on one timer", () => {
  const clock = new ManualClock();
  const scheduler = new Scheduler(clock);
  const rooms = Array.from({ length: 100 }, () => ticker(clock, scheduler, 100));
  expect(clock.pendingTimers).toBe(1);
  clock.advance(100);
  const perTenth = Array(10).fill(0);
  for (const [first] of rooms) perTenth[Math.ceil(first / 10) - 1]++;
  expect(Math.max(...perTenth) - Math.min(...perTenth)).toBeLessThanOrEqual(3);
});

test("after a suspension there is no fast-forward", () => {
  const clock = new ManualClock();
  const ranAt = ticker(clock, new Scheduler(clock), 100);
  clock.suspend(60_000);
  clock.advance(50);
  expect(ranAt).toHaveLength(1);
});

test("input that keeps the timer waiting lets an overdue tick go first, once", () => {
  const clock = new ManualClock();
  const scheduler = new Scheduler(clock);
  const ranAt = [];
  scheduler.start(() => ranAt.push(clock.now()) && 100, 100);
  clock.advanceUntil(() => ranAt.length === 1);
  for (let ms = 0; ms < 150; ms++) {
    clock.suspend(1);
    scheduler.runOverdue();
  }
  clock.advance(0);
  expect(ranAt.map((time) => Math.round((time - ranAt[0]) / 5) * 5)).toEqual([0, 105]);
});

test("in an overload, the lightest room's tick goes first, and other timers get their turn", () => {
  const clock = new ManualClock();
  const scheduler = new Scheduler(clock);
  const ran = [];
  for (const load of [30, 1, 20])
    scheduler.start(() => ran.push(load) && (clock.suspend(load) ?? 1000), 100, { weight: load });
  clock.after(101, () => ran.push("timer"));
  clock.suspend(100);
  clock.advance(100);
  expect(ran).toEqual([1, 20, "timer", 30]);
});
