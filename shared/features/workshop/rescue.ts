// The search for the last move that could have saved a snake. It plays copies of the real game against a moment's
// rivals, so a program that makes the moves that it finds passes that moment.
import { Cursor } from "../../replay/cursor.ts";
import type { Replay } from "../../replay/file-format.ts";
import { DIRECTIONS, type Direction, distance, OPPOSITE, type Point, toPoint } from "../../rules/geometry.ts";
import { nextCell } from "../../rules/portals.ts";
import { restoreGame, type SavedGame, saveGame } from "../../rules/saved-game.ts";
import { type Game, isAlive, type LiveSnake } from "../../rules/state.ts";
import { step } from "../../rules/step.ts";
import { queueTurn } from "../../rules/turns.ts";
import { hasJustDied, momentAround, rivalsOf, snakeOfSide } from "./moment.ts";

const MAX_TICKS_BACK = 60;
/** The ticks that may be played after one first move, and in all. */
const BUDGET = { perTry: 300, total: 9000 };

export interface Rescue {
  /** The tick at which the program should have answered otherwise. */
  tick: number;
  /** That answer, and each one after it. */
  moves: Direction[];
  /** Where the head was at that tick, and then after each move. */
  route: Point[];
  /** Every way on from every later tick was tried, and failed. */
  isLastChance: boolean;
}

type Way = { move: Direction; head: Point }[];

/** A tick at which the snake was asked for a move, and the way that it then went. */
interface Fork {
  tick: number;
  saved: SavedGame;
  went: Direction | null;
}

/** Those of the life that ended at `deathTick`, latest first. */
function forksBefore(replay: Replay, side: number, deathTick: number): Fork[] {
  const cursor = new Cursor(replay);
  const { game } = cursor;
  let forks: Fork[] = [];
  cursor.advance();
  for (let tick = 1; tick < deathTick; tick++) {
    if (hasJustDied(game, side)) forks = [];
    const snake = snakeOfSide(game, side);
    const saved = tick >= deathTick - MAX_TICKS_BACK && isAlive(snake) && snake.rest === 0 && saveGame(game);
    cursor.advance();
    if (saved) forks.unshift({ tick, saved, went: snake.direction });
  }
  return forks;
}

/** The likeliest first: onto free cells, toward food for a snake that can starve, and otherwise straight on. */
function movesOf({ board, settings }: Game, snake: LiveSnake): Direction[] {
  const costOf = (move: Direction): number => {
    const cell = nextCell(board.terrain, snake.body.head, move);
    if (!board.isPassable(cell)) return Number.MAX_SAFE_INTEGER;
    const toFood = snake.health === null ? [] : board.food.map((food) => distance(settings, cell, food));
    return (toFood.length > 0 ? Math.min(...toFood) : 0) + (move === snake.direction ? 0 : 0.5);
  };
  return DIRECTIONS.filter((move) => OPPOSITE[move] !== snake.lastMove).sort((a, b) => costOf(a) - costOf(b));
}

/** It yields after each tick that it plays, so that its caller can spread the work. */
export function* findRescue(replay: Replay, side: number, deathTick: number): Generator<void, Rescue | null> {
  const forks = forksBefore(replay, side, deathTick);
  const moment = momentAround(replay, side, forks.at(-1)?.tick ?? 1, deathTick);
  const steerRivals = rivalsOf(moment);
  const left = { ...BUDGET };
  let isLastChance = true;

  /** Makes this move in `game`, and searches on from there. */
  function* follow(game: Game, from: number, move: Direction): Generator<void, Way | null> {
    const snake = snakeOfSide(game, side) as LiveSnake;
    let tick = from;
    const isClear = (): boolean => tick >= moment.untilTick || !!game.outcome;
    queueTurn(snake, move);
    do {
      if (left.perTry-- <= 0 || left.total-- <= 0) {
        isLastChance = false;
        return null;
      }
      steerRivals(game, tick++);
      game.events = [];
      step(game);
      yield;
      if (hasJustDied(game, side)) return null;
    } while (snake.rest > 0 && !isClear());

    const made = { move, head: toPoint(game.settings, snake.body.head) };
    if (isClear()) return [made];
    const saved = saveGame(game);
    for (const [index, next] of movesOf(game, snake).entries()) {
      const onward = yield* follow(index === 0 ? game : restoreGame(replay.settings, saved), tick, next);
      if (onward) return [made, ...onward];
      if (left.perTry < 0) break;
    }
    return null;
  }

  for (const { tick, saved, went } of forks) {
    const game = restoreGame(replay.settings, saved);
    const snake = snakeOfSide(game, side) as LiveSnake;
    for (const move of movesOf(game, snake).filter((each) => each !== went)) {
      left.perTry = BUDGET.perTry;
      const way = yield* follow(restoreGame(replay.settings, saved), tick, move);
      if (!way) continue;
      const route = [toPoint(game.settings, snake.body.head), ...way.map(({ head }) => head)];
      return { tick, moves: way.map((each) => each.move), route, isLastChance };
    }
    if (left.total < 0) break;
  }
  return null;
}
