// A game between two ticks as plain JSON, for checkpoints and for seeking in a replay.
import type { Item } from "./board.ts";
import { Body } from "./body.ts";
import { blankSnake } from "./enrol.ts";
import { createGame } from "./game.ts";
import { type Cell, DIRECTIONS } from "./geometry.ts";
import { moveBetween, nextCell, type PortalSurface } from "./portals.ts";
import type { Settings } from "./settings.ts";
import type { Game, Snake, Tally } from "./state.ts";

/** After the head, one character a cell: the index of the direction that leads to it, or `STACKED`. */
type SavedBody = [head: Cell, path: string];
const STACKED = "=";

type SavedSnake = Omit<Snake, "body"> & { body: SavedBody | null };

/** What follows from the settings, or is saved in another form. */
type Unsaved =
  | "matchSettings"
  | "settings"
  | "ticksPerMove"
  | "random"
  | "snakes"
  | "board"
  | "events"
  | "deeds"
  | "teams"
  | "mode"
  | "modeState";
type Figures = Omit<Game, Unsaved>;

/** A game that older rules saved lacks the newer fields, and gets a new game's or a blank snake's. */
export interface SavedGame extends Figures {
  teams: Tally[];
  random: number;
  snakes: SavedSnake[];
  food: Cell[];
  droppings?: Cell[];
  items?: readonly Item[];
  closedRings: number;
  /** The state of a game from shared/games, under that game's id. */
  [modeId: string]: unknown;
}

function saveBody(surface: PortalSurface, body: Body): SavedBody {
  let path = "";
  for (let index = 1; index < body.length; index++) {
    const direction = moveBetween(surface, body.at(index - 1), body.at(index));
    path += direction ? DIRECTIONS.indexOf(direction) : STACKED;
  }
  return [body.head, path];
}

function restoreBody(surface: PortalSurface, [head, path]: SavedBody): Body {
  const cells = [head];
  for (const link of path) {
    const last = cells.at(-1) as Cell;
    const direction = DIRECTIONS[Number(link)];
    cells.push(direction ? nextCell(surface, last, direction) : last);
  }
  return new Body(cells);
}

function saveSnake(surface: PortalSurface, snake: Snake): SavedSnake {
  return { ...snake, turns: [...snake.turns], body: snake.body && saveBody(surface, snake.body) };
}

function figuresOf(game: Figures): Figures {
  const { round, crowd, tickMs, beat, elapsedMs, hadPeople, hadRivals, drawsInARow, outcome, fruitLaid } =
    game;
  return { round, crowd, tickMs, beat, elapsedMs, hadPeople, hadRivals, drawsInARow, outcome, fruitLaid };
}

const copyOf = (json: unknown): unknown => json && JSON.parse(JSON.stringify(json));

/** A copy that later ticks do not change. The last tick's events are left out. */
export function saveGame(game: Game): SavedGame {
  const { board, mode, modeState } = game;
  return {
    ...figuresOf(game),
    ...(mode && { [mode.id]: mode.save ? mode.save(modeState) : copyOf(modeState) }),
    random: game.random.state,
    snakes: game.snakes.map((snake) => saveSnake(board.terrain, snake)),
    teams: game.teams.map((tally) => ({ ...tally })),
    food: [...board.food],
    droppings: board.food.filter((cell) => board.hasDropping(cell)),
    items: board.items,
    closedRings: board.closedRings,
  };
}

export function restoreGame(settings: Settings, saved: SavedGame): Game {
  const { random, snakes, teams, food, droppings = [], items = [], closedRings } = saved;
  const blank = createGame(settings, random, saved.crowd);
  const { board, mode } = blank;
  const game: Game = {
    ...blank,
    ...figuresOf({ ...blank, ...saved }),
    snakes: snakes.map((snake) => ({
      ...blankSnake(snake),
      ...snake,
      turns: [...snake.turns],
      body: snake.body && restoreBody(board.terrain, snake.body),
    })),
    teams: teams.map((tally) => ({ ...tally })),
  };
  if (mode)
    game.modeState = mode.restore
      ? mode.restore(saved[mode.id], board, game.settings)
      : copyOf(saved[mode.id]);
  board.closeRingsUpTo(closedRings);
  for (const cell of food) board.addFood(cell, droppings.includes(cell));
  for (const item of items) board.addItem(item);
  for (const { body, slot } of game.snakes) board.occupyAll(body?.cells() ?? [], slot);
  return game;
}
