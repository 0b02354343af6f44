// What is hashed here, and in which order, is part of the replay format.
import { DIRECTIONS } from "../rules/geometry.ts";
import type { Game } from "../rules/state.ts";

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const NONE = -1;

/** FNV-1a, taking a whole 32-bit number at a time. Any one changed number changes the hash. */
export function hashNumbers(numbers: Iterable<number>): number {
  let hash = FNV_OFFSET;
  for (const number of numbers) hash = Math.imul(hash ^ number, FNV_PRIME);
  return hash >>> 0;
}

export function hashGame({ random, round, elapsedMs, board, teams, snakes, mode, modeState }: Game): number {
  const food = [...board.food].sort((a, b) => a - b);
  const numbers = [random.state, round, Math.floor(elapsedMs), board.closedRings, hashNumbers(food)];
  for (const { score, wins } of teams) numbers.push(score, wins);
  for (const { slot, body, direction, score, wins, lives, health, waited } of snakes) {
    const heading = direction ? DIRECTIONS.indexOf(direction) : NONE;
    numbers.push(
      slot,
      hashNumbers(body?.cells() ?? []),
      heading,
      score,
      wins,
      lives ?? NONE,
      health ?? NONE,
      waited,
    );
  }
  // What follows adds nothing in a game without pickups, so older replays keep their hashes.
  for (const { cell, untilMs } of board.items) numbers.push(cell, untilMs);
  for (const { effects } of snakes) for (const { untilMs } of effects) numbers.push(untilMs);
  if (mode?.hash) numbers.push(hashNumbers(mode.hash(modeState)));
  return hashNumbers(numbers);
}
