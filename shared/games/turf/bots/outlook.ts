// The board as one snake sees it in Turf: where it can go, how far home is, and how soon a foe can be somewhere.
import type { Occupancy } from "../../../bots/model/occupancy.ts";
import { type Cell, DIRECTIONS, distance, OFF_BOARD, OPPOSITE } from "../../../rules/geometry.ts";
import { RANGES } from "../../../rules/setting-values.ts";
import { areFoes, type Game, isAlive, type LiveSnake, type Snake } from "../../../rules/state.ts";
import { bitOf, type Slots, sideOf, type Turf } from "../state.ts";

/** The cells that a snake means to enter, in order. */
export type Route = readonly Cell[];

/** A search gives up after this many cells. */
const MOST_VISITS = 1500;
const STRETCH = 10;
/** A foe further off than this is no threat. */
const SIGHT = 45;

// Shared by every search. Each leaves a higher mark than the last, so nothing is ever cleared.
const MOST_CELLS = RANGES.width[1] * RANGES.height[1];
const marks = new Float64Array(MOST_CELLS);
const cameFrom = new Int32Array(MOST_CELLS);
let lastMark = 0;

export class Outlook {
  readonly game: Game<Turf>;
  readonly snake: LiveSnake;
  readonly board: Occupancy;
  readonly head: Cell;
  /** The cell that it cannot turn back to. */
  readonly neck: Cell;
  readonly trail: readonly Cell[];
  readonly side: Slots;

  constructor(game: Game<Turf>, snake: LiveSnake, board: Occupancy) {
    this.game = game;
    this.snake = snake;
    this.board = board;
    this.head = snake.body.head;
    this.neck = snake.lastMove
      ? board.next(this.head, DIRECTIONS.indexOf(OPPOSITE[snake.lastMove]))
      : OFF_BOARD;
    this.trail = game.modeState.trailOf(snake);
    this.side = sideOf(game, snake);
  }

  /** The living foes in sight. */
  foes(): LiveSnake[] {
    const { game, snake, head } = this;
    return game.snakes
      .filter(isAlive)
      .filter(
        (other) =>
          other !== snake && areFoes(snake, other) && this.movesBetween(other.body.head, head) <= SIGHT,
      );
  }

  isHome(cell: Cell): boolean {
    return this.game.modeState.isHeldBy(cell, this.side);
  }

  /** A snake that holds some of its side's land. */
  get #holder(): Snake | undefined {
    const { snakes, modeState } = this.game;
    return snakes.find(({ slot }) => (this.side & bitOf(slot)) !== 0 && modeState.cellsOf(slot) > 0);
  }

  get isHomeless(): boolean {
    return !this.#holder;
  }

  someHomeCell(): Cell {
    return this.#holder ? this.game.modeState.owners.indexOf(this.#holder.slot) : OFF_BOARD;
  }

  /** Neither a wall nor its own trail. */
  isOpen(cell: Cell): boolean {
    const trails = this.game.modeState.trailsAt[cell] as number;
    return this.board.opensIn[cell] === 0 && (trails & bitOf(this.snake.slot)) === 0;
  }

  /** The index in `DIRECTIONS` of the move from one cell to the other, or -1. */
  sideBetween(from: Cell, to: Cell): number {
    return DIRECTIONS.findIndex((_, side) => this.board.next(from, side) === to);
  }

  /** As if there were no walls, and through one portal if that is shorter. */
  movesBetween(from: Cell, to: Cell): number {
    const { surface } = this.board;
    let moves = distance(surface, from, to);
    for (const { cell, twin } of surface.portals)
      moves = Math.min(moves, distance(surface, from, cell) + distance(surface, twin, to) - 1);
    return moves;
  }

  /** The fewest moves in which one of these foes can touch the trail, or the cells that `route` adds to it. */
  movesToCut(foes: readonly LiveSnake[], route: Route): number {
    const exposed = this.trail.concat(route.filter((cell) => !this.isHome(cell)));
    let fewest = Infinity;
    for (const { body } of foes) {
      const { head } = body;
      for (let index = 0; index < exposed.length; ) {
        const moves = this.movesBetween(head, exposed[index] as Cell);
        fewest = Math.min(fewest, moves);
        // The next cells can be only one move nearer each.
        index += Math.max(1, moves - fewest);
      }
    }
    return fewest;
  }

  /** The shortest route to a goal that begins with the move to `first`, if that is given. */
  wayTo(isGoal: (cell: Cell) => boolean, first?: Cell): Route | null {
    if (first !== undefined && isGoal(first)) return [first];
    const start = first ?? this.head;
    const behind = first === undefined ? this.neck : this.head;
    // Straight on is tried first, so that the route does not zigzag.
    const ahead = this.sideBetween(start, behind) + 2;
    const mark = ++lastMark;
    marks[start] = marks[this.head] = mark;
    cameFrom[start] = this.head;
    const queue = [start];
    for (const cell of queue) {
      for (let turn = 0; turn < 4; turn++) {
        const next = this.board.next(cell, (ahead + turn) & 3);
        if (!this.isOpen(next) || marks[next] === mark || (cell === start && next === behind)) continue;
        marks[next] = mark;
        cameFrom[next] = cell;
        if (isGoal(next)) return this.#routeTo(next);
        if (queue.push(next) > MOST_VISITS) return null;
      }
    }
    return null;
  }

  wayHome(first?: Cell): Route | null {
    return this.wayTo((cell) => this.isHome(cell), first);
  }

  /** A stretch of the way to a cell that may be too far off for a search. */
  wayToward(goal: Cell): Route | null {
    if (goal === OFF_BOARD) return null;
    const nearer = Math.max(0, this.movesBetween(this.head, goal) - STRETCH);
    return this.wayTo((cell) => this.movesBetween(cell, goal) <= nearer);
  }

  #routeTo(end: Cell): Route {
    const route: Cell[] = [];
    for (let cell = end; cell !== this.head; cell = cameFrom[cell] as Cell) route.push(cell);
    return route.reverse();
  }
}
