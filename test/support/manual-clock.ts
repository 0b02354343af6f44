import type { Clock } from "../../shared/clock.ts";

export class ManualClock implements Clock {
  #now = 0;
  #timers: { at: number; run: () => void }[] = [];
  /** Added to each timer's delay, to play a busy machine. */
  lateness = () => 0;

  get pendingTimers() {
    return this.#timers.length;
  }

  now() {
    return this.#now;
  }

  after(delayMs: number, run: () => void) {
    const timer = { at: this.#now + Math.max(0, delayMs) + this.lateness(), run };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return () => {
      const index = this.#timers.indexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    };
  }

  advance(ms: number) {
    const end = this.#now + ms;
    while (this.#timers[0] && this.#timers[0].at <= end) {
      const timer = this.#timers.shift();
      this.#now = Math.max(this.#now, timer.at);
      timer.run();
    }
    this.#now = Math.max(this.#now, end);
  }

  /** Time passes and no timer runs, as when a laptop sleeps. */
  suspend(ms: number) {
    this.#now += ms;
  }

  /** Asks `done` after every `stepMs`. Returns how long it took. */
  advanceUntil(done: () => unknown, limitMs = 600_000, stepMs = 5) {
    const start = this.#now;
    while (!done()) {
      if (this.#now - start > limitMs) throw new Error(`Still waiting after ${limitMs} ms for ${done}`);
      this.advance(stepMs);
    }
    return this.#now - start;
  }
}
