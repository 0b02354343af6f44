import { type Direction, OPPOSITE } from "./geometry.ts";

export const TURN_QUEUE_SIZE = 3;

export interface Steering {
  /** Where the snake points; `null` until its first key. */
  direction: Direction | null;
  /** Differs from `direction` while the snake stands still; `null` before it has a neck. */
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

export function takeTurn(steering: Steering): void {
  const turn = steering.turns.shift();
  // A turn that was legal on entry points at the neck when the turn before it never became a move.
  if (turn && !pointsAtNeck(steering, turn)) steering.direction = turn;
}
