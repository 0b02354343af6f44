import type { Cancel, Clock } from "../../shared/clock.ts";

const LONGEST_DOZE_MS = 5;
/** A request or a handshake takes many turns of the event loop, and must not wait out a doze for each. */
const AWAKE_MS = 20;

interface Sleeper {
  mayDoze(): boolean;
  /** Perhaps late, and with input unread that came in time. */
  woke(): void;
}

const neverSignalled = new Int32Array(new SharedArrayBuffer(4));

function doze(ms: number): void {
  Atomics.wait(neverSignalled, 0, 0, ms);
}

function soon(run: () => void): Cancel {
  const immediate = setImmediate(run);
  return () => clearImmediate(immediate);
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
    // Node reads its sockets before each of these two, and the first of those reads may find a request.
    let cancel = soon(() => {
      const leftMs = dueAt - this.now();
      if (this.#canDoze) {
        doze(leftMs);
        this.#sleeper.woke();
        cancel = soon(run);
      } else cancel = this.#clock.after(leftMs, run);
    });
    return () => cancel();
  }

  get #canDoze(): boolean {
    return this.now() >= this.#awakeUntil && this.#sleeper.mayDoze();
  }
}
