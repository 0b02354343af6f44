import type { Direction } from "./geometry.ts";

const MAX_LEAD_MS = 500;
const MAX_LEAD_TICKS = 4;
export const MAX_SCHEDULED_TURNS = 16;

interface ScheduledTurn {
  direction: Direction;
  stamp: number;
  dueTick: number;
}

/** How far beyond the next tick a turn may be aimed. */
export function maxLeadTicks(tickMs: number): number {
  return Math.max(MAX_LEAD_TICKS, Math.ceil(MAX_LEAD_MS / tickMs));
}

/**
 * Holds stamped turns, in order, until their tick comes. A turn enters the snake's queue only
 * then, so the server and a predicting client judge it against the same heading.
 */
export class TurnSchedule {
  #turns: ScheduledTurn[] = [];
  /** The stamp of the last turn released. */
  lastStamp: number | null = null;
  /** Kept here, since every tick asks it of every player. */
  isEmpty = true;

  add(direction: Direction, stamp: number, latestTick = stamp): void {
    const last = this.#turns.at(-1);
    const repeats = last?.direction === direction && last.stamp === stamp;
    if (repeats || this.#turns.length >= MAX_SCHEDULED_TURNS) return;
    this.#turns.push({ direction, stamp, dueTick: Math.min(stamp, latestTick) });
    this.isEmpty = false;
  }

  /**
   * Turns for one tick leave together. Turns that a stall made late leave one a tick, so none is lost; but one
   * that `enter` drops uses up no tick, or a client that repeats itself would never catch up.
   */
  release(tick: number, enter: (direction: Direction) => boolean): void {
    let enteredFor: number | null = null;
    for (let turn = this.#turns[0]; turn && turn.dueTick <= tick; turn = this.#turns[0]) {
      if (enteredFor !== null && turn.dueTick !== enteredFor) return;
      this.#turns.shift();
      this.isEmpty = this.#turns.length === 0;
      this.lastStamp = turn.stamp;
      if (enter(turn.direction)) enteredFor = turn.dueTick;
    }
  }

  clear(): void {
    this.#turns = [];
    this.isEmpty = true;
  }
}
