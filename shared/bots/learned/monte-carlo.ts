import { createRandom, nextFraction } from "../../rules/random.ts";
import { countOf, type FastBoard, MAX_PLAYERS, MAX_PLIES, optionAt } from "../search/fast-board.ts";
import type { Allowance } from "../search/search.ts";
import type { Judge } from "./judge.ts";

/**
 * How much a seldom tried move is favoured in an even game, in chances of winning. As the outcome grows sure, moves
 * differ by less, so the bonus shrinks too, down to `leastShare` of it.
 */
const EXPLORATION = { even: 0.09, leastShare: 0.02 };
/** That bonus varies at random by this share either way, or snakes would try their moves in step and miss combinations. */
const JITTER = 0.3;
/** The worth of the last snakes dying together. Player 0 plays for a win, and does not count on a rival to give way. */
const DRAW = { own: 0.1, rival: 0.6 };
const WORK_PER_TICK = 6;
const VISITS_BETWEEN_CLOCK_CHECKS = 32;
const MAX_VISITS = 2000 * VISITS_BETWEEN_CLOCK_CHECKS;
/** A visit adds at most one node. */
const MAX_NODES = 1 + MAX_VISITS;
const NONE = 0;

// All trees share these buffers, since one is done with before the next is grown. The root is node 0.
const firstChild = new Int32Array(MAX_NODES);
const nextSibling = new Int32Array(MAX_NODES);
/** The joint move that leads to the node. */
const sidesTo = new Uint8Array(MAX_NODES);
const visits = new Int32Array(MAX_NODES);
// By node and player.
const options = new Uint16Array(MAX_NODES * MAX_PLAYERS);
const exploration = new Float32Array(MAX_NODES * MAX_PLAYERS);
// By node, player and side: how often that move was tried, and the player's mean chance after it.
const tries = new Float32Array(MAX_NODES * MAX_PLAYERS * 4);
const means = new Float32Array(MAX_NODES * MAX_PLAYERS * 4);

/**
 * Monte Carlo tree search for snakes that move at once. At each node every snake picks the move that has done best for
 * itself, without seeing the others' picks. A new node is judged rather than played out.
 */
export class MonteCarlo {
  readonly #board: FastBoard;
  readonly #judge: Judge;
  readonly #random = createRandom(1);
  /** Each player's chance at the end of the latest way down the tree. */
  readonly #chances: Float64Array;
  #nodes = 0;
  #work = 0;

  constructor(board: FastBoard, judge: Judge) {
    this.#board = board;
    this.#judge = judge;
    this.#chances = judge.chances;
  }

  grow({ work, hasTime }: Allowance): void {
    this.#judgePosition();
    this.#addNode();
    do {
      for (let count = 0; count < VISITS_BETWEEN_CLOCK_CHECKS; count++) this.#visit(0);
    } while (this.#work < work && (visits[0] as number) < MAX_VISITS && hasTime());
  }

  /** For each side, the share of the visits in which the player began with that move. */
  shares(player: number): number[] {
    return Array.from(tries.subarray(4 * player, 4 * player + 4), (count) => count / (visits[0] as number));
  }

  /** The player's mean chance when it began with this move. */
  chanceAfter(player: number, side: number): number {
    return means[4 * player + side] as number;
  }

  /** Fills `#chances`, and returns whether the game goes on. */
  #judgePosition(): boolean {
    const board = this.#board;
    let alive = 0;
    for (let player = 0; player < board.count; player++) if (board.length(player) > 0) alive++;
    if (alive > 1) this.#work += this.#judge.run();
    else if (alive === 0) this.#chances.fill(DRAW.rival).fill(DRAW.own, 0, 1);
    else
      for (let player = 0; player < board.count; player++)
        this.#chances[player] = Math.sign(board.length(player));
    return alive > 1;
  }

  /** An untried move is taken to leave the player's chance as it is. */
  #addNode(): number {
    const board = this.#board;
    const node = this.#nodes++;
    firstChild[node] = NONE;
    visits[node] = 0;
    for (let player = 0, at = node * MAX_PLAYERS; player < board.count; player++, at++) {
      const chance = this.#chances[player] as number;
      exploration[at] = EXPLORATION.even * Math.max(EXPLORATION.leastShare, 4 * chance * (1 - chance));
      options[at] = board.length(player) > 0 ? board.options(player) : 0;
      for (let move = 4 * at; move < 4 * at + 4; move++) {
        tries[move] = 0;
        means[move] = chance;
      }
    }
    return node;
  }

  /** The move with the best mean, after a bonus for having been tried little. */
  #pick(node: number, player: number): number {
    const at = node * MAX_PLAYERS + player;
    const open = options[at] as number;
    let best = optionAt(open, 0);
    if (countOf(open) < 2) return best;
    const bonus = (exploration[at] as number) * Math.sqrt(visits[node] as number);
    let bestScore = -Infinity;
    for (let index = 0; index < countOf(open); index++) {
      const side = optionAt(open, index);
      const jitter = 1 + JITTER * (2 * nextFraction(this.#random) - 1);
      const score =
        (means[4 * at + side] as number) + (jitter * bonus) / (1 + (tries[4 * at + side] as number));
      if (score <= bestScore) continue;
      best = side;
      bestScore = score;
    }
    return best;
  }

  /** Goes down the tree until it adds a node or the game ends, and credits the moves on the way. */
  #visit(node: number): void {
    const board = this.#board;
    (visits[node] as number)++;
    let sides = 0;
    for (let player = 0; player < board.count; player++) sides |= this.#pick(node, player) << (2 * player);
    let child = firstChild[node] as number;
    while (child !== NONE && sidesTo[child] !== sides) child = nextSibling[child] as number;

    this.#work += WORK_PER_TICK;
    board.play(sides);
    if (child !== NONE) this.#visit(child);
    else if (this.#judgePosition() && board.ply < MAX_PLIES) {
      child = this.#addNode();
      sidesTo[child] = sides;
      nextSibling[child] = firstChild[node] as number;
      firstChild[node] = child;
    }
    board.undo();

    for (let player = 0; player < board.count; player++) {
      const move = 4 * (node * MAX_PLAYERS + player) + optionAt(sides, player);
      (means[move] as number) +=
        ((this.#chances[player] as number) - (means[move] as number)) / ++(tries[move] as number);
    }
  }
}
