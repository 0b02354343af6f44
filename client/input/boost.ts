// Holding the boost. A screen marks its button for that with `data-boost`.
import { currentFocus, isDialogOpen, isField } from "./focus.ts";
import { closest, listenerUntil, sourceOf } from "./pointers.ts";

/** How long a tap boosts for. */
const BURST_MS = 700;
/** A turn's key or finger that stays down this long begins to boost. */
const LONG_PRESS_MS = 400;

/** A player boosts while any of their keys, buttons or fingers holds the boost. */
export class BoostHolds {
  readonly #seats = new Map<string, number>();
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();
  readonly #report: (seats: number[]) => void;

  constructor(report: (seats: number[]) => void) {
    this.#report = report;
  }

  hold(source: string, seat: number): void {
    this.#seats.set(source, seat);
    this.#report([...this.#seats.values()]);
  }

  /** Holds it from a moment on, unless `source` is released first. */
  holdIfKeptDown(source: string, seat: number): void {
    this.#after(LONG_PRESS_MS, source, () => this.hold(source, seat));
  }

  /** Boosts the first seat for a moment. Another tap starts that moment afresh. */
  burst(): void {
    this.hold("tap", 0);
    this.#after(BURST_MS, "tap", () => this.release("tap"));
  }

  /** Whether a finger holds the boost, or is about to. */
  get hasPointer(): boolean {
    return [...this.#seats.keys(), ...this.#timers.keys()].some((source) => source.startsWith("pointer"));
  }

  /** Returns whether it was holding one. */
  release(source: string): boolean {
    clearTimeout(this.#timers.get(source));
    this.#timers.delete(source);
    const held = this.#seats.delete(source);
    if (held) this.#report([...this.#seats.values()]);
    return held;
  }

  releaseAll(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
    this.#seats.clear();
    this.#report([]);
  }

  #after(ms: number, source: string, act: () => void): void {
    clearTimeout(this.#timers.get(source));
    this.#timers.set(source, setTimeout(act, ms));
  }
}

const isOnButton = (event: Event): boolean => !!closest(event, "[data-boost]");

/** Listens to the boost button, and to releases. When the page might miss a release, it lets go of every hold. */
export function watchBoostHolds(holds: BoostHolds, signal: AbortSignal): void {
  const on = listenerUntil(signal);
  const lift = (event: PointerEvent): boolean => holds.release(sourceOf(event));
  const releaseAll = (): void => holds.releaseAll();

  on("pointerdown", (event) => isOnButton(event) && holds.hold(sourceOf(event), 0));
  on("pointerup", lift);
  on("pointercancel", lift);
  on("pointermove", (event) => event.buttons === 0 && lift(event));
  // A long press would open a menu.
  on("contextmenu", (event) =>
    isOnButton(event) || holds.hasPointer ? event.preventDefault() : releaseAll(),
  );
  on("keyup", (event) => {
    // Firefox would press a button that got the focus while Space was down.
    if (holds.release(event.code)) event.preventDefault();
    // macOS reports no key that is let go while Command is down.
    if (event.key === "Meta") releaseAll();
  });
  on("blur", releaseAll);
  on("focusin", () => (isDialogOpen() || isField(currentFocus())) && releaseAll());
  document.addEventListener("visibilitychange", releaseAll, { signal });
}

/** How long a player may go on pressing, after a match ends or after their last press. */
const SETTLE_MS = 1000;

/** Space and a pad's A both boost and start a match. This keeps a press that was meant to boost from starting one. */
export class StartGuard {
  #untilMs = -Infinity;

  /** Call when the boost goes out of use. */
  raise(now: number): void {
    this.#untilMs = now + SETTLE_MS;
  }

  /** Whether to drop this press. One that is dropped keeps the guard up. */
  blocks(now: number): boolean {
    const isUp = now < this.#untilMs;
    if (isUp) this.raise(now);
    return isUp;
  }
}
