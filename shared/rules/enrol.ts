// Who is in a game.
import { NO_EFFECTS } from "./effects.ts";
import type { Entrant, Game, Part, Snake } from "./state.ts";

/** A snake with no body, no points and no lives. */
export function blankSnake({ id, bot, team }: Entrant, part: Part | null = null, slot = 1): Snake {
  return {
    id,
    bot,
    team,
    part,
    person: id,
    slot,
    body: null,
    direction: null,
    lastMove: null,
    turns: [],
    stride: 1,
    rest: 0,
    boosting: false,
    fuel: 0,
    holdsBoost: false,
    effects: NO_EFFECTS,
    health: null,
    score: 0,
    debt: 0,
    topScore: 0,
    cutOffs: 0,
    outlasted: 0,
    lives: 0,
    wins: 0,
    waited: 0,
    respawnAtMs: 0,
  };
}

/** Adds a blank snake to the game, in the first free slot. */
export function enrol(game: Game, entrant: Entrant, part: Part | null): Snake {
  let slot = 1;
  while (game.snakes.some((snake) => snake.slot === slot)) slot++;
  const snake = blankSnake(entrant, part, slot);
  game.snakes = [...game.snakes, snake].sort((a, b) => (a.id < b.id ? -1 : 1));
  return snake;
}
