// A match's life cycle: who is in it, and its rounds. `step` plays them.
import { Board } from "./board.ts";
import { removeFromBoard } from "./collisions.ts";
import { dealFood } from "./feeding.ts";
import { hasRivals } from "./outcome.ts";
import { createRandom } from "./random.ts";
import type { Settings } from "./settings.ts";
import { spawnAll } from "./spawns.ts";
import { type Entrant, type Game, isAlive, type Snake } from "./state.ts";
import { createTerrain } from "./terrain.ts";

/** A game with nobody in it: add snakes, then start a round. */
export function createGame(settings: Settings, seed: number): Game {
  return {
    settings,
    random: createRandom(seed),
    snakes: [],
    teams: Array.from({ length: settings.teams ?? 0 }, () => ({ score: 0, wins: 0 })),
    board: new Board(createTerrain(settings)),
    round: 0,
    tickMs: settings.tickMs,
    elapsedMs: 0,
    hadPeople: false,
    hadRivals: false,
    drawsInARow: 0,
    outcome: null,
    events: [],
  };
}

/** `botsRespawn` gives endless lives only in a match with people. Computer snakes alone would never finish. */
function startingLives({ settings, hadPeople }: Game, { bot }: Entrant): number | null {
  return bot && settings.botsRespawn && hadPeople ? null : settings.lives;
}

/** The snake appears with the next round, or with the next tick that has a safe place for it. */
export function addSnake(game: Game, entrant: Entrant): Snake {
  let slot = 1;
  while (game.snakes.some((snake) => snake.slot === slot)) slot++;
  const snake: Snake = {
    id: entrant.id,
    bot: entrant.bot,
    team: entrant.team,
    slot,
    body: null,
    direction: null,
    lastMove: null,
    turns: [],
    health: game.settings.hunger,
    score: 0,
    lives: startingLives(game, entrant),
    wins: 0,
    waited: 0,
    respawnAtMs: 0,
  };
  game.snakes = [...game.snakes, snake].sort((a, b) => (a.id < b.id ? -1 : 1));
  game.hadPeople ||= !entrant.bot;
  game.hadRivals ||= hasRivals(game);
  return snake;
}

export function removeSnake(game: Game, snake: Snake): void {
  if (isAlive(snake)) removeFromBoard(game.board, snake);
  game.snakes = game.snakes.filter((other) => other !== snake);
}

/** Where scores decide rounds, each round needs its own. */
export const scoresRestart = ({ settings }: Game): boolean => settings.winBy === "score";

/** Clears the board and puts everyone at the start of the present round. */
export function deal(game: Game): void {
  game.board = new Board(game.board.terrain);
  game.tickMs = game.settings.tickMs;
  game.elapsedMs = 0;
  game.outcome = null;
  game.hadRivals = hasRivals(game);
  for (const snake of game.snakes) {
    snake.body = null;
    snake.lives = startingLives(game, snake);
    snake.respawnAtMs = 0;
  }
  if (scoresRestart(game)) for (const tally of [...game.snakes, ...game.teams]) tally.score = 0;
  spawnAll(game);
  dealFood(game);
}

export function startRound(game: Game): void {
  game.round++;
  deal(game);
}
