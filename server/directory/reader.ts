import { Refusal } from "../../shared/refusal.ts";
import { STORE_LIMITS } from "../store/limits.ts";
import type { Node } from "./node.ts";
import { within } from "./patience.ts";

export function noSuchRoom(): Refusal {
  return new Refusal("room-not-found", "There is no room with that code.");
}

export function unavailable(): Refusal {
  return new Refusal(
    "unavailable",
    "The server cannot get at that in its database just now. Try again in a moment.",
  );
}

/** Lets requests at the database: only so many, for only so long, and with a failure fit to show. */
export class Reader {
  readonly #node: Node;
  #waiting = 0;

  constructor(node: Node) {
    this.#node = node;
  }

  async read<T>(query: () => Promise<T>): Promise<T> {
    const { clock, health, stopping } = this.#node;
    if (stopping || this.#waiting >= STORE_LIMITS.waitingReads) throw unavailable();
    const answer = async (): Promise<{ value: T }> => {
      this.#waiting++;
      try {
        return { value: await query() };
      } catch (error) {
        if (error instanceof Refusal) throw error;
        health.failed("reading", error);
        throw unavailable();
      } finally {
        this.#waiting--;
      }
    };
    const answered = await within(clock, STORE_LIMITS.waitForReadMs, answer());
    if (!answered) throw unavailable();
    return answered.value;
  }

  /** Waits a little for what is due to be stored, unless writes are known to fail. */
  async afterWrites(): Promise<void> {
    const { clock, health, scribe } = this.#node;
    if (!health.isFailing("saving games")) await within(clock, STORE_LIMITS.waitForWriteMs, scribe.flush());
  }
}
