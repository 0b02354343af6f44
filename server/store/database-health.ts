import type { Clock } from "../../shared/clock.ts";
import type { Log } from "../lib/system.ts";
import { causeOf, FILES_GONE } from "./location.ts";

type Job = "saving games" | "renewing the lease" | "reading";

const REPEAT_MS = 10_000;

/** Whether the database is working, for readiness and for a log that does not repeat itself with every retry. */
export class DatabaseHealth {
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #causes = new Map<Job, string>();
  #loggedAt = -Infinity;
  /** Whether a failure has been logged, and the recovery has not. */
  #owesRecovery = false;

  constructor(clock: Clock, log: Log) {
    this.#clock = clock;
    this.#log = log;
  }

  get problems(): string[] {
    if ([...this.#causes.values()].includes(FILES_GONE)) return [`The database is failing: ${FILES_GONE}.`];
    // Other causes may name hostnames and paths, and anyone can ask for readiness.
    return [...this.#causes.keys()].map((job) => `The database is failing at ${job}; the log has the cause.`);
  }

  isFailing(job: Job): boolean {
    return this.#causes.has(job);
  }

  failed(job: Job, error: unknown): void {
    this.#causes.set(job, causeOf(error));
    const now = this.#clock.now();
    if (now - this.#loggedAt < REPEAT_MS) return;
    this.#loggedAt = now;
    this.#owesRecovery = true;
    this.#log.error(
      { job, cause: causeOf(error) },
      "the database is failing; games go on, and writes will be retried",
    );
  }

  succeeded(job: Job): void {
    this.#causes.delete(job);
    if (!this.#owesRecovery || this.#causes.size > 0) return;
    this.#owesRecovery = false;
    this.#log.info({}, "the database is working again");
  }
}
