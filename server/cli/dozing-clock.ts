import type { Cancel, Clock } from "../../shared/clock.ts";

const LONGEST_DOZE_MS = 5;
/** A request or a handshake takes many turns of the event loop, and must not wait out a doze for each. */
const AWAKE_MS = 20;

interface Sleeper {
  mayDoze(): boolean;
  /** Perhaps late, and with input unread that came in time. */
  woke(): void;
  /** Node is about to read its sockets, and nothing need be done about them until it has read them all. */
  beforeReading?(): void;
}

const neverSignalled = new Int32Array(new SharedArrayBuffer(4));

function doze(ms: number): void {
  Atomics.wait(neverSignalled, 0, 0, ms);
}

/**
 * The scheduler's clock. A busy server would wake for each of thousands of packets a second, with cold caches every
 * time, though no turn matters before its tick. So it sleeps through a short wait, reads what has come, and then ticks.
 */
export class DozingClock implements Clock {
  readonly #clock: Clock;
  readonly #sleeper: Sleeper;
  #awakeUntil = 0;

  constructor(clock: Clock, sleeper: Sleeper) {
    this.#clock = clock;
    this.#sleeper = sleeper;
  }

  now(): number {
    return this.#clock.now();
  }

  stayAwake(): void {
    this.#awakeUntil = this.now() + AWAKE_MS;
  }

  after(delayMs: number, run: () => void): Cancel {
    if (delayMs > LONGEST_DOZE_MS || !this.#canDoze) return this.#clock.after(delayMs, run);
    const dueAt = this.now() + delayMs;
    // The first of the two readings may find a request.
    let cancel = this.#afterReading(() => {
      const leftMs = dueAt - this.now();
      if (this.#canDoze) {
        doze(leftMs);
        this.#sleeper.woke();
        cancel = this.#afterReading(run);
      } else cancel = this.#clock.after(leftMs, run);
    });
    return () => cancel();
  }

  #afterReading(run: () => void): Cancel {
    this.#sleeper.beforeReading?.();
    const immediate = setImmediate(run);
    return () => clearImmediate(immediate);
  }

  get #canDoze(): boolean {
    return this.now() >= this.#awakeUntil && this.#sleeper.mayDoze();
  }
}
