// Putting snakes on the board: together when a round begins, and one by one after that.

import { Board } from "./board.ts";
import { Body } from "./body.ts";
import { addEffect, NO_EFFECTS } from "./effects.ts";
import {
  type Cell,
  DIRECTIONS,
  distance,
  neighbour,
  OFF_BOARD,
  OPPOSITE,
  toCell,
  toPoint,
} from "./geometry.ts";
import { moveMsOf } from "./pace.ts";
import { nextCell } from "./portals.ts";
import { nextBelow, shuffled } from "./random.ts";
import type { Settings } from "./settings.ts";
import { bestHeading, fairStarts, nearestStart, type Place, runAhead } from "./starts.ts";
import { areFoes, type Game, isAlive, isSeatless, type LiveSnake, type Snake } from "./state.ts";
import type { Terrain } from "./terrain.ts";

/** A snake that spawns mid-round looks for a clear run of this long, so that its player can find it and react. */
const REACTION_MS = 1500;
const MIN_RUN = 3;
const MIN_GAP_TO_HEADS = 3;
const TRIES_PER_TICK = 16;

/** How many cells of floor in a line a snake needs to appear: two at the start, and more if it can respawn. */
export const lineToSpawn = ({ lives, extraLifeEvery }: Settings): number =>
  1 + (lives === 1 && extraLifeEvery === null ? 1 : MIN_RUN);

export function hasLineOf(terrain: Terrain, cells: number): boolean {
  const board = new Board(terrain);
  const startsLine = (cell: Cell): boolean =>
    board.isFree(cell) &&
    DIRECTIONS.some((heading) => 1 + runAhead(board, { cell, heading }, cells).length >= cells);
  return terrain.ground.some((_, cell) => startsLine(cell));
}

/** Spawns a snake in a line behind its head. What does not fit is stacked on the last cell, and unrolls. */
function spawnInLine(
  game: Game,
  snake: Snake,
  { cell, heading }: Place,
  usable: (cell: Cell) => boolean,
  length = game.settings.startLength,
): void {
  const { board, settings } = game;
  const cells = [cell];
  const longest = (heading === "up" || heading === "down" ? settings.height : settings.width) - MIN_RUN;
  while (cells.length < length) {
    const last = cells.at(-1) as Cell;
    const behind = neighbour(settings, last, OPPOSITE[heading]);
    const fits =
      settings.startShape === "laid-out" && cells.length <= longest && board.isFree(behind) && usable(behind);
    cells.push(fits ? behind : last);
  }
  spawn(game, snake, cells, heading);
}

function spawn(game: Game, snake: Snake, cells: Cell[], direction: Snake["direction"]): void {
  const body = new Body(cells);
  game.board.removeFood(body.head);
  game.board.occupyAll(cells, snake.slot);
  snake.body = body;
  snake.direction = direction;
  snake.lastMove = body.hasNeck ? direction : null;
  snake.turns = [];
  snake.waited = 0;
  snake.stride = game.ticksPerMove;
  snake.rest = direction === null ? 0 : game.ticksPerMove - 1 - game.beat;
  snake.boosting = false;
  snake.fuel = 0;
  snake.effects = NO_EFFECTS;
  const { spawnShieldMs } = game.settings;
  if (spawnShieldMs > 0 && !isSeatless(snake)) addEffect(snake, "shield", game.elapsedMs + spawnShieldMs);
  snake.health = game.settings.hunger;
  game.events.push({ type: "spawn", id: snake.id, cell: toPoint(game.settings, body.head) });
  game.mode?.afterSpawn?.(game, snake as LiveSnake);
}

/** The snake that starts by the rules for playing alone, if any: the only person, or else the only snake. */
function loneStarter({ snakes, settings }: Game): Snake | undefined {
  const people = snakes.filter(({ bot }) => !bot);
  const candidates = people.length > 0 ? people : snakes;
  const evenStartMatters =
    settings.winBy === "last-alive" || settings.teams !== null || settings.lateJoin === "at-once";
  return candidates.length === 1 && !(evenStartMatters && snakes.length > 1) ? candidates[0] : undefined;
}

function startAlone(game: Game, snake: Snake): void {
  const { board, settings, random } = game;
  const centre = toCell(settings, [Math.floor(settings.width / 2), Math.floor(settings.height / 2)]);
  const wanted =
    board.terrain.starts[0] ?? (settings.startPlace === "centre" ? centre : board.randomFreeCell(random));
  const cell = nearestStart(board, wanted);
  if (cell === OFF_BOARD) return;
  if (settings.waitForKey && !snake.bot) {
    // Stacked whatever the start shape, so that any key is a legal first move.
    spawn(game, snake, new Array<Cell>(settings.startLength).fill(cell), null);
    return;
  }
  const blocked = runAhead(board, { cell, heading: settings.startHeading }, 2).length < 2;
  const heading = blocked ? bestHeading(board, cell, []) : settings.startHeading;
  spawnInLine(game, snake, { cell, heading }, () => true);
}

function startTogether(game: Game): void {
  const { board, random } = game;
  const places = fairStarts(board, game.snakes.length, random);
  const reserved = new Set(places.flatMap((place) => [place.cell, ...runAhead(board, place, MIN_RUN)]));
  shuffled(random, game.snakes).forEach((snake, index) => {
    const place = places[index];
    if (place) spawnInLine(game, snake, place, (cell) => !reserved.has(cell));
  });
}

export function spawnAll(game: Game): void {
  const alone = loneStarter(game);
  if (!game.mode?.placeOf || game.mode.hasUsualStarts) {
    if (alone) startAlone(game, alone);
    else startTogether(game);
  }
  // Places the snakes that are left: a lone person's computer rivals, those that a mode places, and any that found no start.
  respawn(game);
}

/** The best of a few random places that are in nobody's path, or `null` to try again next tick. */
function findLatePlace(
  game: Game,
  snake: Snake,
  paths: ReadonlySet<Cell>,
  wantedRun: number,
  pick: () => Cell,
): Place | null {
  const { board, settings } = game;
  const others = game.snakes.filter(isAlive);
  const gapToFoes = game.mode?.entranceOf?.(game, snake)?.gapToFoes ?? 0;
  const gapTo = (other: Snake): number => Math.max(MIN_GAP_TO_HEADS, areFoes(snake, other) ? gapToFoes : 0);
  let best: Place | null = null;
  let bestRun = MIN_RUN - 1;
  for (let tries = 0; tries < TRIES_PER_TICK && bestRun < wantedRun; tries++) {
    const cell = pick();
    if (cell === OFF_BOARD) break;
    if (paths.has(cell) || others.some((other) => distance(settings, other.body.head, cell) < gapTo(other)))
      continue;
    for (const heading of DIRECTIONS) {
      const run = runAhead(board, { cell, heading }, wantedRun);
      const crossing = run.findIndex((ahead) => paths.has(ahead));
      const clear = crossing < 0 ? run.length : crossing;
      if (clear > bestRun) [best, bestRun] = [{ cell, heading }, clear];
    }
  }
  return best;
}

/** Every cell that a living snake is heading for soon, or could turn into at once. */
function pathsOf({ board, snakes }: Game, length: number): Set<Cell> {
  const cells = new Set<Cell>();
  for (const { body, direction } of snakes.filter(isAlive)) {
    for (const side of DIRECTIONS) cells.add(nextCell(board.terrain, body.head, side));
    // The path goes on through other snakes, because they will have moved by then.
    for (let cell = body.head, left = length; direction && left > 0 && !board.hazardAt(cell); left--) {
      cell = nextCell(board.terrain, cell, direction);
      cells.add(cell);
    }
  }
  return cells;
}

/** Where fruit covers the floor, a snake appears on one and clears it away. */
function randomFruit({ board: { food }, random, settings }: Game): Cell {
  return settings.fruitBlocksSpawns || food.length === 0
    ? OFF_BOARD
    : (food[nextBelow(random, food.length)] as Cell);
}

export function respawn(game: Game): void {
  for (const snake of game.snakes) {
    if (snake.body || snake.lives === 0 || game.elapsedMs < snake.respawnAtMs) continue;
    const reach = Math.max(2 * MIN_RUN, Math.ceil(REACTION_MS / moveMsOf(game)));
    const paths = game.mode?.passesThrough === "all" ? new Set<Cell>() : pathsOf(game, reach);
    const place = game.mode?.placeOf
      ? game.mode.placeOf(game, snake)
      : (findLatePlace(game, snake, paths, reach, () => game.board.randomFreeCell(game.random)) ??
        findLatePlace(game, snake, paths, reach, () => randomFruit(game)));
    if (!place) continue;
    const length = game.mode?.entranceOf?.(game, snake)?.length;
    spawnInLine(game, snake, place, (cell) => !paths.has(cell), length);
  }
  game.mode?.afterSpawning?.(game);
}
