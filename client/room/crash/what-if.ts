// One tick before a crash, played again by the real rules with the player steering another way.
import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import { Board } from "../../../shared/rules/board.ts";
import { Body } from "../../../shared/rules/body.ts";
import { type Cell, type Direction, toCell } from "../../../shared/rules/geometry.ts";
import { createRandom } from "../../../shared/rules/random.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { type Game, isAlive, type LiveSnake } from "../../../shared/rules/state.ts";
import { step } from "../../../shared/rules/step.ts";
import type { Terrain } from "../../../shared/rules/terrain.ts";

export interface Pit {
  settings: Settings;
  terrain: Terrain;
}

/** A snake between two ticks. */
export type Pose = Pick<SnakeSnapshot, "id" | "team" | "direction" | "lastMove" | "waited" | "health"> & {
  cells: Cell[];
};

/** The parts of a game that may differ from what really happened. */
export interface Position extends Pick<Snapshot, "elapsedMs" | "tickMs" | "closedRings"> {
  own: Pose;
  food: Cell[];
}

export const poseOf = ({ terrain }: Pit, snake: SnakeSnapshot): Pose => ({
  ...snake,
  cells: snake.body.map((point) => toCell(terrain, point)),
});

/** A snake and the way that it steers in the coming tick. */
export type Steered = [pose: Pose, turn: Direction | null];

function snakeFrom(
  [{ id, team, direction, lastMove, waited, health, cells }, turn]: Steered,
  index: number,
): LiveSnake {
  const steering = { direction, lastMove, waited, turns: turn ? [turn] : [] };
  // With one life, no snake comes back at a place that only the server's dice could name.
  const figures = { health, score: 0, lives: 1, wins: 0, respawnAtMs: 0 };
  return { id, team, bot: false, slot: index + 1, body: new Body(cells), ...steering, ...figures };
}

/** Returns what follows, with the rivals that live, or `null` if the player dies or overlaps a rival to begin with. */
export function playTick(
  { settings, terrain }: Pit,
  { own, food, elapsedMs, tickMs, closedRings }: Position,
  turn: Direction,
  rivals: readonly Steered[],
): { position: Position; rivals: Pose[] } | null {
  const board = new Board(terrain);
  while (board.closedRings < closedRings) board.closeRing();
  const snakes = [...rivals, [own, turn] satisfies Steered].map(snakeFrom);
  for (const { id, body, slot } of snakes) {
    if (id === own.id && own.cells.some((cell) => board.ownerOf(cell) !== 0)) return null;
    for (const cell of body.cells()) board.occupy(cell, slot);
  }
  for (const cell of food) if (board.isFree(cell)) board.addFood(cell);
  const game: Game = {
    settings: { ...settings, foodCount: 0, extraLifeEvery: null },
    random: createRandom(0),
    snakes: snakes.sort((a, b) => (a.id < b.id ? -1 : 1)),
    teams: [],
    board,
    round: 1,
    tickMs,
    elapsedMs,
    hadPeople: true,
    hadRivals: false,
    drawsInARow: 0,
    outcome: null,
    events: [],
  };
  step(game);
  const poses = game.snakes.filter(isAlive).map((snake) => ({ ...snake, cells: snake.body.cells() }));
  const moved = poses.find(({ id }) => id === own.id);
  if (!moved) return null;
  const clocks = { elapsedMs: game.elapsedMs, tickMs: game.tickMs, closedRings: board.closedRings };
  return {
    position: { own: moved, food: [...board.food], ...clocks },
    rivals: poses.filter((pose) => pose !== moved),
  };
}
