// How one snake moves in one tick. The server's `step` and the client's predictor both move snakes through
// `planMove` and `makeMove`, so a rule about where a snake moves belongs here. When it moves is in `pace.ts`.
import type { Body } from "./body.ts";
import { isGhostly } from "./effects.ts";
import { type Cell, OFF_BOARD } from "./geometry.ts";
import { BOOST } from "./pace.ts";
import { nextCell } from "./portals.ts";
import type { Settings } from "./settings.ts";
import { areFoes, type ModeTraits, type Move, type Mover, type Snake } from "./state.ts";
import type { Terrain } from "./terrain.ts";
import { takeTurn } from "./turns.ts";

type TailRules = Pick<Settings, "trails">;

/** Takes the snake's next turn, and says which cell its head is bound for. Nothing moves yet. */
export function planMove<Snake extends Mover>(
  terrain: Terrain,
  closedRings: number,
  snake: Snake,
): Move<Snake> {
  const from = snake.body.head;
  const rests = snake.rest > 0;
  if (!rests) takeTurn(snake);
  const to = snake.direction && !rests ? nextCell(terrain, from, snake.direction, closedRings) : from;
  return { snake, from, to, rests, waits: rests, death: null };
}

/** Carries out a planned move. Returns the cell that the tail has left, or `OFF_BOARD` if it left none. */
export function makeMove(rules: TailRules, { snake, from, to, rests, waits }: Move<Mover>): Cell {
  if (waits && !rests) snake.waited++;
  if (waits || to === from) return OFF_BOARD;
  snake.waited = 0;
  snake.lastMove = snake.direction;
  // A snake that hits the edge dies with its head on the last cell of the board.
  if (to === OFF_BOARD) return OFF_BOARD;

  const freed = cellFreedByMove(rules, snake.body);
  if (rules.trails) snake.body.extend(to);
  else snake.body.slide(to);
  return freed;
}

/** How many moves a snake of this length takes to leave the segment at `index`, if it eats nothing. The head is 0. */
export function movesUntilFree({ trails }: TailRules, length: number, index: number): number {
  return trails ? Infinity : length - index;
}

/** The cell that this body's next move leaves empty, or `OFF_BOARD` if there is none. */
export function cellFreedByMove({ trails }: TailRules, body: Body): Cell {
  return trails || body.tailRests ? OFF_BOARD : body.tail;
}

/** What a meal does to the way that a snake moves. A dropping gives back only the segment that a boost took. */
export function digest(settings: Settings, snake: Mover, isDropping: boolean): void {
  if (canGrow(settings, snake.body.length)) snake.body.grow();
  if (settings.boost && !isDropping && !snake.boosting)
    snake.fuel = Math.min(BOOST.mostSaved, snake.fuel + BOOST.perFruit);
}

/** Whether a meal makes a snake of this length longer. A trail grows with every move, and no faster for eating. */
function canGrow(rules: TailRules & Pick<Settings, "maxLength">, length: number): boolean {
  return !rules.trails && (rules.maxLength === null || length < rules.maxLength);
}

type Solid = Pick<Snake, "id" | "team" | "part" | "effects">;

/** Whether one snake is in another's way, or in its own. Ghosts pass through all, and friends through each other. */
export function blocks(mode: ModeTraits | null | undefined, owner: Solid, mover: Solid): boolean {
  return !passesThrough(mode, owner, mover) && !isGhostly(owner) && !isGhostly(mover);
}

/** Whether the game itself lets one snake pass through another, whatever effects they have. */
export function passesThrough(mode: ModeTraits | null | undefined, owner: Solid, mover: Solid): boolean {
  if (mode?.passesThrough === "all") return true;
  if (owner.id === mover.id) return false;
  if (mode?.passesThrough === "team-mates") return !areFoes(owner, mover);
  return owner.part === "friend" && mover.part === "friend";
}
