// The search for a move that would have avoided a crash. Up to the crash, rivals move and everyone boosts as they
// really did. After it nobody knows, so the snake must then have space to go on unboosted, round the rivals as they lay.
// A hunter would simply follow a dodge, so against one the snake must also be safe by the time of the crash.
import { hindsightOf } from "../../../shared/games/engine.ts";
import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Item } from "../../../shared/rules/board.ts";
import { diedIn } from "../../../shared/rules/cut-offs.ts";
import { expireEffects } from "../../../shared/rules/effects.ts";
import {
  type Cell,
  type Direction,
  type Point,
  rotate,
  toCell,
  toPoint,
} from "../../../shared/rules/geometry.ts";
import { blocks, movesUntilFree } from "../../../shared/rules/movement.ts";
import type { Game } from "../../../shared/rules/state.ts";
import type { Crash } from "./recorder.ts";
import {
  emptyGame,
  type Pit,
  type Pose,
  type Position,
  playTick,
  poseOf,
  type Sequel,
  type Steered,
  savedStateIn,
} from "./what-if.ts";

const MAX_MOVES_BACK = 12;
/** A snake is out of danger once it can go on for its own length, within these bounds. */
const CLEAR_MOVES = { min: 6, max: 24 };
/** The moves that may be played for one first move and in all, and the cells of the boards set up for them. */
const BUDGET = { movesPerTry: 90, moves: 700, cells: 3_000_000 };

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
  readonly #empty: Game;
  readonly #id: string;
  /** The last ticks of unbroken play. The last is the crash. */
  readonly #snapshots: Snapshot[];
  readonly #isHunted: boolean;
  #ticksLeft: number;
  #ticksLeftForMove = 0;

  constructor({ snapshots, death }: Pick<Crash, "snapshots" | "death">, pit: Pit) {
    this.#pit = pit;
    const fatal = snapshots.at(-1) as Snapshot;
    const hindsight = hindsightOf(pit.settings);
    this.#isHunted = !!hindsight?.hunts.includes(death.cause);
    this.#empty = emptyGame(pit, fatal);
    const { ticksPerMove } = this.#empty;
    this.#id = death.id;
    const start = snapshots.findLastIndex(
      ({ elapsedMs }, index) => elapsedMs <= (snapshots[index - 1]?.elapsedMs ?? Infinity),
    );
    // A join or a leave moves the indexes by which a mode's state is rebuilt.
    const rosterOf = ({ snakes }: Snapshot): string => snakes.map(({ id }) => id).join();
    const changed = hindsight?.stateFrom
      ? snapshots.findLastIndex((each) => rosterOf(each) !== rosterOf(fatal))
      : -1;
    this.#snapshots = snapshots.slice(Math.max(start, changed + 1)).slice(-MAX_MOVES_BACK * ticksPerMove - 1);
    this.#ticksLeft = Math.min(BUDGET.moves * ticksPerMove, BUDGET.cells / pit.terrain.ground.length);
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
    if (!before || !after || !own?.lastMove || own.rest > 0) return null;
    const heading = own.lastMove;
    const side = (Object.keys(SIDES) as Side[]).find((each) => rotate(heading, SIDES[each]) === direction);
    const really = snakeIn(after, this.#id);
    const cameBack = really?.alive && diedIn(after, this.#id);
    if (!side || (really?.direction === direction && !cameBack)) return null;

    this.#ticksLeftForMove = BUDGET.movesPerTry * this.#empty.ticksPerMove;
    const { elapsedMs, tickMs, beat, closedRings, teams } = before;
    const start = {
      own: poseOf(this.#pit, own),
      food: this.#cells(before.food),
      items: this.#items(before),
      elapsedMs,
      tickMs,
      beat,
      closedRings,
      teams,
      saved: savedStateIn(this.#empty, before),
    };
    const way = this.#follow({ position: start, rivals: [] }, direction, index, 0);
    if (!way) return null;
    const route = [own.body[0] as Point, ...way.map(({ head }) => toPoint(this.#pit.terrain, head))];
    const movesEarlier = this.#movesAfter(index);
    return { tick, movesEarlier, side, moves: way.map((move) => move.direction), route };
  }

  /** How many moves the snake made, up to its crash, after the tick that starts from the snapshot at `index`. */
  #movesAfter(index: number): number {
    return this.#snapshots.slice(index + 1, -1).filter((each) => snakeIn(each, this.#id)?.rest === 0).length;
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

  #items({ items }: Snapshot): Item[] {
    return items.map((item) => ({ ...item, cell: toCell(this.#pit.terrain, item.cell) }));
  }

  /**
   * Plays one tick from the snapshot at `index`, or beyond the last, and searches on. `clearMoves` have been made
   * since the crash. Returns the whole way.
   */
  #follow(from: Sequel, direction: Direction, index: number, clearMoves: number): Way | null {
    if (this.#ticksLeftForMove-- <= 0 || this.#ticksLeft-- <= 0) return null;
    const ticksPast = index + 2 - this.#snapshots.length;
    const next =
      ticksPast > 0
        ? this.#playOn(from, direction, ticksPast)
        : this.#playAgain(from.position, direction, index);
    // A snake that waits out its grace has only put the crash off.
    if (!next || next.position.own.waited > 0) return null;
    if (this.#isHunted && ticksPast <= 0 && (next.movesToSafety ?? 0) > this.#movesAfter(index)) return null;
    const { cells, rest } = next.position.own;
    const made: Way = from.position.own.rest > 0 ? [] : [{ direction, head: cells[0] as Cell }];
    const clear = clearMoves + (ticksPast > 0 ? made.length : 0);
    if (clear >= Math.max(CLEAR_MOVES.min, Math.min(CLEAR_MOVES.max, cells.length))) return made;
    for (const turns of rest > 0 ? [SIDES.straight] : Object.values(SIDES)) {
      const onward = this.#follow(next, rotate(direction, turns), index + 1, clear);
      if (onward) return [...made, ...onward];
    }
    return null;
  }

  /** A tick that really took place. It fails if the change would have disturbed a rival before the crash. */
  #playAgain(from: Position, direction: Direction, index: number): Sequel | null {
    const [before, after] = this.#snapshots.slice(index) as [Snapshot, Snapshot];
    const steered: Steered[] = [];
    for (const snake of before.snakes) {
      const moved = snakeIn(after, snake.id);
      if (snake.id === this.#id || !snake.alive || !moved) continue;
      // A rival that came back in the tick of its death has a new direction, so its last move is unknown.
      if (moved.alive && diedIn(after, snake.id)) return null;
      steered.push([poseOf(this.#pit, snake), moved.direction, moved.boosting]);
    }
    const next = playTick(this.#empty, from, [direction, !!snakeIn(after, this.#id)?.boosting], steered);
    if (!next) return null;

    const others = after.snakes.filter(({ id, alive }) => alive && id !== this.#id);
    const real = others.map((snake) => poseOf(this.#pit, snake));
    const newcomers = real.filter(({ id }) => !snakeIn(before, id)?.alive);
    if (after === this.#snapshots.at(-1)) return { ...next, rivals: [...next.rivals, ...newcomers] };
    const { own, food, items } = next.position;
    if (newcomers.some(({ cells }) => cells.some((cell) => own.cells.includes(cell)))) return null;
    const stateIn = (poses: Pose[], id: string): string => {
      const pose = poses.find((each) => each.id === id);
      return String([pose?.cells, pose?.rest, pose?.effects.map(({ kind }) => kind)]);
    };
    if (steered.some(([{ id }]) => stateIn(next.rivals, id) !== stateIn(real, id))) return null;
    const old = new Set(this.#cells([...before.food, ...before.items.map(({ cell }) => cell)]));
    food.push(...this.#cells(after.food).filter((cell) => !old.has(cell)));
    items.push(...this.#items(after).filter(({ cell }) => !old.has(cell)));
    return next;
  }

  /** A tick after the crash. The rivals' tails move up, unboosted, and the rest of them stays in the way. */
  #playOn({ position, rivals }: Sequel, direction: Direction, ticksPast: number): Sequel | null {
    const next = playTick(this.#empty, position, [direction, false], []);
    if (!next) return null;
    const { own, elapsedMs } = next.position;
    const isInTheWay = ({ cells, stride, ...rival }: Pose): boolean => {
      expireEffects(rival, elapsedMs);
      const index = cells.indexOf(own.cells[0] as Cell);
      const moves = Math.floor(ticksPast / Math.max(stride, this.#empty.ticksPerMove));
      return (
        index >= 0 &&
        blocks(this.#empty.mode, rival, own) &&
        movesUntilFree(this.#pit.settings, cells.length, index) > moves
      );
    };
    return position.own.rest === 0 && rivals.some(isInTheWay) ? null : { ...next, rivals };
  }
}
