import { type Cancel, type Clock, every } from "../../shared/clock.ts";

const STEPS = 5;

/**
 * A time-out that is counted in several steps. If this thread stalls while the answer waits unread, the stall uses up
 * one step and not the whole time.
 */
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
export function withTimeout<T>(clock: Clock, limitMs: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(limitMs, () => resolve(undefined));
    promise.then(resolve, reject).finally(cancel);
  });
}

/**
 * Wraps a job so that its runs never overlap. A call settles with a run that began after it, and calls that come
 * during one run share the next. A run that fails rejects only its own callers.
 */
export function oneAtATime(job: () => Promise<void>): () => Promise<void> {
  let finished = Promise.resolve();
  let next: Promise<void> | null = null;
  return () => {
    if (next) return next;
    next = finished.then(() => {
      next = null;
      return job();
    });
    finished = next.catch(() => {});
    return next;
  };
}
