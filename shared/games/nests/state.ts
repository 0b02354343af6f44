// What the rules, the prediction and the page all need to know of Nests.
import type { Body } from "../../rules/body.ts";
import { effectOf } from "../../rules/effects.ts";
import { type Point, toPoint } from "../../rules/geometry.ts";
import { inFinale } from "../../rules/outcome.ts";
import type { Settings } from "../../rules/settings.ts";
import type { Snake, Tally } from "../../rules/state.ts";

/** It stays the same for a round. In a list of nests, each one's index is its team. */
export interface Nest {
  readonly team: number;
  readonly cells: Point[];
  /** The ground round the nest on which its team catches rivals. The edges are part of it. */
  readonly yard: [left: number, top: number, right: number, bottom: number];
}

/** The segments that a raider takes with each move in a rival's nest. */
export const RAID = { perMove: 3, inFinale: 6 };

/** A snake carries whatever it has above its starting length. */
export const carriedBy = ({ startLength }: Pick<Settings, "startLength">, length: number): number =>
  Math.max(0, length - startLength);

/** How much longer a snake may grow. */
export const spaceIn = ({ maxLength }: Settings, body: Body): number => (maxLength ?? Infinity) - body.length;

export function inYard({ yard: [left, top, right, bottom] }: Nest, [x, y]: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function nestAt(nests: readonly Nest[], [x, y]: Point): Nest | undefined {
  return nests.find(({ cells }) => cells.some((cell) => cell[0] === x && cell[1] === y));
}

type Sided = Pick<Snake, "team">;

/** In a yard its team and their rivals pass through each other, so that nobody can wall a nest off. */
export function passInYard(nests: readonly Nest[], point: Point, a: Sided, b: Sided): boolean {
  return (
    a.team !== b.team &&
    nests.some((nest) => (nest.team === a.team || nest.team === b.team) && inYard(nest, point))
  );
}

/**
 * Trades length with the nest that a snake's head has just moved onto, if any. Returns what the snake has gained,
 * which is below 0 if it has banked.
 */
export function visitNest(
  { settings, teams, elapsedMs }: { settings: Settings; teams: Tally[]; elapsedMs: number },
  nests: readonly Nest[],
  snake: Pick<Snake, "team" | "effects"> & { body: Body },
): number {
  const { body } = snake;
  const nest = nestAt(nests, toPoint(settings, body.head));
  const bank = nest && teams[nest.team];
  if (!bank) return 0;
  // Nothing can stop a snake whose shield has just broken, so it steals nothing.
  const rate = effectOf(snake, "spared") ? 0 : inFinale(settings, elapsedMs) ? RAID.inFinale : RAID.perMove;
  const gain =
    nest.team === snake.team
      ? -carriedBy(settings, body.length)
      : Math.min(rate, bank.score, spaceIn(settings, body));
  bank.score -= gain;
  for (let left = gain; left > 0; left--) body.grow();
  for (let left = gain; left < 0; left++) body.shrink();
  return gain;
}
