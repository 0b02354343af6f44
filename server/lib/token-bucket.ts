/** Allows a burst, then a steady rate. */
export class TokenBucket {
  readonly #burst: number;
  readonly #perSecond: number;
  #tokens: number;
  #filledAt = -Infinity;

  constructor({ burst, perSecond }: { burst: number; perSecond: number }, scale = 1) {
    this.#burst = burst * scale;
    this.#perSecond = perSecond * scale;
    this.#tokens = this.#burst;
  }

  /** For a cost that is known only afterwards. It may leave a debt, of at most one burst. */
  charge(cost: number): void {
    this.#tokens = Math.max(-this.#burst, this.#tokens - cost);
  }

  take(now: number, cost = 1): boolean {
    this.#tokens = Math.min(this.#burst, this.#tokens + ((now - this.#filledAt) * this.#perSecond) / 1000);
    this.#filledAt = now;
    if (this.#tokens < cost) return false;
    this.#tokens -= cost;
    return true;
  }
}
