import { expect, test } from "vitest";
import { SentTurns } from "../../../client/session/sent-turns.ts";

const TICK = { tickMs: 100, ticksPerMove: 1 };

function goingRight() {
  const sent = new SentTurns();
  let now = 0;
  function see(direction, alive = true) {
    now += TICK.tickMs;
    sent.update(TICK, { alive, direction, lastMove: direction }, now);
  }
  see("right");
  return { sent, see };
}

test("turns count from when they are sent until each is seen, even one back to the first heading", () => {
  const { sent, see } = goingRight();
  sent.add("up");
  sent.add("right");
  for (const seen of ["right", "up", "right"]) {
    see(seen);
    expect(sent.heading).toBe("right");
  }
  sent.add("down");
  see("right");
  expect(sent.heading).toBe("down");
});

test("more turns may be under way than a snake's queue holds", () => {
  const { sent } = goingRight();
  for (const turn of ["up", "left", "down", "left"]) sent.add(turn);
  expect(sent.heading).toBe("left");
});

test("a turn that never shows is given up, and so are those of a snake that died", () => {
  const { sent, see } = goingRight();
  sent.add("up");
  for (let tick = 0; tick < 9; tick++) see("right");
  expect(sent.heading).toBe("right");
  sent.add("up");
  see("right", false);
  expect(sent.heading).toBeNull();
});
