import type { Logger } from "pino";
import type { Clock } from "../../shared/clock.ts";

/** The refusals that the server's owner may need to act on. The rest are a client's own mistakes. */
const WORTH_A_WARNING = new Set([
  "upgrade-required",
  "wrong-origin",
  "too-many-sockets",
  "too-fast",
  "too-much-work",
  "server-full",
]);
const WARN_EVERY_MS = 60_000;

export type NoteRefusal = (refusal: { code: string; message: string }) => void;

/** Counts refusals by code, and logs few enough of them that no client can fill a disk. */
export class Refusals {
  readonly counts = new Map<string, number>();
  readonly #warnedAt = new Map<string, number>();
  readonly #clock: Clock;
  readonly #log: Logger;

  constructor(clock: Clock, log: Logger) {
    this.#clock = clock;
    this.#log = log;
  }

  readonly note: NoteRefusal = ({ code, message }) => {
    this.counts.set(code, (this.counts.get(code) ?? 0) + 1);
    const now = this.#clock.now();
    if (!WORTH_A_WARNING.has(code) || now - (this.#warnedAt.get(code) ?? -Infinity) < WARN_EVERY_MS) return;
    this.#warnedAt.set(code, now);
    this.#log.warn({ code, told: message }, "refused a client");
  };
}
