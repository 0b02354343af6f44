import type { Clock } from "../../shared/clock.ts";

export const systemClock: Clock = {
  now: () => performance.now(),
  after(delayMs, run) {
    // Node rounds a delay down, and a timer that fires early is a wasted wake-up.
    const timer = setTimeout(run, Math.max(0, Math.ceil(delayMs)));
    return () => clearTimeout(timer);
  },
  every(periodMs, run) {
    const timer = setInterval(run, Math.ceil(periodMs));
    return () => clearInterval(timer);
  },
};
