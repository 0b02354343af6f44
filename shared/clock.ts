export type Cancel = () => void;

/** Monotonic time. It is always handed in, so that tests can turn it by hand. */
export interface Clock {
  now(): number;
  after(delayMs: number, run: () => void): Cancel;
}
