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

export const DAY_MS = 86_400_000;

/** Days are UTC's, written as `YYYY-MM-DD`, so that their order as text is their order in time. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: string, days: number): string => dayOf(Date.parse(day) + days * DAY_MS);
