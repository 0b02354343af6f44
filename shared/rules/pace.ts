// When a snake moves. Where speeds can differ, the room ticks twice for each ordinary move, so that even a boosted
// move is one cell, in one tick, with one aimed turn.
import { isSlowed } from "./effects.ts";
import { type Cell, OFF_BOARD } from "./geometry.ts";
import { type Help, RANGES } from "./setting-values.ts";
import type { Settings } from "./settings.ts";
import type { Game, Move, Mover } from "./state.ts";

/**
 * A segment pays for `moves` boosted moves, and a fruit eaten without boosting gives `perFruit`, up to `mostSaved`.
 * So short bursts pay and holding on does not. A snake of `shortest` segments has none to spare.
 */
export const BOOST = { moves: 8, perFruit: 4, mostSaved: 12, shortest: 3 };

/** The ticks to a move of a snake that is slowed or has a gentle pace, with and without a boost. */
const SLOW_STRIDE = { plain: 3, boosted: 2 };

/** The helping hand that the host has given this player, if any. */
export function helpFor({ helpingHands }: Pick<Settings, "helpingHands">, id: string): Help | null {
  for (const hand of helpingHands) if (hand.id === id) return hand.help;
  return null;
}

/** For how many moves this snake may wait instead of crashing. */
export function graceOf(settings: Settings, id: string): number {
  return helpFor(settings, id) === "leeway" ? RANGES.graceTicks[1] : settings.graceTicks;
}

export function ticksPerMoveOf({ boost, pickups, helpingHands }: Settings): number {
  return boost || pickups.includes("slow") || helpingHands.some(({ help }) => help === "pace") ? 2 : 1;
}

/** The length of a tick before any speed-up. */
export const firstTickMs = (settings: Settings): number => settings.tickMs / ticksPerMoveOf(settings);

/** The present time for an ordinary move. */
export const moveMsOf = ({ tickMs, ticksPerMove }: Pick<Game, "tickMs" | "ticksPerMove">): number =>
  tickMs * ticksPerMove;

export const canBoost = (fuel: number, length: number): boolean => fuel > 0 || length > BOOST.shortest;

/**
 * Ends a snake's tick by setting when it moves next. If it pays for a boost, this returns the cell of the segment
 * that it lost, and otherwise `OFF_BOARD`.
 */
export function keepPace(
  { settings, beat, elapsedMs }: Pick<Game, "settings" | "beat" | "elapsedMs">,
  { snake, rests, waits }: Move<Mover>,
): Cell {
  if (rests) snake.rest--;
  if (rests || snake.direction === null) return OFF_BOARD;

  const isSlow = isSlowed(snake, elapsedMs) || helpFor(settings, snake.id) === "pace";
  // One quick move brings a snake back onto the beat, so that ordinary snakes meet head-on as they always do.
  const catchesUp = !isSlow && beat !== 0;
  const wantsBoost = snake.holdsBoost || (snake.boosting && catchesUp);
  snake.boosting = settings.boost && wantsBoost && !waits && canBoost(snake.fuel, snake.body.length);
  if (isSlow) snake.stride = snake.boosting ? SLOW_STRIDE.boosted : SLOW_STRIDE.plain;
  else snake.stride = snake.boosting || catchesUp ? 1 : 2;
  snake.rest = snake.stride - 1;

  if (!snake.boosting || snake.fuel-- > 0) return OFF_BOARD;
  snake.fuel = BOOST.moves - 1;
  const { tail } = snake.body;
  snake.body.shrink();
  return tail;
}
