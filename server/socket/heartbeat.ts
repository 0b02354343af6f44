import { type Cancel, type Clock, every } from "../../shared/clock.ts";
import { LIMITS } from "../limits.ts";
import type { Wire } from "./outbox.ts";

/** Pings a socket. A ping queues behind the frames, so its answer also shows that they were read. */
export class Heartbeat {
  readonly #wire: Wire;
  readonly #clock: Clock;
  #unansweredSince: number | null = null;
  #awaitedPongs = 0;
  #skipsNext = false;
  #unresponsive = false;
  readonly #cancel: Cancel;
  #cancelUnresponsive: Cancel | null = null;

  constructor(wire: Wire, clock: Clock) {
    this.#wire = wire;
    this.#clock = clock;
    this.#cancel = every(clock, LIMITS.heartbeatMs, () => this.#beat());
  }

  /** Whether a ping has gone unanswered for longer than a slow link explains. */
  get unresponsive(): boolean {
    return this.#unresponsive;
  }

  ping(): void {
    this.#unansweredSince ??= this.#clock.now();
    this.#cancelUnresponsive ??= this.#clock.after(LIMITS.lagMs, () => {
      this.#unresponsive = true;
    });
    this.#awaitedPongs++;
    this.#wire.ping();
  }

  /** Returns whether that was the answer to the latest ping. */
  answered(): boolean {
    this.#unansweredSince = null;
    this.#cancelUnresponsive?.();
    this.#cancelUnresponsive = null;
    this.#unresponsive = false;
    this.#awaitedPongs = Math.max(0, this.#awaitedPongs - 1);
    return this.#awaitedPongs === 0;
  }

  /** Call when the client has named a recent tick, which shows all that a ping would. */
  skipNextPing(): void {
    this.#skipsNext = true;
  }

  stop(): void {
    this.#cancel();
    this.#cancelUnresponsive?.();
  }

  #beat(): void {
    const now = this.#clock.now();
    // To the nearest beat, since a timer can come a fraction early.
    if (now - (this.#unansweredSince ?? now) > LIMITS.deadMs - LIMITS.heartbeatMs / 2) {
      this.#cancel();
      // A polite close would wait for an answer that is not coming.
      this.#wire.terminate();
      return;
    }
    const skips = this.#skipsNext && this.#unansweredSince === null;
    this.#skipsNext = false;
    if (!skips) this.ping();
  }
}
