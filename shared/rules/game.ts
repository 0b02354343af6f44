// A match's life cycle: who is in it, and its rounds. `step` plays them.

import { modeRulesOf } from "../games/engine.ts";
import { Board } from "./board.ts";
import { removeFromBoard } from "./collisions.ts";
import { fitToCrowd } from "./crowd.ts";
import { enrol } from "./enrol.ts";
import { dealFood } from "./feeding.ts";
import { hasRivals } from "./outcome.ts";
import { firstTickMs, ticksPerMoveOf } from "./pace.ts";
import { createRandom } from "./random.ts";
import type { Settings } from "./settings.ts";
import { spawnAll } from "./spawns.ts";
import { type Entrant, type Game, isAlive, isSeatless, type Snake } from "./state.ts";
import { createTerrain } from "./terrain.ts";

/** A game with nobody in it: add snakes, then start a round. */
export function createGame(settings: Settings, seed: number, crowd = 0): Game {
  const fitted = fitToCrowd(settings, crowd);
  const board = new Board(createTerrain(fitted));
  const mode = modeRulesOf(settings);
  return {
    matchSettings: settings,
    settings: fitted,
    crowd,
    random: createRandom(seed),
    snakes: [],
    teams: Array.from({ length: settings.teams ?? 0 }, () => ({ score: 0, wins: 0 })),
    board,
    round: 0,
    tickMs: firstTickMs(settings),
    ticksPerMove: ticksPerMoveOf(settings),
    beat: ticksPerMoveOf(settings) - 1,
    elapsedMs: 0,
    fruitLaid: 0,
    mode,
    modeState: mode?.createState(board, fitted),
    hadPeople: false,
    hadRivals: false,
    drawsInARow: 0,
    outcome: null,
    events: [],
    deeds: [],
  };
}

/** `botsRespawn` gives endless lives only in a match with people. Computer snakes alone would never finish. */
function startingLives({ settings, hadPeople }: Game, { bot }: Entrant): number | null {
  return bot && settings.botsRespawn && hadPeople ? null : settings.lives;
}

/** The snake appears with the next round, or with the next tick that has a safe place for it. */
export function addSnake(game: Game, entrant: Entrant): Snake {
  const snake = enrol(game, entrant, game.mode?.isCooperative ? "friend" : null);
  snake.health = game.settings.hunger;
  snake.lives = startingLives(game, entrant);
  game.mode?.afterJoin?.(game);
  game.hadPeople ||= !entrant.bot;
  game.hadRivals ||= hasRivals(game);
  return snake;
}

export function removeSnake(game: Game, snake: Snake): void {
  if (isAlive(snake)) {
    removeFromBoard(game.board, snake);
    game.mode?.leaveRemains?.(game, snake, null);
  }
  game.snakes = game.snakes.filter((other) => other !== snake);
  game.mode?.afterLeave?.(game, snake);
}

/** Whether scores start from 0 in each round, as they must where the best score wins it. */
export const scoresRestart = ({ settings }: Game): boolean => settings.winBy === "score";

/** An empty board, which may have grown or shrunk to suit the number of snakes. */
function clearBoard(game: Game): void {
  const before = game.board.terrain;
  game.crowd = game.snakes.length;
  game.settings = fitToCrowd(game.matchSettings, game.crowd);
  const isSame = before.width === game.settings.width && before.height === game.settings.height;
  game.board = new Board(isSame ? before : createTerrain(game.settings));
}

/** Clears the board and puts everyone at the start of the present round. */
export function deal(game: Game): void {
  if (game.snakes.some(isSeatless)) game.snakes = game.snakes.filter((snake) => !isSeatless(snake));
  clearBoard(game);
  game.tickMs = firstTickMs(game.settings);
  game.beat = game.ticksPerMove - 1;
  game.elapsedMs = 0;
  game.fruitLaid = 0;
  game.outcome = null;
  game.hadRivals = hasRivals(game);
  for (const snake of game.snakes) {
    snake.body = null;
    snake.lives = startingLives(game, snake);
    snake.respawnAtMs = 0;
  }
  if (scoresRestart(game)) {
    for (const tally of game.teams) tally.score = 0;
    for (const snake of game.snakes) Object.assign(snake, { score: 0, debt: 0, topScore: 0, cutOffs: 0 });
  }
  game.modeState = game.mode?.createState(game.board, game.settings);
  game.mode?.afterJoin?.(game);
  spawnAll(game);
  dealFood(game);
}

export function startRound(game: Game): void {
  game.round++;
  deal(game);
}
