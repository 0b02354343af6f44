import type { Clock } from "../../shared/clock.ts";

/** The real time, in a page or in Node. */
export const realClock: Clock = {
  now: () => performance.now(),
  after(delayMs, run) {
    const timer = setTimeout(run, delayMs);
    return () => clearTimeout(timer);
  },
};
