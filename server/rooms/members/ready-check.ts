import type { Cancel, Clock } from "../../../shared/clock.ts";
import { LIMITS } from "../../limits.ts";
import type { Member } from "./member.ts";

/** Lets the players start a match when their host does not: at once if all are ready, soon if half are. */
export class ReadyCheck {
  readonly #clock: Clock;
  readonly #start: () => void;
  #pending: { startsAt: number; cancel: Cancel } | null = null;

  constructor(clock: Clock, start: () => void) {
    this.#clock = clock;
    this.#start = start;
  }

  get startsInMs(): number | null {
    return this.#pending && Math.round(this.#pending.startsAt - this.#clock.now());
  }

  /** Starts or stops the wait. Returns whether everyone is ready. */
  count(players: readonly Member[]): boolean {
    const present = players.filter(({ away }) => !away);
    const ready = present.filter((player) => player.ready).length;
    if (ready === 0 || ready * 2 < present.length) {
      this.cancel();
      return false;
    }
    this.#pending ??= {
      startsAt: this.#clock.now() + LIMITS.readyStartMs,
      cancel: this.#clock.after(LIMITS.readyStartMs, this.#start),
    };
    return ready === present.length;
  }

  cancel(): void {
    this.#pending?.cancel();
    this.#pending = null;
  }
}
