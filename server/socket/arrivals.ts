import type { Arrival } from "../../shared/protocol/server-messages.ts";
import { DIRECTIONS, type Direction } from "../../shared/rules/geometry.ts";
import { LIMITS } from "../rooms/limits.ts";

const FIELDS = 3;
const UNSTAMPED = -1;

/** A socket's latest turns, kept to explain a death. As numbers in a ring, so that a turn leaves no garbage. */
export class Arrivals {
  readonly #ring = new Float64Array(LIMITS.arrivals * FIELDS);
  #count = 0;

  note(direction: Direction, tick: number | undefined, time: number): void {
    const at = (this.#count++ % LIMITS.arrivals) * FIELDS;
    this.#ring[at] = DIRECTIONS.indexOf(direction);
    this.#ring[at + 1] = tick ?? UNSTAMPED;
    this.#ring[at + 2] = time;
  }

  /** Oldest first. */
  list(): Arrival[] {
    const length = Math.min(this.#count, LIMITS.arrivals);
    return Array.from({ length }, (_, index) => {
      const [direction = 0, tick = UNSTAMPED, time = 0] = this.#ring.subarray(
        ((this.#count - length + index) % LIMITS.arrivals) * FIELDS,
      );
      return { direction: DIRECTIONS[direction] as Direction, tick: tick === UNSTAMPED ? null : tick, time };
    });
  }
}
