// Surviving a crash. For a moment afterwards the snake is `spared`: it passes through bodies, and waits at a wall.
import { addEffect, effectOf, removeEffect, SPARED_MS } from "./effects.ts";
import { toPoint } from "./geometry.ts";
import { graceOf } from "./pace.ts";
import { type Game, isSeatless, type LiveSnake, type Move } from "./state.ts";

/** Breaks the snake's shield, if it has one. A seatless snake's spare lives are shields. Returns whether it survives. */
export function spare({ elapsedMs, events, settings }: Game, snake: LiveSnake): boolean {
  if (effectOf(snake, "shield")) removeEffect(snake, "shield");
  else if (isSeatless(snake) && snake.lives !== null && snake.lives > 1) snake.lives--;
  else return false;
  addEffect(snake, "spared", elapsedMs + SPARED_MS);
  events.push({ type: "spared", id: snake.id, cell: toPoint(settings, snake.body.head) });
  return true;
}

/** A wall cannot be passed through, so a snake that survives hitting one stays where it is. It uses up its grace first. */
export function stopAtWalls(game: Game, moves: readonly Move[]): void {
  for (const move of moves) {
    const { snake, to, rests } = move;
    if (rests || !game.board.hazardAt(to) || snake.waited < graceOf(game.settings, snake.id)) continue;
    move.waits = effectOf(snake, "spared") !== undefined || spare(game, snake);
  }
}
