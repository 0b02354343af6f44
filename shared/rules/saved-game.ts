// A game between two ticks as plain JSON, for checkpoints and for seeking in a replay.
import { Body } from "./body.ts";
import { createGame } from "./game.ts";
import { type Cell, DIRECTIONS, directionTo, neighbour, type Surface } from "./geometry.ts";
import type { Settings } from "./settings.ts";
import type { Game, Snake } from "./state.ts";

/** After the head, one character a cell: the index of the direction that leads to it, or `STACKED`. */
type SavedBody = [head: Cell, path: string];
const STACKED = "=";

type SavedSnake = Omit<Snake, "body"> & { body: SavedBody | null };

export interface SavedGame extends Omit<Game, "settings" | "random" | "snakes" | "board" | "events"> {
  random: number;
  snakes: SavedSnake[];
  food: Cell[];
  closedRings: number;
}

function saveBody(surface: Surface, body: Body): SavedBody {
  let path = "";
  for (let index = 1; index < body.length; index++) {
    const direction = directionTo(surface, body.at(index - 1), body.at(index));
    path += direction ? DIRECTIONS.indexOf(direction) : STACKED;
  }
  return [body.head, path];
}

function restoreBody(surface: Surface, [head, path]: SavedBody): Body {
  const cells = [head];
  for (const link of path) {
    const last = cells.at(-1) as Cell;
    const direction = DIRECTIONS[Number(link)];
    cells.push(direction ? neighbour(surface, last, direction) : last);
  }
  return new Body(cells);
}

/** The fields are listed because copying with a spread is slow in V8, and this runs every second in every room. */
function saveSnake(surface: Surface, snake: Snake): SavedSnake {
  const { id, bot, team, slot, direction, lastMove, health, score, lives, wins, waited, respawnAtMs } = snake;
  const [turns, body] = [[...snake.turns], snake.body && saveBody(surface, snake.body)];
  return {
    id,
    bot,
    team,
    slot,
    body,
    direction,
    lastMove,
    turns,
    health,
    score,
    lives,
    wins,
    waited,
    respawnAtMs,
  };
}

/** A copy that later ticks do not change. The last tick's events are left out. */
export function saveGame(game: Game): SavedGame {
  const { settings, board, round, tickMs, elapsedMs, hadPeople, hadRivals, drawsInARow, outcome } = game;
  return {
    round,
    tickMs,
    elapsedMs,
    hadPeople,
    hadRivals,
    drawsInARow,
    outcome,
    random: game.random.state,
    snakes: game.snakes.map((snake) => saveSnake(settings, snake)),
    teams: game.teams.map((tally) => ({ ...tally })),
    food: [...board.food],
    closedRings: board.closedRings,
  };
}

export function restoreGame(settings: Settings, saved: SavedGame): Game {
  const { random, snakes, teams, food, closedRings, ...figures } = saved;
  const game: Game = {
    ...createGame(settings, random),
    ...figures,
    snakes: snakes.map((snake) => ({
      ...snake,
      turns: [...snake.turns],
      body: snake.body && restoreBody(settings, snake.body),
    })),
    teams: teams.map((tally) => ({ ...tally })),
  };
  const { board } = game;
  while (board.closedRings < closedRings) board.closeRing();
  for (const cell of food) board.addFood(cell);
  for (const { body, slot } of game.snakes) for (const cell of body?.cells() ?? []) board.occupy(cell, slot);
  return game;
}
