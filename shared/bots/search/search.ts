import { distance } from "../../rules/geometry.ts";
import { countOf, type FastBoard, MAX_PLIES, optionAt } from "./fast-board.ts";

/** How long a search may go on. */
export interface Allowance {
  /** The budget, in cells visited. Counting work rather than time makes a seeded game repeat. */
  work: number;
  hasTime(): boolean;
}

export interface Plan extends Allowance {
  /** Measures the board ahead of `evaluate`, and returns how much work that took. */
  survey(): number;
  /** What the position is worth to player 0, the searching snake. */
  evaluate(): number;
  /** The worth of player 0's death in this tick. */
  death(): number;
  /** One on one: the rival's death wins the game. */
  duel: boolean;
  /** A rival further off than this gets one move rather than all. Without it, every rival gets all. */
  near?: number;
  /** The worth of a fruit gained at once. A later one is worth less, or eating would be put off for ever. */
  fruit: number;
  /** A score for each of the four first moves, which is added to what the search finds after that move. */
  moveScores: readonly number[];
}

const WIN = 1e6;
/** Makes a sooner win better, and a later loss too: it leaves the rival more chances to go wrong. */
const PER_PLY = 1000;
const FRUIT_DECAY = 0.93;
const MAX_EXTENSIONS = 4;
const WORK_PER_NODE = 12;
const WORK_BETWEEN_CLOCK_CHECKS = 4000;
const MEMORY_BITS = 16;

/** The best move and reply last found at each node, to be tried first next time. All searches share these tables. */
const bestMoves = new Uint8Array(1 << MEMORY_BITS);
const bestReplies = new Uint8Array(1 << MEMORY_BITS);

/** The worth of player 0's death in a duel: `draw` if the rival dies too, and otherwise a loss. */
export const duelDeath = (board: FastBoard, draw: number): number =>
  board.length(1) === 0 ? draw : -WIN + PER_PLY * board.ply;

const childKey = (key: number, choice: number): number =>
  Math.imul(key ^ (key >>> 15) ^ (choice + 1), 0x9e3779b1);

/** Alpha-beta, deepened a tick at a time. The rivals answer knowing the snake's move, which errs on the safe side. */
export class Search {
  readonly #board: FastBoard;
  readonly #plan: Plan;
  #work = 0;
  #nextCheck = 0;
  #stopped = false;
  #mayStop = false;
  /** Which of the root's options is best so far. */
  #chosen = 0;

  constructor(board: FastBoard, plan: Plan) {
    this.#board = board;
    this.#plan = plan;
  }

  /** An index into `DIRECTIONS`. */
  bestSide(): number {
    const options = this.#board.options(0);
    bestMoves.fill(0);
    bestReplies.fill(0);
    for (let depth = 1; depth < MAX_PLIES - MAX_EXTENSIONS && !this.#stopped; depth++) {
      const before = this.#chosen;
      const worth = this.#mine(depth, MAX_EXTENSIONS, -Infinity, Infinity, 1, 0);
      // When every move loses to best play, keep the last depth's choice: it is the hardest for the rival to beat.
      if (worth < -WIN / 2 && depth > 1 && this.#stopped) return optionAt(options, before);
      if (Math.abs(worth) > WIN / 2) break;
      this.#mayStop = true;
    }
    return optionAt(options, this.#chosen);
  }

  #mine(depth: number, extensions: number, alpha: number, beta: number, key: number, gained: number): number {
    const options = this.#board.options(0);
    const count = countOf(options);
    const slot = key >>> (32 - MEMORY_BITS);
    // The root's best move is kept outside the table, so that a search that is cut short has always tried it.
    const atRoot = this.#board.ply === 0;
    const first = atRoot ? this.#chosen : (bestMoves[slot] as number);
    let best = -Infinity;
    for (let tried = 0; tried < count && best < beta; tried++) {
      const index = (first + tried) % count;
      const side = optionAt(options, index);
      // A forced move costs no depth, so corridors are followed to their end.
      const free = count === 1 && extensions > 0 ? 1 : 0;
      const worth = this.#theirs(
        side,
        depth + free,
        extensions - free,
        Math.max(alpha, best),
        beta,
        childKey(key, side),
        atRoot ? (this.#plan.moveScores[side] as number) : gained,
      );
      if (this.#stopped) break;
      if (worth <= best) continue;
      best = worth;
      if (worth > alpha) bestMoves[slot] = index;
      if (atRoot) this.#chosen = index;
    }
    return best;
  }

  /** The rivals' turn. At most four replies are tried, which cover each rival's moves but not every combination of them. */
  #theirs(
    side: number,
    depth: number,
    extensions: number,
    alpha: number,
    beta: number,
    key: number,
    gained: number,
  ): number {
    const board = this.#board;
    const replies = this.#replies(side);
    const count = Math.floor(replies / 2 ** 32);
    const slot = key >>> (32 - MEMORY_BITS);
    const first = bestReplies[slot] as number;
    let worst = Infinity;
    for (let tried = 0; tried < count && worst > alpha && !this.#stopped; tried++) {
      const index = (first + tried) % count;
      board.play((replies >>> (8 * index)) & 0xff);
      const fed = board.ate(0) ? gained + this.#plan.fruit * FRUIT_DECAY ** board.ply : gained;
      const worth = this.#after(
        depth - 1,
        extensions,
        alpha,
        Math.min(beta, worst),
        childKey(key, index),
        fed,
      );
      board.undo();
      if (worth >= worst) continue;
      worst = worth;
      if (worth < beta) bestReplies[slot] = index;
    }
    return worst;
  }

  /** The replies to try, packed in one number: a byte for each joint move, and their count above the low 32 bits. */
  #replies(mySide: number): number {
    const board = this.#board;
    const { near } = this.#plan;
    let replies = Math.imul(mySide, 0x01010101);
    let count = 1;
    for (let rival = 1; rival < board.count; rival++) {
      if (board.length(rival) === 0) continue;
      const options = board.options(rival);
      const tries = near === undefined || this.#gapTo(rival) <= near ? countOf(options) : 1;
      count = Math.max(count, tries);
      for (let reply = 0; reply < 4; reply++)
        replies |= optionAt(options, reply % tries) << (8 * reply + 2 * rival);
    }
    return count * 2 ** 32 + (replies >>> 0);
  }

  #gapTo(rival: number): number {
    return distance(this.#board.rules, this.#board.head(0), this.#board.head(rival));
  }

  #after(
    depth: number,
    extensions: number,
    alpha: number,
    beta: number,
    key: number,
    gained: number,
  ): number {
    const board = this.#board;
    const plan = this.#plan;
    this.#spend(WORK_PER_NODE);
    const rivalDead = board.count > 1 && board.length(1) === 0;
    if (board.length(0) === 0) return plan.death() + (plan.duel ? 0 : gained);
    if (plan.duel && rivalDead) return WIN - PER_PLY * board.ply;
    if (depth > 0) return this.#mine(depth, extensions, alpha, beta, key, gained);
    // Search one tick deeper when heads are close, since counting cells would miss a collision.
    if (extensions > 1 && board.count > 1 && !rivalDead && this.#gapTo(1) <= 2) {
      return this.#mine(1, extensions - 2, alpha, beta, key, gained);
    }
    this.#spend(plan.survey());
    return plan.evaluate() + gained;
  }

  #spend(work: number): void {
    this.#work += work;
    if (!this.#mayStop || this.#work < Math.min(this.#nextCheck, this.#plan.work)) return;
    this.#nextCheck = this.#work + WORK_BETWEEN_CLOCK_CHECKS;
    this.#stopped = this.#work >= this.#plan.work || !this.#plan.hasTime();
  }
}
