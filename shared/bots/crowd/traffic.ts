import type { Cell } from "../../rules/geometry.ts";
import { countBits } from "../model/bitboard.ts";
import type { Rollout } from "./rollout.ts";

const MAX_ROLLOUTS = 32;

/**
 * Which cells rivals hold at which ticks, in each of the first 32 rollouts. A set of rollouts is a number with
 * one bit for each, so a path is tested against all of them at once.
 */
export class Traffic {
  readonly ticks: number;
  readonly #taken: Int32Array;
  #rollouts = 0;

  constructor(cellCount: number, ticks: number) {
    this.ticks = ticks;
    this.#taken = new Int32Array(cellCount * ticks);
  }

  record(rollout: Rollout): void {
    if (this.#rollouts === MAX_ROLLOUTS) return;
    const bit = 1 << this.#rollouts++;
    for (const cell of rollout.entered) {
      for (let tick = 1; tick <= this.ticks; tick++)
        if (rollout.isTaken(cell, tick)) (this.#taken[this.#slot(cell, tick)] as number) |= bit;
    }
  }

  /** The set of rollouts in which a rival has moved onto the cell. */
  takenIn(cell: Cell, tick: number): number {
    return this.#taken[this.#slot(cell, tick)] as number;
  }

  /** A set of rollouts as a fraction of all those recorded. */
  shareOf(rollouts: number): number {
    return rollouts === 0 ? 0 : countBits(rollouts) / this.#rollouts;
  }

  #slot(cell: Cell, tick: number): number {
    return cell * this.ticks + tick - 1;
  }
}
