// A turn on its way to a snake: it waits in a `TurnSchedule` for its tick, then in the snake's queue for a move.
// A press of the boost waits in a `BoostSchedule`.
import { type Direction, OPPOSITE } from "./geometry.ts";

export const TURN_QUEUE_SIZE = 3;

export interface Steering {
  /** Where the snake points; `null` until its first key. */
  direction: Direction | null;
  /** The way that it last moved, which it may not reverse. It differs from `direction` only while the snake stands still. */
  lastMove: Direction | null;
  turns: Direction[];
}

function pointsAtNeck({ lastMove }: Steering, turn: Direction): boolean {
  return lastMove !== null && turn === OPPOSITE[lastMove];
}

/** Queues a turn unless it repeats or reverses the one before it, or the queue is full. */
export function queueTurn(steering: Steering, turn: Direction): boolean {
  const queued = steering.turns.at(-1);
  const pointless = queued
    ? turn === queued || turn === OPPOSITE[queued]
    : turn === steering.direction || pointsAtNeck(steering, turn);
  if (pointless || steering.turns.length >= TURN_QUEUE_SIZE) return false;
  steering.turns.push(turn);
  return true;
}

/** Points the snake the way of the first turn in its queue, if there is one. */
export function takeTurn(steering: Steering): void {
  const turn = steering.turns.shift();
  // If the snake stood still after its last turn, a turn that was legal when queued may now point at its neck.
  if (turn && !pointsAtNeck(steering, turn)) steering.direction = turn;
}

const MAX_LEAD_MS = 500;
const MAX_LEAD_TICKS = 4;
export const MAX_SCHEDULED_TURNS = 16;

interface ScheduledTurn {
  direction: Direction;
  /** The tick that the client aimed the turn at. */
  stamp: number;
  /** The stamp, or an earlier tick if the stamp was too far ahead. */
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
  /** A field rather than a getter, because every tick reads it for every player. */
  isEmpty = true;

  add(direction: Direction, stamp: number, latestTick = stamp): void {
    const last = this.#turns.at(-1);
    const repeats = last?.direction === direction && last.stamp === stamp;
    if (repeats || this.#turns.length >= MAX_SCHEDULED_TURNS) return;
    this.#turns.push({ direction, stamp, dueTick: Math.min(stamp, latestTick) });
    this.isEmpty = false;
  }

  /**
   * Hands `enter` the turns that are due. Turns aimed at the same tick go together. Late turns that were aimed at
   * different ticks go one a tick, so that they do not overflow the queue. A turn that `enter` refuses does not
   * use up the tick, or a client that repeats itself would never catch up.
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

const MAX_SCHEDULED_BOOSTS = 8;

/** Holds a player's presses and releases of the boost until their ticks. */
export class BoostSchedule {
  #changes: { on: boolean; dueTick: number }[] = [];
  #isOn = false;

  /** When the schedule is full, its oldest change takes effect early, so that a release is never lost. */
  add(on: boolean, dueTick: number): void {
    if (this.#changes.push({ on, dueTick }) > MAX_SCHEDULED_BOOSTS)
      this.#isOn = this.#changes.shift()?.on ?? false;
  }

  /** Whether the boost is held in this tick. It changes nothing, so a forecast may ask about any tick to come. */
  isOnAt(tick: number): boolean {
    let isOn = this.#isOn;
    for (const { on, dueTick } of this.#changes) {
      if (dueTick > tick) break;
      isOn = on;
    }
    return isOn;
  }

  clear(): void {
    this.#changes = [];
    this.#isOn = false;
  }
}
