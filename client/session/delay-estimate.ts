/** A sample this far above the median is a stall. Allowing for stalls would make every moment as slow as one. */
const STALL_MS = 120;
/** Further off than this, the estimate is plain wrong, and easing would only prolong it. */
const JUMP_MS = 250;
/** Milliseconds of change for each millisecond that passes. */
const RISE_RATE = 0.25;
const FALL_RATE = 0.02;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
}

/**
 * The worst recent delay in one direction, plus the unknown difference between the two clocks.
 * It grows fast and shrinks slowly, and never so abruptly that motion jerks.
 */
export class DelayEstimate {
  readonly #window: number;
  #samples: number[] = [];
  #target = 0;
  #value: number | null = null;
  #readAt = 0;

  constructor(window: number) {
    this.#window = window;
  }

  add(sample: number, now: number): void {
    const before = this.read(now);
    this.#samples = [...this.#samples.slice(1 - this.#window), sample];
    const limit = median(this.#samples) + STALL_MS;
    this.#target = Math.max(...this.#samples.filter((each) => each <= limit));
    if (before === null || Math.abs(before - this.#target) > JUMP_MS) this.#value = this.#target;
  }

  read(now: number): number | null {
    const elapsed = Math.max(0, now - this.#readAt);
    this.#readAt += elapsed;
    if (this.#value === null) return null;
    this.#value += Math.max(-FALL_RATE * elapsed, Math.min(RISE_RATE * elapsed, this.#target - this.#value));
    return this.#value;
  }
}
