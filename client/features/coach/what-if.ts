// One tick before a crash, played again by the real rules with the player steering another way.

import { hindsightOf } from "../../../shared/games/engine.ts";
import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import { Board, type Item } from "../../../shared/rules/board.ts";
import { Body } from "../../../shared/rules/body.ts";
import { grownTo } from "../../../shared/rules/crowd.ts";
import { blankSnake } from "../../../shared/rules/enrol.ts";
import { createGame } from "../../../shared/rules/game.ts";
import { type Cell, type Direction, toCell } from "../../../shared/rules/geometry.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { type Game, isAlive, isSeatless, type LiveSnake, type Pace } from "../../../shared/rules/state.ts";
import { step } from "../../../shared/rules/step.ts";
import type { Terrain } from "../../../shared/rules/terrain.ts";

export interface Pit {
  settings: Settings;
  terrain: Terrain;
}

type Kept = "id" | "team" | "part" | "direction" | "lastMove" | "waited" | "health" | "lives" | "effects";

/** A snake between two ticks. */
export type Pose = Pick<SnakeSnapshot, Kept> & Pace & { cells: Cell[] };

/** The parts of a game that may differ from what really happened. */
export interface Position extends Pick<Snapshot, "elapsedMs" | "tickMs" | "beat" | "closedRings" | "teams"> {
  own: Pose;
  food: Cell[];
  items: Item[];
  /** The mode's state as it saves it, in a game where that is rebuilt from a snapshot. */
  saved?: unknown;
}

export const poseOf = ({ terrain }: Pit, snake: SnakeSnapshot): Pose => ({
  ...snake,
  cells: snake.body.map((point) => toCell(terrain, point)),
});

/** A snake, the way that it steers in the coming tick, and whether it holds the boost. */
export type Steered = [pose: Pose, turn: Direction | null, holdsBoost: boolean];

/** With no points, no snake trails, so each pickup lasts only as long as it is sure to. */
function snakeFrom([pose, turn, holdsBoost]: Steered, slot: number): LiveSnake {
  const { id, team, part, direction, lastMove, waited, health, effects, stride, rest, boosting, fuel } = pose;
  return {
    ...blankSnake({ id, team, bot: false }, part, slot),
    ...{ direction, lastMove, waited, health, effects, stride, rest, boosting, fuel, holdsBoost },
    body: new Body(pose.cells),
    turns: turn ? [turn] : [],
    // With one life, no snake comes back at a place that only the server's dice could name.
    lives: isSeatless(pose) ? pose.lives : 1,
  };
}

/** A game on the pit's board with nothing in it, to which no fruit or extra life ever comes. */
export function emptyGame({ settings, terrain }: Pit, { snakes }: Snapshot): Game {
  const game = createGame({ ...grownTo(settings, terrain), foodCount: 0, extraLifeEvery: null }, 0);
  // A mode's state knows snakes by their slots, and may count those that are off the board.
  if (hindsightOf(settings)?.stateFrom)
    game.snakes = snakes.map((snake, index) => ({ ...blankSnake(snake, null, index + 1), lives: 0 }));
  return game;
}

export function savedStateIn({ mode, settings }: Game, snapshot: Snapshot): unknown {
  const state = hindsightOf(settings)?.stateFrom?.(snapshot);
  return state && mode?.save?.(state);
}

/** What follows a tick, with the rivals that live. */
export interface Sequel {
  position: Position;
  rivals: Pose[];
  /** As the game's `Hindsight` counts them. */
  movesToSafety?: number;
}

/** Returns `null` if the player dies. */
export function playTick(
  empty: Game,
  { own, food, items, closedRings, teams, saved, ...clocks }: Position,
  [turn, holdsBoost]: [Direction, boolean],
  rivals: readonly Steered[],
): Sequel | null {
  const board = new Board(empty.board.terrain);
  board.closeRingsUpTo(closedRings);
  const slotOf = (id: string): number | undefined => empty.snakes.find((each) => each.id === id)?.slot;
  const snakes = [...rivals, [own, turn, holdsBoost] satisfies Steered].map((steered, index) =>
    snakeFrom(steered, slotOf(steered[0].id) ?? index + 1),
  );
  for (const { body, slot } of snakes) board.occupyAll(body.cells(), slot);
  for (const cell of food) if (board.isFree(cell)) board.addFood(cell);
  for (const item of items) if (board.isFree(item.cell)) board.addItem(item);
  const absent = empty.snakes.filter(({ id }) => !snakes.some((snake) => snake.id === id));
  const { mode, settings } = empty;
  const game: Game = {
    ...empty,
    ...clocks,
    snakes: [...snakes, ...absent.map((snake) => ({ ...snake }))].sort((a, b) => (a.id < b.id ? -1 : 1)),
    teams: teams.map((tally) => ({ ...tally })),
    modeState: saved ? mode?.restore?.(saved, board, settings) : empty.modeState,
    board,
    hadPeople: true,
    events: [],
  };
  step(game);
  const poses = game.snakes.filter(isAlive).map((snake) => ({ ...snake, cells: snake.body.cells() }));
  const moved = poses.find(({ id }) => id === own.id);
  if (!moved) return null;
  const { elapsedMs, tickMs, beat } = game;
  return {
    position: {
      ...{ own: moved, elapsedMs, tickMs, beat, closedRings: board.closedRings, teams: game.teams },
      saved: saved && mode?.save?.(game.modeState),
      food: [...board.food],
      // A pickup that has just appeared was placed by these dice, and not by the server's.
      items: items.filter((item) => board.items.includes(item)),
    },
    rivals: poses.filter((pose) => pose !== moved),
    movesToSafety: hindsightOf(settings)?.movesToSafety(game, moved),
  };
}
