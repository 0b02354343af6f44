import { expect, test } from "vitest";
import { SentTurns } from "../../../client/session/sent-turns.ts";

const TICK = { tickMs: 100, ticksPerMove: 1 };

function goingRight() {
  const sent = new SentTurns();
  const see = (direction, alive = true) => sent.update(TICK, { alive, direction, lastMove: direction });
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

test("a turn that never shows is given up, and so are those of a snake that died", () => {
  const { sent, see } = goingRight();
  sent.add("up");
  for (let tick = 0; tick < 9; tick++) see("right");
  expect(sent.heading).toBe("right");
  sent.add("up");
  see("right", false);
  expect(sent.heading).toBeNull();
});
