import type { Cell } from "../../rules/geometry.ts";
import type { Future } from "./future.ts";

const MAX_FUTURES = 32;

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Where rivals go in the first few futures. A set of futures is a bit for each, so a path is tried in all at once. */
export class Traffic {
  readonly ticks: number;
  readonly #taken: Int32Array;
  #futures = 0;

  constructor(cellCount: number, ticks: number) {
    this.ticks = ticks;
    this.#taken = new Int32Array(cellCount * ticks);
  }

  record(future: Future): void {
    if (this.#futures === MAX_FUTURES) return;
    const bit = 1 << this.#futures++;
    for (const cell of future.trodden) {
      for (let tick = 1; tick <= this.ticks; tick++)
        if (future.isTaken(cell, tick)) (this.#taken[this.#slot(cell, tick)] as number) |= bit;
    }
  }

  /** The futures in which a rival has moved onto the cell. */
  takenIn(cell: Cell, tick: number): number {
    return this.#taken[this.#slot(cell, tick)] as number;
  }

  shareOf(futures: number): number {
    return futures === 0 ? 0 : countBits(futures) / this.#futures;
  }

  #slot(cell: Cell, tick: number): number {
    return cell * this.ticks + tick - 1;
  }
}
