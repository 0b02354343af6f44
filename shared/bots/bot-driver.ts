import { modeBotsOf } from "../games/engine.ts";
import type { Senses } from "../games/mode.ts";
import { effectOf } from "../rules/effects.ts";
import { type Cell, DIRECTIONS, type Direction, distance } from "../rules/geometry.ts";
import { passesThrough } from "../rules/movement.ts";
import { createRandom, nextFraction, type Random } from "../rules/random.ts";
import { areFoes, type Game, isAlive, type LiveSnake, type Snake } from "../rules/state.ts";
import { queueTurn } from "../rules/turns.ts";
import { chooseMove } from "./choose-move.ts";
import { Occupancy } from "./model/occupancy.ts";
import type { Advice, Problem } from "./model/problem.ts";
import type { Style } from "./model/styles.ts";
import { planSprint } from "./sprints.ts";

type StyleOf = (snake: Snake) => Style | null;

/** A ghost goes through bodies until this long before it turns solid, which leaves it time to get clear. */
const GHOST_MARGIN_MS = 1200;
/** A snake with slow reflexes overlooks this many of a foe's first segments. */
const OVERLOOKED_SEGMENTS = 3;

/** Steers one game's computer snakes, through the same turn queue as a person's keys. */
export class BotDriver {
  readonly #game: Game;
  /** Separate from the game's own generator, so that a game replays from its turns alone. */
  readonly #random: Random;
  readonly #views: Partial<Record<"solid" | "ghost", Occupancy>> = {};

  constructor(game: Game, seed: number) {
    this.#game = game;
    this.#random = createRandom(seed ^ 0x5eed_b075);
  }

  /** The position for `solve`, or `null` if no snake that moves next has a style that calls for a search. */
  problem(styleOf: StyleOf): Problem | null {
    const { settings, snakes } = this.#game;
    if (modeBotsOf(settings)?.steer) return null;
    const moving = snakes.filter(isAlive).filter(({ direction }) => direction !== null);
    const styles = moving.map((snake) => (snake.rest === 0 ? styleOf(snake) : null));
    if (!styles.some((style) => style?.work)) return null;
    const { opensIn, hasFood, surface } = this.#look("solid");
    const { width, height, edges, headOn, hunger, maxLength, trails, winBy } = settings;
    const { lives, remains, wallsCloseAfterMs } = settings;
    return {
      rules: {
        width,
        height,
        edges,
        portals: surface.portals,
        headOn,
        hunger,
        maxLength,
        trails,
        winBy,
        lives,
        remains,
        wallsCloseAfterMs,
      },
      opensIn: opensIn.slice(),
      hasFood: hasFood.slice(),
      snakes: moving.map(({ id, team, part, body, lastMove, health }, index) => {
        const style = styles[index]?.work ? styles[index] : null;
        return { id, team, part, cells: body.cells(), lastMove, health, style };
      }),
    };
  }

  /**
   * Queues a turn for each snake that has a style and is about to move; call it before each step. A snake follows
   * the search's `advice` if there is any, and otherwise `chooseMove`.
   */
  steer(styleOf: StyleOf, advice?: Advice | null): void {
    const game = this.#game;
    const hasPrizes = game.settings.boost || game.settings.pickups.length > 0;
    const mode = modeBotsOf(game.settings);
    let solid: Occupancy | undefined;
    for (const snake of game.snakes) {
      const style = styleOf(snake);
      if (!style || !isAlive(snake) || snake.rest > 0 || snake.turns.length > 0) continue;
      if (mode?.steer) {
        const { direction, boosts = false } = mode.steer(game, snake, style, this.#sensesOf(snake, style));
        queueTurn(snake, direction);
        snake.holdsBoost = boosts;
        continue;
      }
      if (game.mode?.passesThrough) solid = this.#lookAs(snake);
      solid ??= this.#look("solid");
      if (this.#isCaughtOut(snake, style, solid)) continue;
      const sprint = hasPrizes && style.appetite > 0 ? planSprint(game, snake, style) : null;
      const goal = (style.appetite > 0 ? mode?.aimOf?.(game, snake, style) : null) ?? sprint?.goal;
      const isGhost = this.#isGhost(snake);
      const view = isGhost ? this.#look("ghost") : solid;
      const suits = (move: Direction): boolean => this.#suits(snake, move, view, goal);
      const advised = isGhost ? undefined : advice?.get(snake.id);
      const move =
        advised && suits(advised) ? advised : chooseMove(game, view, snake, style, this.#random, goal);
      queueTurn(snake, move);
      snake.holdsBoost = !!sprint?.boosts && suits(move);
    }
  }

  /**
   * Whether a move is open and leads toward the goal, if there is one. The search supposes that all snakes move at
   * once, so where they do not, it can count on a tail that stays.
   */
  #suits({ body: { head } }: LiveSnake, move: Direction, view: Occupancy, goal: Cell | undefined): boolean {
    const { settings, ticksPerMove } = this.#game;
    const cell = view.next(head, DIRECTIONS.indexOf(move));
    if (ticksPerMove > 1 && (view.opensIn[cell] as number) > 1) return false;
    return goal === undefined || distance(settings, cell, goal) < distance(settings, head, goal);
  }

  /** Whether the snake goes straight on into a foe who has only just cut across its way. */
  #isCaughtOut(snake: LiveSnake, { slowness }: Style, view: Occupancy): boolean {
    if (slowness === 0 || !snake.direction) return false;
    const ahead = view.next(snake.body.head, DIRECTIONS.indexOf(snake.direction));
    const isCutOff = view.snakes.some(
      (foe) => areFoes(snake, foe) && foe.body.cells().slice(0, OVERLOOKED_SEGMENTS).includes(ahead),
    );
    return isCutOff && nextFraction(this.#random) < slowness;
  }

  #isGhost(snake: LiveSnake): boolean {
    return (effectOf(snake, "ghost")?.untilMs ?? 0) - this.#game.elapsedMs > GHOST_MARGIN_MS;
  }

  #sensesOf(snake: LiveSnake, style: Style): Senses {
    const random = this.#random;
    let view: Occupancy | undefined;
    const look = (): Occupancy => (view ??= this.#isGhost(snake) ? this.#look("ghost") : this.#lookAs(snake));
    return { random, look, moveToward: (goal) => chooseMove(this.#game, look(), snake, style, random, goal) };
  }

  /** Without the bodies that the game lets this snake pass through. */
  #lookAs(snake: LiveSnake): Occupancy {
    return this.#look("solid", (owner) => !passesThrough(this.#game.mode, owner, snake));
  }

  #look(kind: "solid" | "ghost", isSolid = (_: LiveSnake): boolean => kind === "solid"): Occupancy {
    const { terrain } = this.#game.board;
    const view = this.#views[kind]?.terrain === terrain ? this.#views[kind] : new Occupancy(terrain);
    this.#views[kind] = view;
    view.update(this.#game, isSolid);
    return view;
  }
}
