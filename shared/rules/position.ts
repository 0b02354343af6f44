import { z } from "zod";
import { Refusal } from "../refusal.ts";
import { Body } from "./body.ts";
import { addSnake, createGame } from "./game.ts";
import { type Cell, contains, DIRECTIONS, type Point, toCell } from "./geometry.ts";
import { moveBetween } from "./portals.ts";
import { RANGES } from "./setting-values.ts";
import { type Settings, settingsSchema } from "./settings.ts";
import type { Game } from "./state.ts";

const point = z.tuple([z.int(), z.int()]);

const placedSnake = z.object({
  id: z.string(),
  body: z.array(point).min(1),
  direction: z.enum(DIRECTIONS).nullable(),
  health: z.int().min(1).nullish(),
  score: z.int().min(0).optional(),
  waited: z.int().min(0).optional(),
});

/** A game at one instant, as written by hand or by another program. */
export const positionSchema = z.object({
  settings: settingsSchema.partial().optional(),
  snakes: z.array(placedSnake).max(RANGES.maxPlayers[1]),
  food: z.array(point).optional(),
});

export type Position = z.infer<typeof positionSchema>;

function refuse(message: string): never {
  throw new Refusal("bad-request", message);
}

function floorCell({ board, settings }: Game, at: Point, what: string): Cell {
  if (!contains(settings, at))
    refuse(`${what} at [${at}] is off the ${settings.width}×${settings.height} board.`);
  const cell = toCell(settings, at);
  const hazard = board.hazardAt(cell);
  return hazard ? refuse(`${what} at [${at}] is on ${hazard === "wall" ? "a wall" : "an obstacle"}.`) : cell;
}

function placeSnake(game: Game, placed: z.infer<typeof placedSnake>): void {
  const { board, settings } = game;
  const label = `Snake ${JSON.stringify(placed.id)}`;
  if (game.snakes.some(({ id }) => id === placed.id)) refuse(`${label} is listed twice.`);
  const snake = addSnake(game, { id: placed.id, bot: false, team: null });
  const cells = placed.body.map((at) => floorCell(game, at, label));

  let stacked = false;
  cells.forEach((cell, index) => {
    const before = cells[index - 1];
    const at = `[${placed.body[index]}]`;
    if (cell === before) {
      stacked = true;
      return;
    }
    if (stacked) refuse(`${label} repeats a cell before ${at}; only the last cell may be repeated.`);
    if (before !== undefined && !moveBetween(board.terrain, before, cell))
      refuse(`${label} has a gap before ${at}.`);
    if (board.ownerOf(cell) !== 0) refuse(`${label} overlaps a snake at ${at}.`);
    board.occupy(cell, snake.slot);
  });

  const body = new Body(cells);
  snake.body = body;
  snake.direction = placed.direction;
  snake.lastMove = body.hasNeck ? moveBetween(board.terrain, body.at(1), body.head) : placed.direction;
  if (settings.hunger !== null) snake.health = placed.health ?? settings.hunger;
  snake.score = placed.score ?? 0;
  snake.waited = placed.waited ?? 0;
}

/** Sets up a game in the given position, or says why no game could be in it. */
export function loadPosition(settings: Settings, { snakes, food = [] }: Omit<Position, "settings">): Game {
  const game = createGame(settings, 0);
  game.round = 1;
  for (const snake of snakes) placeSnake(game, snake);
  for (const at of food) game.board.addFood(floorCell(game, at, "Food"));
  return game;
}
