import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Cancel, Clock } from "../../../shared/clock.ts";
import { listOf, t } from "../../words/t.ts";

const NOTICE_MS = 4000;
export const LONG_NOTICE_MS = 12_000;

/** The passing message over a room's screen. Behind it wait the warnings to players who have stopped steering. */
export class Notices {
  readonly #clock: Clock;
  readonly #passing = signal<string | null>(null);
  readonly #idlers = signal<{ id: string; name: string; cancel: Cancel }[]>([]);
  #cancelPassing: Cancel | null = null;
  #isBrief = true;

  readonly text: ReadonlySignal<string | null> = computed(() => {
    const names = this.#idlers.value.map(({ name }) => name);
    const warning =
      names.length > 0
        ? t("Still there, {names}? Steer, or you will move to the spectators.", { names: listOf(names) })
        : null;
    return this.#passing.value ?? warning;
  });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** `null` takes the message away. */
  show(text: string | null, forMs = NOTICE_MS): void {
    this.#passing.value = text;
    this.#isBrief = forMs <= NOTICE_MS;
    this.#cancelPassing?.();
    this.#cancelPassing = text === null ? null : this.#clock.after(forMs, () => this.show(null));
  }

  /** Takes away the message, unless it is one of the long ones that a player must have time to read. */
  dropBrief(): void {
    if (this.#isBrief) this.show(null);
  }

  warnIdler({ id, name }: { id: string; name: string }, forMs: number): void {
    this.dropWarning(id);
    const cancel = this.#clock.after(forMs, () => this.dropWarning(id));
    this.#idlers.value = [...this.#idlers.value, { id, name, cancel }];
  }

  dropWarning(id: string | null): void {
    const idler = this.#idlers.value.find((each) => each.id === id);
    if (!idler) return;
    idler.cancel();
    this.#idlers.value = this.#idlers.value.filter((each) => each !== idler);
  }
}
