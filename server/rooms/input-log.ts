import { LIMITS } from "./limits.ts";

export type Input = [tick: number, id: string, input: string];

const FIELDS = 3;

/** A match's latest turns, joins and leaves, to explain a fault. Flat and in a ring, so that a turn leaves no garbage. */
export class InputLog {
  readonly #ring: Input[number][] = [];
  #next = 0;

  add(tick: number, id: string, input: string): void {
    this.#ring[this.#next] = tick;
    this.#ring[this.#next + 1] = id;
    this.#ring[this.#next + 2] = input;
    this.#next = (this.#next + FIELDS) % (LIMITS.loggedInputsPerMatch * FIELDS);
  }

  /** Oldest first. */
  list(): Input[] {
    const flat = [...this.#ring.slice(this.#next), ...this.#ring.slice(0, this.#next)];
    return Array.from({ length: flat.length / FIELDS }, () => flat.splice(0, FIELDS) as Input);
  }
}
