import type { Clock } from "../../shared/clock.ts";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import { withTimeout } from "../lib/async.ts";
import type { DatabaseHealth } from "./database-health.ts";
import { STORE_LIMITS } from "./limits.ts";
import type { StoreClient } from "./queries.ts";
import type { RoomWriter } from "./room-writer.ts";

export function unavailable(): Refusal {
  return new Refusal(
    "unavailable",
    msg("The server cannot get at that in its database just now. Try again in a moment."),
  );
}

interface BoundedStoreParts {
  store: StoreClient;
  writer: RoomWriter;
  clock: Clock;
  health: DatabaseHealth;
}

/** The database as requests use it: only so many wait for it, and only so long. Any failure becomes a `Refusal`. */
export class BoundedStore implements StoreClient {
  readonly #parts: BoundedStoreParts;
  #waiting = 0;
  #closed = false;

  constructor(parts: BoundedStoreParts) {
    this.#parts = parts;
  }

  readonly query: StoreClient["query"] = (...call) => this.run(() => this.#parts.store.query(...call));

  /** Stores ended matches first, because whoever has just seen one end expects to find it. */
  readonly queryAfterMatches: StoreClient["query"] = (...call) => {
    const { writer } = this.#parts;
    return writer.unsavedMatches > 0 ? writer.settle().then(() => this.query(...call)) : this.query(...call);
  };

  /** Has no time limit, for work that must be seen to its end. */
  readonly queryPatiently: StoreClient["query"] = (...call) =>
    this.#count(() => this.#parts.store.query(...call));

  /** Runs work of several queries within the same bounds as one. */
  async run<T>(work: () => Promise<T>): Promise<T> {
    if (this.#closed || this.#waiting >= STORE_LIMITS.waitingQueries) throw unavailable();
    const answer = this.#count(work).then((value) => ({ value }));
    const answered = await withTimeout(this.#parts.clock, STORE_LIMITS.waitForQueryMs, answer);
    if (!answered) throw unavailable();
    return answered.value;
  }

  close(): void {
    this.#closed = true;
  }

  async #count<T>(work: () => Promise<T>): Promise<T> {
    this.#waiting++;
    try {
      return await work();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.#parts.health.failed("reading", error);
      throw unavailable();
    } finally {
      this.#waiting--;
    }
  }
}
