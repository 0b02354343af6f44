import { judgeDeaths } from "./collisions.ts";
import { eat, replenishFood, starve } from "./feeding.ts";
import { OFF_BOARD, toPoint } from "./geometry.ts";
import { resolveWaits } from "./grace.ts";
import { makeMove, planMove } from "./movement.ts";
import { judgeRound } from "./outcome.ts";
import { respawn } from "./spawns.ts";
import { type Game, isAlive, type Move } from "./state.ts";
import { nextRingClosesAtMs } from "./terrain.ts";

/** One whole tick. It changes the game in place, so its cost follows the snakes and not the board. */
export function step(game: Game): void {
  game.elapsedMs += game.tickMs;
  advanceSnakes(game);
  closeWalls(game);
  respawn(game);
  replenishFood(game);
  judgeRound(game);
}

/** The stages in which snakes move, eat and die. They use no random numbers, so any position can be played on. */
export function advanceSnakes(game: Game): void {
  const moves = planMoves(game);
  if (game.settings.graceTicks > 0) resolveWaits(game, moves);
  moveSnakes(game, moves);
  starve(moves);
  eat(game, moves);
  judgeDeaths(game, moves);
  for (const move of moves) removeIfDead(game, move);
}

function planMoves({ board, snakes }: Game): Move[] {
  const moves: Move[] = [];
  for (const snake of snakes) if (isAlive(snake)) moves.push(planMove(board.terrain, snake));
  return moves;
}

/** Tails leave the board here. New heads join it only in `judgeDeaths`, once it is known who survives. */
function moveSnakes({ board, settings }: Game, moves: readonly Move[]): void {
  for (const move of moves) {
    const freed = makeMove(settings, move);
    if (freed !== OFF_BOARD) board.vacate(freed);
  }
}

function removeIfDead(game: Game, { snake, death }: Move): void {
  if (!death) return;
  const { board, settings } = game;
  const cell = toPoint(settings, snake.body.head);
  game.events.push({ type: "death", id: snake.id, cell, cause: death.cause, by: death.by?.id ?? null });
  if (settings.remains) {
    // Only every other segment becomes food, so that a kill pays and dying on purpose does not.
    const remains = snake.body.cells().filter((_, index) => index % 2 === 1);
    for (const segment of remains) if (board.isFree(segment)) board.addFood(segment);
  }
  Object.assign(snake, {
    body: null,
    turns: [],
    lives: snake.lives === null ? null : snake.lives - 1,
    respawnAtMs: game.elapsedMs + settings.respawnMs,
  });
}

function closeWalls({ board, settings, elapsedMs }: Game): void {
  if (elapsedMs >= nextRingClosesAtMs(settings, board.closedRings)) board.closeRing();
}
