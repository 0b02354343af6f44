import { judgeDeaths } from "./collisions.ts";
import { expireEffects, hasEffects, NO_EFFECTS } from "./effects.ts";
import { eat, replenishFood, starve } from "./feeding.ts";
import { OFF_BOARD, toPoint } from "./geometry.ts";
import { resolveWaits } from "./grace.ts";
import { makeMove, planMove } from "./movement.ts";
import { judgeRound } from "./outcome.ts";
import { keepPace } from "./pace.ts";
import { attractFood, supplyItems, takeItems } from "./pickups.ts";
import { charge, creditCutOff, fruitPoints } from "./scoring.ts";
import { stopAtWalls } from "./shields.ts";
import { respawn } from "./spawns.ts";
import { type Game, isAlive, isSeatless, type Move } from "./state.ts";
import { nextRingClosesAtMs } from "./terrain.ts";

/** One whole tick. It changes the game in place, so its cost follows the snakes and not the board. */
export function step(game: Game): void {
  const { tickMs } = game;
  game.elapsedMs += tickMs;
  advanceSnakes(game);
  closeWalls(game);
  game.mode?.advance?.(game);
  respawn(game);
  replenishFood(game);
  if (game.settings.pickups.length > 0) supplyItems(game, tickMs);
  judgeRound(game);
}

/** The rules by which snakes move, eat and die. They use no random numbers, so a position needs no seed. */
export function advanceSnakes(game: Game): void {
  const { graceTicks, helpingHands, pickups } = game.settings;
  if (game.deeds.length > 0) game.deeds = [];
  game.beat = (game.beat + 1) % game.ticksPerMove;
  for (const snake of game.snakes) expireEffects(snake, game.elapsedMs);
  const moves = planMoves(game);
  if (hasEffects(game)) stopAtWalls(game, moves);
  if (graceTicks > 0 || helpingHands.length > 0) resolveWaits(game, moves);
  moveSnakes(game, moves);
  starve(moves);
  if (pickups.length > 0) attractFood(game, moves);
  eat(game, moves);
  judgeDeaths(game, moves);
  game.mode?.afterMoves?.(game, moves);
  if (pickups.length > 0) takeItems(game, moves);
  if (game.ticksPerMove > 1) for (const move of moves) if (!move.death) setPace(game, move);
  for (const move of moves) removeIfDead(game, move, moves);
  for (const { death, snake } of moves) if (death && snake.lives === 0) countSurvivors(game);
}

function planMoves({ board, snakes }: Game): Move[] {
  const moves: Move[] = [];
  for (const snake of snakes)
    if (isAlive(snake)) moves.push(planMove(board.terrain, board.closedRings, snake));
  return moves;
}

/** Tails leave the board here. New heads join it only in `judgeDeaths`, once it is known who survives. */
function moveSnakes({ board, settings }: Game, moves: readonly Move[]): void {
  for (const move of moves) {
    const freed = makeMove(settings, move);
    if (freed !== OFF_BOARD) board.vacate(freed, move.snake.slot);
  }
}

/** A boost costs a segment, and the points that eating it would bring back. The segment drops as food. */
function setPace(game: Game, move: Move): void {
  const { board } = game;
  const { snake } = move;
  const lost = keepPace(game, move);
  if (lost === OFF_BOARD) return;
  charge(game, snake, fruitPoints(game, snake.body.length));
  if (lost !== snake.body.tail) board.vacate(lost, snake.slot);
  if (game.mode?.conservesLength && snake.body.length < game.settings.startLength) return;
  if (board.isFree(lost)) board.addFood(lost, true);
}

function removeIfDead(game: Game, move: Move, moves: readonly Move[]): void {
  const { snake, death } = move;
  if (!death) return;
  const { board, settings } = game;
  const cell = toPoint(settings, snake.body.head);
  game.events.push({ type: "death", id: snake.id, cell, cause: death.cause, by: death.by?.id ?? null });
  creditCutOff(game, move, moves);
  if (game.mode?.leaveRemains) game.mode.leaveRemains(game, snake, death);
  else if (settings.remains) {
    // Only every other segment becomes food, so that a kill pays and dying on purpose does not.
    const remains = snake.body.cells().filter((_, index) => index % 2 === 1);
    for (const segment of remains) if (board.isFree(segment)) board.addFood(segment);
  }
  Object.assign(snake, {
    body: null,
    turns: [],
    boosting: false,
    effects: NO_EFFECTS,
    lives: snake.lives === null ? null : isSeatless(snake) ? 0 : Math.max(0, snake.lives - 1),
    respawnAtMs: game.elapsedMs + settings.respawnMs,
  });
  game.mode?.afterDeath?.(game, snake, cell);
}

function countSurvivors({ snakes }: Game): void {
  for (const snake of snakes) if (snake.lives !== 0) snake.outlasted++;
}

function closeWalls(game: Game): void {
  const { board, settings, elapsedMs } = game;
  if (elapsedMs < nextRingClosesAtMs(settings, board.closedRings)) return;
  board.closeRing();
  game.mode?.afterRingCloses?.(game);
}
