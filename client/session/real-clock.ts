import type { Clock } from "../../shared/clock.ts";

/** The same in a page and in Node. */
export const realClock: Clock = {
  now: () => performance.now(),
  after(delayMs, run) {
    const timer = setTimeout(run, delayMs);
    return () => clearTimeout(timer);
  },
};
