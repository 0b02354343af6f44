import { judgeDeaths } from "./collisions.ts";
import { eat, replenishFood, starve } from "./feeding.ts";
import { neighbour, OFF_BOARD, toPoint } from "./geometry.ts";
import { resolveWaits } from "./grace.ts";
import { judgeRound } from "./outcome.ts";
import { respawn } from "./spawns.ts";
import { type Game, isAlive, type LiveSnake, type Move } from "./state.ts";
import { nextRingClosesAtMs } from "./terrain.ts";
import { takeTurn } from "./turns.ts";

/** One whole tick. It changes the game in place, so its cost follows the snakes and not the board. */
export function step(game: Game): void {
  game.elapsedMs += game.tickMs;
  advanceSnakes(game);
  closeWalls(game);
  respawn(game);
  replenishFood(game);
  judgeRound(game);
}

/** The part of a tick that draws no random number. */
export function advanceSnakes(game: Game): void {
  const moves = game.snakes.filter(isAlive).map(standStill);
  for (const each of moves) turn(game, each);
  if (game.settings.graceTicks > 0) resolveWaits(game, moves);
  for (const each of moves) move(game, each);
  starve(moves);
  eat(game, moves);
  judgeDeaths(game, moves);
  for (const each of moves) bury(game, each);
}

function standStill(snake: LiveSnake): Move {
  const { head } = snake.body;
  return { snake, from: head, to: head, waits: false, death: null };
}

function turn({ settings }: Game, move: Move): void {
  const { snake, from } = move;
  takeTurn(snake);
  if (snake.direction) move.to = neighbour(settings, from, snake.direction);
}

/** The new head is not put on the board yet: heads are judged against bodies first. */
function move({ board, settings }: Game, { snake, from, to, waits }: Move): void {
  if (waits) snake.waited++;
  if (waits || to === from) return;
  snake.waited = 0;
  snake.lastMove = snake.direction;
  if (to === OFF_BOARD) return;

  const { body } = snake;
  if (settings.trails) {
    body.extend(to);
  } else {
    if (!body.tailRests) board.vacate(body.tail);
    body.slide(to);
  }
}

function bury(game: Game, { snake, death }: Move): void {
  if (!death) return;
  const { board, settings } = game;
  const cell = toPoint(settings, snake.body.head);
  game.events.push({ type: "death", id: snake.id, cell, cause: death.cause, by: death.by?.id ?? null });
  if (settings.remains) {
    // Every other segment: a kill is worth having, and dying on purpose is not.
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
