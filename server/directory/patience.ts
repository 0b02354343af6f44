import { type Cancel, type Clock, every } from "../../shared/clock.ts";

const STEPS = 5;

/** A time-out in several steps, so that one stall of this thread, with the answer waiting unread, cannot use it up. */
export function afterInSteps(clock: Clock, limitMs: number, giveUp: () => void): Cancel {
  let left = STEPS;
  const stop = every(clock, limitMs / STEPS, () => {
    if (--left > 0) return;
    stop();
    giveUp();
  });
  return stop;
}

/** The promise's value, or `undefined` if it takes too long. The work itself goes on. */
export function within<T>(clock: Clock, limitMs: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(limitMs, () => resolve(undefined));
    promise.then(resolve, reject).finally(cancel);
  });
}

/** Runs a job one at a time. A call resolves after a run that began after it, and calls that wait share one. */
export function oneAtATime(job: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let waiting: Promise<void> | null = null;
  return () => {
    waiting ??= last.then(() => {
      waiting = null;
      return job();
    });
    last = waiting;
    return waiting;
  };
}
