// The search for a move that would have avoided a crash. Up to the crash, rivals move as they really did. After it
// nobody knows, so the snake must then have room to go on, round the rivals as they lay.
import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import {
  type Cell,
  type Direction,
  type Point,
  rotate,
  toCell,
  toPoint,
} from "../../../shared/rules/geometry.ts";
import { movesUntilFree } from "../../../shared/rules/movement.ts";
import { diedIn } from "../story/cut-offs.ts";
import type { Crash } from "./recorder.ts";
import { type Pit, type Pose, type Position, playTick, poseOf, type Steered } from "./what-if.ts";

const MAX_MOVES_BACK = 12;
/** A snake is out of danger once it can go on for its own length, within these bounds. */
const CLEAR_MOVES = { min: 6, max: 24 };
/** The ticks that may be played for one first move and in all, and the cells of the boards set up for them. */
const BUDGET = { ticksPerMove: 90, ticks: 700, cells: 3_000_000 };

/** As right turns from the snake's heading. Straight on is tried first, which keeps a way out simple. */
const SIDES = { straight: 0, left: -1, right: 1 };
type Side = keyof typeof SIDES;

export interface Rescue {
  /** The tick in which the snake should have moved differently. */
  tick: number;
  /** 0 if that is the move in which it crashed. */
  movesEarlier: number;
  side: Side;
  /** That move, and each one after it. */
  moves: Direction[];
  /** Where the head was before that move, and then after each. */
  route: Point[];
}

type Way = { direction: Direction; head: Cell }[];

const snakeIn = ({ snakes }: Snapshot, id: string): SnakeSnapshot | undefined =>
  snakes.find((snake) => snake.id === id);

export class RescueSearch {
  readonly #pit: Pit;
  readonly #id: string;
  /** The last ticks of unbroken play. The last is the crash. */
  readonly #snapshots: Snapshot[];
  #ticksLeft: number;
  #ticksLeftForMove = 0;

  constructor({ snapshots, death }: Pick<Crash, "snapshots" | "death">, pit: Pit) {
    this.#pit = pit;
    this.#id = death.id;
    const start = snapshots.findLastIndex(
      ({ elapsedMs }, index) => elapsedMs <= (snapshots[index - 1]?.elapsedMs ?? Infinity),
    );
    this.#snapshots = snapshots.slice(start).slice(-MAX_MOVES_BACK - 1);
    this.#ticksLeft = Math.min(BUDGET.ticks, BUDGET.cells / pit.terrain.ground.length);
  }

  /** The latest move that the search can show to have been a way out. */
  latest(): Rescue | null {
    for (const snapshot of this.#snapshots.slice(1).reverse()) {
      const heading = this.#ownBefore(snapshot.tick)?.lastMove;
      for (const turns of heading ? Object.values(SIDES) : []) {
        const rescue = this.by(rotate(heading as Direction, turns), snapshot.tick);
        if (rescue) return rescue;
      }
    }
    return null;
  }

  /** The way out that begins with this move in this tick, if the snake did not make it and the search finds one. */
  by(direction: Direction, tick: number): Rescue | null {
    const index = this.#indexBefore(tick);
    const [before, after, own] = [this.#snapshots[index], this.#snapshots[index + 1], this.#ownBefore(tick)];
    if (!before || !after || !own?.lastMove) return null;
    const heading = own.lastMove;
    const side = (Object.keys(SIDES) as Side[]).find((each) => rotate(heading, SIDES[each]) === direction);
    const really = snakeIn(after, this.#id);
    const cameBack = really?.alive && diedIn(after, this.#id);
    if (!side || (really?.direction === direction && !cameBack)) return null;

    this.#ticksLeftForMove = BUDGET.ticksPerMove;
    const { elapsedMs, tickMs, closedRings } = before;
    const start = {
      own: poseOf(this.#pit, own),
      food: this.#cells(before.food),
      elapsedMs,
      tickMs,
      closedRings,
    };
    const way = this.#follow(start, direction, index, []);
    if (!way) return null;
    const route = [own.body[0] as Point, ...way.map(({ head }) => toPoint(this.#pit.terrain, head))];
    const movesEarlier = this.#snapshots.length - 2 - index;
    return { tick, movesEarlier, side, moves: way.map((move) => move.direction), route };
  }

  #indexBefore(tick: number): number {
    return this.#snapshots.findIndex((snapshot) => snapshot.tick === tick - 1);
  }

  #ownBefore(tick: number): SnakeSnapshot | undefined {
    const snapshot = this.#snapshots[this.#indexBefore(tick)];
    return snapshot && snakeIn(snapshot, this.#id);
  }

  #cells(points: readonly Point[]): Cell[] {
    return points.map((point) => toCell(this.#pit.terrain, point));
  }

  /** Makes one move from the snapshot at `index`, or beyond the last, and searches on. Returns the whole way. */
  #follow(from: Position, direction: Direction, index: number, rivals: readonly Pose[]): Way | null {
    if (this.#ticksLeftForMove-- <= 0 || this.#ticksLeft-- <= 0) return null;
    const movesPast = index + 2 - this.#snapshots.length;
    const next =
      movesPast > 0
        ? this.#playOn(from, direction, rivals, movesPast)
        : this.#playAgain(from, direction, index);
    // A snake that waits out its grace has only put the crash off.
    if (!next || next.position.own.waited > 0) return null;
    const { cells } = next.position.own;
    const move = { direction, head: cells[0] as Cell };
    if (movesPast >= Math.max(CLEAR_MOVES.min, Math.min(CLEAR_MOVES.max, cells.length))) return [move];
    for (const turns of Object.values(SIDES)) {
      const rest = this.#follow(next.position, rotate(direction, turns), index + 1, next.rivals);
      if (rest) return [move, ...rest];
    }
    return null;
  }

  /** A tick that really took place. It fails if the change would have disturbed a rival before the crash. */
  #playAgain(from: Position, direction: Direction, index: number): ReturnType<typeof playTick> {
    const [before, after] = this.#snapshots.slice(index) as [Snapshot, Snapshot];
    const steered: Steered[] = [];
    for (const snake of before.snakes) {
      const moved = snakeIn(after, snake.id);
      if (snake.id === this.#id || !snake.alive || !moved) continue;
      // A rival that came back in the tick of its death has a new direction, so its last move is unknown.
      if (moved.alive && diedIn(after, snake.id)) return null;
      steered.push([poseOf(this.#pit, snake), moved.direction]);
    }
    const next = playTick(this.#pit, from, direction, steered);
    if (!next) return null;

    const others = after.snakes.filter(({ id, alive }) => alive && id !== this.#id);
    const real = others.map((snake) => poseOf(this.#pit, snake));
    if (after === this.#snapshots.at(-1)) {
      const newcomers = real.filter(({ id }) => !snakeIn(before, id)?.alive);
      return { ...next, rivals: [...next.rivals, ...newcomers] };
    }
    const bodyIn = (poses: Pose[], id: string): string => String(poses.find((pose) => pose.id === id)?.cells);
    if (steered.some(([{ id }]) => bodyIn(next.rivals, id) !== bodyIn(real, id))) return null;
    const old = new Set(this.#cells(before.food));
    next.position.food.push(...this.#cells(after.food).filter((cell) => !old.has(cell)));
    return next;
  }

  /** A tick after the crash. The rivals' tails move up, and the rest of them stays in the way. */
  #playOn(
    from: Position,
    direction: Direction,
    rivals: readonly Pose[],
    movesPast: number,
  ): ReturnType<typeof playTick> {
    const next = playTick(this.#pit, from, direction, []);
    if (!next) return null;
    const isBlocked = rivals.some(({ cells }) => {
      const index = cells.indexOf(next.position.own.cells[0] as Cell);
      return index >= 0 && movesUntilFree(this.#pit.settings, cells.length, index) > movesPast;
    });
    return isBlocked ? null : { ...next, rivals: [...rivals] };
  }
}
