import type { Cancel, Clock } from "../../../shared/clock.ts";
import type { CupInfo, CupWait } from "../../../shared/features/cup/cup.ts";
import { CUP_LIMITS } from "./cup.ts";

/** Counts down a break between games. While something is missing, it counts down the wait for that instead. */
export class BreakClock {
  readonly #clock: Clock;
  readonly #onDue: () => void;
  #timer: { waitingFor: CupWait | null; dueAt: number; cancel: Cancel } | null = null;
  /** When each wait ends. Coming and going does not put that off. */
  readonly #deadlines = new Map<CupWait, number>();

  /** `onDue` is called at the end of a break, and at the end of a wait. */
  constructor(clock: Clock, onDue: () => void) {
    this.#clock = clock;
    this.#onDue = onDue;
  }

  get waitingFor(): CupWait | null {
    return this.#timer?.waitingFor ?? null;
  }

  describe(): Pick<CupInfo, "nextInMs" | "waitingFor"> {
    const nextInMs = this.#timer && Math.max(0, Math.round(this.#timer.dueAt - this.#clock.now()));
    return { nextInMs, waitingFor: this.waitingFor };
  }

  /** Keeps the clock running. After a wait, the break starts again. */
  run(breakMs: number, missing: readonly CupWait[]): void {
    const waitingFor = missing.find((wait) => !this.hasGivenUp(wait)) ?? null;
    if (this.#timer?.waitingFor === waitingFor) return;
    this.stop();
    const now = this.#clock.now();
    const dueAt = waitingFor
      ? (this.#deadlines.get(waitingFor) ?? now + CUP_LIMITS.waitMs[waitingFor])
      : now + breakMs;
    if (waitingFor) this.#deadlines.set(waitingFor, dueAt);
    this.#timer = { waitingFor, dueAt, cancel: this.#clock.after(dueAt - now, this.#onDue) };
  }

  stop(): void {
    this.#timer?.cancel();
    this.#timer = null;
  }

  /** Ends the present wait, if there is one. */
  giveUp(): void {
    if (this.waitingFor) this.#deadlines.set(this.waitingFor, -Infinity);
  }

  hasGivenUp(wait: CupWait): boolean {
    return (this.#deadlines.get(wait) ?? Infinity) <= this.#clock.now();
  }

  /** Allows a whole new wait for everything but these. */
  renewWaits(except: readonly CupWait[] = []): void {
    for (const wait of this.#deadlines.keys()) if (!except.includes(wait)) this.#deadlines.delete(wait);
  }
}
