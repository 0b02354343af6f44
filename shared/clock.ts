export type Cancel = () => void;

/** Monotonic time. It is always handed in, so that tests can turn it by hand. */
export interface Clock {
  now(): number;
  after(delayMs: number, run: () => void): Cancel;
  /** For a clock that can repeat one timer, instead of leaving a spent one behind each time. */
  every?(periodMs: number, run: () => void): Cancel;
}

export function every(clock: Clock, periodMs: number, run: () => unknown): Cancel {
  if (clock.every) return clock.every(periodMs, run);
  const again = (): void => {
    cancel = clock.after(periodMs, again);
    run();
  };
  let cancel = clock.after(periodMs, again);
  return () => cancel();
}
