import type { Problem } from "../model/problem.ts";
import { type FastBoard, MAX_PLAYERS } from "../search/fast-board.ts";
import { hazardCost } from "../search/hazards.ts";
import { Features } from "./features.ts";
import { kindFor, type Networks } from "./network.ts";
import { Race } from "./race.ts";

/** In the units of `Allowance.work`. */
const WORK = { perPosition: 40, perTick: 3 };
/** Roughly what a fruit adds to a snake's strength. The networks learned without hazards, so those are priced in fruit. */
const FRUIT = 0.5;

/** Gives each snake's chance of winning from the position on the board: the softmax of the snakes' strengths. */
export class Judge {
  /** By player. */
  readonly chances = new Float64Array(MAX_PLAYERS);
  readonly features: Features;
  readonly #board: FastBoard;
  readonly #networks: Networks;
  readonly #race: Race;
  readonly #hazardCost: (() => number) | undefined;

  constructor(problem: Problem, board: FastBoard, networks: Networks) {
    this.#board = board;
    this.#networks = networks;
    this.#race = new Race(board, problem);
    this.features = new Features(board, this.#race);
    this.#hazardCost = problem.damage && hazardCost(problem, problem.damage, board);
  }

  /** Fills `chances`, and returns how much work that took. At least two snakes must be alive. */
  run(): number {
    const { chances, features } = this;
    const board = this.#board;
    const ticks = this.#race.run();
    const network = this.#networks[kindFor(features.read())];
    let total = 0;
    for (let player = 0, place = 0; player < board.count; player++) {
      const strength = board.length(player) > 0 ? network.strength(features.values, place++) : -Infinity;
      const handicap = player === 0 && this.#hazardCost ? FRUIT * this.#hazardCost() : 0;
      chances[player] = Math.exp(strength - handicap);
      total += chances[player] as number;
    }
    for (let player = 0; player < board.count; player++) (chances[player] as number) /= total;
    return WORK.perPosition + WORK.perTick * ticks;
  }
}
