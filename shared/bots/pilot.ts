import { createRandom, type Random } from "../rules/random.ts";
import { type Game, isAlive, type Snake } from "../rules/state.ts";
import { queueTurn } from "../rules/turns.ts";
import { chooseMove } from "./choose-move.ts";
import { Outlook } from "./outlook.ts";
import type { Style } from "./styles.ts";

/** Steers one game's computer snakes, through the same turn queue as a person's keys. */
export class Pilot {
  readonly #game: Game;
  /** Apart from the game's own generator, so that a game replays from its turns alone. */
  readonly #random: Random;
  #outlook: Outlook | null = null;

  constructor(game: Game, seed: number) {
    this.#game = game;
    this.#random = createRandom(seed ^ 0x5eed_b075);
  }

  /** Call before each step. Snakes with no style are left to their players. */
  steer(styleOf: (snake: Snake) => Style | null): void {
    const game = this.#game;
    let updated = false;
    for (const snake of game.snakes) {
      const style = styleOf(snake);
      if (!style || !isAlive(snake) || snake.turns.length > 0) continue;
      this.#outlook ??= new Outlook(game.board.terrain);
      if (!updated) this.#outlook.update(game);
      updated = true;
      queueTurn(snake, chooseMove(game, this.#outlook, snake, style, this.#random));
    }
  }
}
