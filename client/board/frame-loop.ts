import type { Clock } from "../../shared/clock.ts";

/** Frames go on for this long after the last change: longer than any tick, effect or marker lasts. */
export const SETTLE_MS = 2000;
/** How often a sleeping loop looks for a change. That takes no frame from the browser. */
const LOOK_EVERY_MS = 200;

interface Subject {
  /** Takes in the present moment, and returns whether it differs from the last. */
  look(): boolean;
  paint(): void;
  /** Replaces `SETTLE_MS`, for a subject that comes to rest sooner. */
  settleMs?(): number | undefined;
  /** Calls back for the next frame. Returns the way to cancel. */
  requestFrame(callback: () => void): () => void;
}

/** Paints on every frame while its subject changes, and sleeps while it does not. */
export class FrameLoop {
  readonly #subject: Subject;
  readonly #clock: Clock;
  #awakeUntil = 0;
  #asleep = true;
  #cancel: (() => void) | null = null;

  constructor(subject: Subject, clock: Clock) {
    this.#subject = subject;
    this.#clock = clock;
  }

  /** Asks for frames at once, for when a change is likely. */
  readonly wake = (): void => {
    this.#awakeUntil = this.#clock.now() + (this.#subject.settleMs?.() ?? SETTLE_MS);
    if (this.#asleep) this.#schedule();
  };

  stop(): void {
    this.#cancel?.();
  }

  #schedule(): void {
    this.stop();
    this.#asleep = this.#clock.now() >= this.#awakeUntil;
    this.#cancel = this.#asleep
      ? this.#clock.after(LOOK_EVERY_MS, this.#run)
      : this.#subject.requestFrame(this.#run);
  }

  readonly #run = (): void => {
    const wasAsleep = this.#asleep;
    // The next run is booked first, so that one frame that throws does not end the loop.
    this.#schedule();
    if (this.#subject.look()) this.wake();
    if (!wasAsleep) this.#subject.paint();
  };
}
