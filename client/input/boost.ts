// Holding the boost. A screen marks its button for that with `data-boost`.
import { currentFocus, isDialogOpen, isField } from "./focus.ts";
import { closest, listenerUntil } from "./pointers.ts";

/** A player boosts while any of their keys, buttons or fingers holds the boost. */
export class BoostHolds {
  readonly #seats = new Map<string, number>();
  readonly #report: (seats: number[]) => void;

  constructor(report: (seats: number[]) => void) {
    this.#report = report;
  }

  hold(source: string, seat: number): void {
    this.#seats.set(source, seat);
    this.#report([...this.#seats.values()]);
  }

  /** Returns whether it was holding one. */
  release(source: string): boolean {
    const held = this.#seats.delete(source);
    if (held) this.#report([...this.#seats.values()]);
    return held;
  }

  releaseAll(): void {
    this.#seats.clear();
    this.#report([]);
  }
}

const isOnButton = (event: Event): boolean => !!closest(event, "[data-boost]");

/** Listens to the boost button, and to releases. When the page might miss a release, it lets go of every hold. */
export function watchBoostHolds(holds: BoostHolds, signal: AbortSignal): void {
  const on = listenerUntil(signal);
  const lift = ({ pointerId }: PointerEvent): boolean => holds.release(`pointer ${pointerId}`);
  const releaseAll = (): void => holds.releaseAll();

  on("pointerdown", (event) => isOnButton(event) && holds.hold(`pointer ${event.pointerId}`, 0));
  on("pointerup", lift);
  on("pointercancel", lift);
  on("pointermove", (event) => event.buttons === 0 && lift(event));
  // A long press would open a menu.
  on("contextmenu", (event) => (isOnButton(event) ? event.preventDefault() : releaseAll()));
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
