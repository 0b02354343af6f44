import { expect, test } from "vitest";
import { FrameLoop, SETTLE_MS } from "../../../client/board/frame-loop.ts";
import { ManualClock } from "../../support/manual-clock.ts";

const FRAME_MS = 20;

function startLoop() {
  const clock = new ManualClock();
  const scene = { moving: true, requested: 0, painted: 0 };
  const subject = {
    look: () => scene.moving,
    paint: () => void scene.painted++,
    requestFrame(callback) {
      scene.requested++;
      return clock.after(FRAME_MS, callback);
    },
  };
  const loop = new FrameLoop(subject, clock);
  loop.wake();
  function countIn(ms) {
    Object.assign(scene, { requested: 0, painted: 0 });
    clock.advance(ms);
    return { requested: scene.requested, painted: scene.painted };
  }
  function settle() {
    scene.moving = false;
    clock.advance(SETTLE_MS + FRAME_MS);
  }
  return { clock, scene, loop, countIn, settle };
}

test("a picture that keeps changing is painted on every frame", () => {
  expect(startLoop().countIn(10_000).painted).toBe(10_000 / FRAME_MS);
});

test("a picture that has stopped changing asks for no frame", () => {
  const { countIn, settle } = startLoop();
  settle();
  expect(countIn(60_000)).toEqual({ requested: 0, painted: 0 });
});

test("a change wakes the loop, though nobody tells it", () => {
  const { clock, scene, countIn, settle } = startLoop();
  settle();
  scene.moving = true;
  clock.advance(200);
  expect(countIn(1000).painted).toBe(1000 / FRAME_MS);
});

test("a loop that is woken twice paints the next frame, once", () => {
  const { loop, countIn, settle } = startLoop();
  settle();
  loop.wake();
  loop.wake();
  expect(countIn(FRAME_MS).painted).toBe(1);
});

test("a stopped loop leaves no timer", () => {
  const { clock, loop, settle } = startLoop();
  settle();
  loop.stop();
  expect(clock.pendingTimers).toBe(0);
});
