import type { Clock } from "../../shared/clock.ts";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import { withTimeout } from "../lib/async.ts";
import { STORE_LIMITS } from "../store/limits.ts";
import type { DatabaseHealth } from "./database-health.ts";

export function unavailable(): Refusal {
  return new Refusal(
    "unavailable",
    msg("The server cannot get at that in its database just now. Try again in a moment."),
  );
}

/** Bounds how many requests wait for the database, and for how long. Any failure becomes a `Refusal`. */
export class ReadLimiter {
  readonly #clock: Clock;
  readonly #health: DatabaseHealth;
  #waiting = 0;
  #closed = false;

  constructor(clock: Clock, health: DatabaseHealth) {
    this.#clock = clock;
    this.#health = health;
  }

  async read<T>(query: () => Promise<T>): Promise<T> {
    if (this.#closed || this.#waiting >= STORE_LIMITS.waitingReads) throw unavailable();
    const answered = await withTimeout(this.#clock, STORE_LIMITS.waitForReadMs, this.#run(query));
    if (!answered) throw unavailable();
    return answered.value;
  }

  close(): void {
    this.#closed = true;
  }

  async #run<T>(query: () => Promise<T>): Promise<{ value: T }> {
    this.#waiting++;
    try {
      return { value: await query() };
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.#health.failed("reading", error);
      throw unavailable();
    } finally {
      this.#waiting--;
    }
  }
}
