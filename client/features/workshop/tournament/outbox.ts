// Sends the results of games to the server in batches, and keeps them while it cannot be reached.
import {
  type GameReport,
  TOURNAMENT_LIMITS,
} from "../../../../shared/features/workshop/tournament/tournament.ts";

const SEND_EVERY_MS = 1000;

/** It holds at most a tournament's games. Each result prompts a send, since a background tab's timers barely run. */
export class Outbox {
  readonly #waiting: GameReport[] = [];
  readonly #send: (reports: GameReport[]) => Promise<unknown>;
  #sending: Promise<void> | null = null;
  #sentAt = -Infinity;

  /** A batch whose answer was lost is sent again, so the server must take the same result twice. */
  constructor(send: (reports: GameReport[]) => Promise<unknown>) {
    this.#send = send;
  }

  add(report: GameReport): void {
    this.#waiting.push(report);
    if (Math.abs(Date.now() - this.#sentAt) >= SEND_EVERY_MS) this.flush().catch(() => null);
  }

  /** Resolves once nothing is waiting. If it rejects, what was not sent still waits. */
  flush(): Promise<void> {
    this.#sending ??= this.#sendBatch().finally(() => {
      this.#sending = null;
      this.#sentAt = Date.now();
    });
    return this.#sending.then(() => (this.#waiting.length > 0 ? this.flush() : undefined));
  }

  async #sendBatch(): Promise<void> {
    const batch = this.#waiting.slice(0, TOURNAMENT_LIMITS.gamesPerBatch);
    if (batch.length > 0) await this.#send(batch);
    this.#waiting.splice(0, batch.length);
  }
}
