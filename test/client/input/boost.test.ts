import { expect, test, vi } from "vitest";
import { BoostHolds, StartGuard } from "../../../client/input/boost.ts";

test("a seat boosts until the last of its keys is let go, whatever another seat does", () => {
  let seats = [];
  const holds = new BoostHolds((held) => (seats = held));
  holds.hold("Space", 0);
  holds.hold("pad 0", 0);
  holds.hold("KeyE", 1);
  holds.release("Space");
  expect(seats).toEqual([0, 1]);
  holds.release("pad 0");
  expect(seats).toEqual([1]);
});

test("a tap boosts for a moment, and a turn's key only if it stays down", ({ onTestFinished }) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let seats = [];
  const holds = new BoostHolds((held) => (seats = held));
  const after = (ms) => vi.advanceTimersByTime(ms) && seats;
  holds.burst();
  expect(after(600)).toEqual([0]);
  holds.burst();
  expect([after(600), after(100)]).toEqual([[0], []]);

  holds.holdIfKeptDown("KeyA", 1);
  expect(after(399)).toEqual([]);
  holds.release("KeyA");
  expect(after(1000)).toEqual([]);
  holds.holdIfKeptDown("KeyA", 1);
  expect(after(400)).toEqual([1]);
  holds.holdIfKeptDown("KeyJ", 2);
  holds.releaseAll();
  expect(after(1000)).toEqual([]);
});

test("presses start no match until they have stopped for a second", () => {
  const guard = new StartGuard();
  expect(guard.blocks(0)).toBe(false);
  guard.raise(1000);
  expect(guard.blocks(1900)).toBe(true);
  expect(guard.blocks(2800)).toBe(true);
  expect(guard.blocks(3800)).toBe(false);
});
