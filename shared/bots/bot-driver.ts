import { createRandom, type Random } from "../rules/random.ts";
import { type Game, isAlive, type Snake } from "../rules/state.ts";
import { queueTurn } from "../rules/turns.ts";
import { chooseMove } from "./choose-move.ts";
import { Occupancy } from "./model/occupancy.ts";
import type { Advice, Problem } from "./model/problem.ts";
import type { Style } from "./model/styles.ts";

type StyleOf = (snake: Snake) => Style | null;

/** Steers one game's computer snakes, through the same turn queue as a person's keys. */
export class BotDriver {
  readonly #game: Game;
  /** Separate from the game's own generator, so that a game replays from its turns alone. */
  readonly #random: Random;
  #occupancy: Occupancy | null = null;

  constructor(game: Game, seed: number) {
    this.#game = game;
    this.#random = createRandom(seed ^ 0x5eed_b075);
  }

  /** The position for `solve`, or `null` if no snake's style calls for a search. */
  problem(styleOf: StyleOf): Problem | null {
    const { settings, snakes } = this.#game;
    const moving = snakes.filter(isAlive).filter(({ direction }) => direction !== null);
    const styles = moving.map(styleOf).map((style) => (style?.work ? style : null));
    if (!styles.some(Boolean)) return null;
    const { opensIn, hasFood } = this.#updatedOccupancy();
    const { width, height, edges, headOn, hunger, maxLength, trails, winBy } = settings;
    return {
      rules: { width, height, edges, headOn, hunger, maxLength, trails, winBy },
      opensIn: opensIn.slice(),
      hasFood: hasFood.slice(),
      snakes: moving.map(({ id, team, part, body, lastMove, health }, index) => {
        return { id, team, part, cells: body.cells(), lastMove, health, style: styles[index] ?? null };
      }),
    };
  }

  /**
   * Queues a turn for each snake that has a style; call it before each step. A snake follows the search's `advice`
   * if there is any, and otherwise `chooseMove`.
   */
  steer(styleOf: StyleOf, advice?: Advice | null): void {
    let occupancy: Occupancy | undefined;
    for (const snake of this.#game.snakes) {
      const style = styleOf(snake);
      if (!style || !isAlive(snake) || snake.turns.length > 0) continue;
      let move = advice?.get(snake.id);
      if (!move) {
        occupancy ??= this.#updatedOccupancy();
        move = chooseMove(this.#game, occupancy, snake, style, this.#random);
      }
      queueTurn(snake, move);
    }
  }

  #updatedOccupancy(): Occupancy {
    this.#occupancy ??= new Occupancy(this.#game.board.terrain);
    this.#occupancy.update(this.#game);
    return this.#occupancy;
  }
}
