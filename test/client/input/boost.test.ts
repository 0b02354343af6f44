import { expect, test } from "vitest";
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

test("presses start no match until they have stopped for a second", () => {
  const guard = new StartGuard();
  expect(guard.blocks(0)).toBe(false);
  guard.raise(1000);
  expect(guard.blocks(1900)).toBe(true);
  expect(guard.blocks(2800)).toBe(true);
  expect(guard.blocks(3800)).toBe(false);
});
