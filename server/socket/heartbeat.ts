import type { Cancel, Clock } from "../../shared/clock.ts";
import { LIMITS } from "../rooms/limits.ts";
import type { Wire } from "./wire.ts";

/** Pings a socket. A ping queues behind the frames, so its answer also shows that they were read. */
export class Heartbeat {
  readonly #wire: Wire;
  readonly #clock: Clock;
  #unansweredSince: number | null = null;
  #excused = false;
  #cancel: Cancel;

  constructor(wire: Wire, clock: Clock) {
    this.#wire = wire;
    this.#clock = clock;
    this.#cancel = clock.after(LIMITS.heartbeatMs, () => this.#beat());
  }

  isOverdue(now: number): boolean {
    return this.#unansweredSince !== null && now - this.#unansweredSince > LIMITS.lagMs;
  }

  answered(): void {
    this.#unansweredSince = null;
  }

  /** A client that names a recent tick has shown all that a ping would, and is spared the next one. */
  excuse(): void {
    this.#excused = true;
  }

  stop(): void {
    this.#cancel();
  }

  #beat(): void {
    const now = this.#clock.now();
    if (now - (this.#unansweredSince ?? now) >= LIMITS.deadMs) {
      // A polite close would wait for an answer that is not coming.
      this.#wire.terminate();
      return;
    }
    this.#cancel = this.#clock.after(LIMITS.heartbeatMs, () => this.#beat());
    const isSpared = this.#excused && this.#unansweredSince === null;
    this.#excused = false;
    if (isSpared) return;
    this.#unansweredSince ??= now;
    this.#wire.ping();
  }
}
