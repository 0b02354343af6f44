import { type Cell, ringOf } from "../../rules/geometry.ts";
import { add, bitboardOf, countIn, Grid, remove, WORDS } from "../model/bitboard.ts";
import type { Problem } from "../model/problem.ts";
import { type FastBoard, MAX_PLAYERS } from "../search/fast-board.ts";

/** Each snake's area is noted after each of the first ticks, up to this one. */
const NEAR_TICKS = 4;
/** A number of ticks that stands for never. */
export const FAR_TICKS = 40;

const perPlayer = (): Int32Array => new Int32Array(MAX_PLAYERS);

/**
 * Races the snakes over a small board until every body has moved on, a whole frontier at a time. Each takes the cells
 * that it reaches first, and the longer wins a tie. One that is shut in waits for a tail, for as long as it has space to move.
 * The results are indexed by player.
 */
export class Race {
  readonly grid: Grid;
  /** Each player's cells, `WORDS` apart. */
  readonly taken = new Int32Array(MAX_PLAYERS * WORDS);
  /** The cells that are free in the first tick. */
  readonly open = new Int32Array(WORDS);
  readonly food = new Int32Array(WORDS);
  readonly edge: Int32Array;
  /** All the cells but hazards that do harm. */
  readonly safe: Int32Array;
  readonly moves = perPlayer();
  /** The ticks to the first food that it takes. */
  readonly foodIn = perPlayer();
  /** The fewest ticks that it had to spare while waiting for a way out; below 0 if it ran out of space. */
  readonly slack = perPlayer();
  /** The tick in which it first takes a cell that a tail has left. */
  readonly tailIn = perPlayer();
  readonly #board: FastBoard;
  readonly #areas = new Int32Array(NEAR_TICKS * MAX_PLAYERS);
  readonly #floor: Int32Array;
  readonly #light: Int32Array;
  readonly #foodAtFirst: Cell[] = [];
  readonly #free = new Int32Array(WORDS);
  readonly #reach = new Int32Array(MAX_PLAYERS * WORDS);
  /** The living players, longest first. */
  readonly #order = perPlayer();
  /** The last tick until which each can keep moving in its cells; 0 where that has not been counted. */
  readonly #lastsUntil = perPlayer();

  constructor(board: FastBoard, { rules, hasFood, damage }: Problem) {
    this.#board = board;
    this.grid = new Grid(rules);
    // Snakes that take no part in the search count as walls.
    this.#floor = bitboardOf(
      rules,
      (cell) => board.opensIn(cell) <= 1 || (board.owners[cell] as number) < board.count,
    );
    this.#light = bitboardOf(
      rules,
      (cell) => ((cell % rules.width) + Math.floor(cell / rules.width)) % 2 === 0,
    );
    this.edge = bitboardOf(rules, (cell) => ringOf(rules, cell) === 0);
    this.safe = bitboardOf(rules, (cell) => (damage?.[cell] ?? 0) <= 0);
    for (let cell = 0; cell < hasFood.length; cell++) if (hasFood[cell]) this.#foodAtFirst.push(cell);
  }

  /** Returns the number of ticks that it took. */
  run(): number {
    const board = this.#board;
    const order = this.#order;
    const count = this.#start();
    const longest = board.length(order[0] as number);
    let ticks = 0;
    // Once the tails have gone, each further tick takes a cell, so the race ends when the board is full.
    for (let isGrowing = true; isGrowing || ticks < Math.max(longest, NEAR_TICKS); ) {
      if (++ticks > 1 && ticks <= longest) this.#moveTails(count, ticks);
      isGrowing = false;
      for (let place = 0; place < count; place++) {
        const player = order[place] as number;
        const next = place + 1 < count ? (order[place + 1] as number) : -1;
        const tiesWith = next >= 0 && board.length(next) === board.length(player) ? next : -1;
        if ((this.slack[player] as number) >= 0 && this.#advance(player, tiesWith, ticks)) isGrowing = true;
        if (ticks <= NEAR_TICKS)
          this.#areas[(ticks - 1) * MAX_PLAYERS + player] = countIn(this.taken, player * WORDS, this.safe);
      }
    }
    return ticks;
  }

  /** How many safe cells the player had after this tick, counting its head's. The tick is one of the first four. */
  areaAfter(tick: number, player: number): number {
    return this.#areas[(tick - 1) * MAX_PLAYERS + player] as number;
  }

  /** Returns how many players are alive. */
  #start(): number {
    const board = this.#board;
    const free = this.#free;
    const order = this.#order;
    for (let word = 0; word < WORDS; word++) {
      free[word] = this.#floor[word] as number;
      this.food[word] = 0;
    }
    for (const cell of this.#foodAtFirst) if (board.hasFood[cell]) add(this.food, cell);

    const count = board.sortByLength(order);
    for (let player = 0; player < board.count; player++) {
      const length = board.length(player);
      const trail = board.trails[player] as Int32Array;
      const base = board.bases[player] as number;
      for (let stamp = base + 2; stamp <= base + length; stamp++) remove(free, trail[stamp] as Cell);
    }

    for (let word = 0; word < WORDS; word++) this.open[word] = free[word] as number;
    for (let place = 0; place < count; place++) {
      const player = order[place] as number;
      const at = player * WORDS;
      for (let word = 0; word < WORDS; word++) this.taken[at + word] = 0;
      add(this.taken, board.head(player), at);
      this.grid.spread(this.taken, at, this.#reach);
      this.moves[player] = countIn(this.#reach, at, free);
      this.#lastsUntil[player] = 0;
      this.foodIn[player] = this.slack[player] = this.tailIn[player] = FAR_TICKS;
    }
    return count;
  }

  #moveTails(count: number, ticks: number): void {
    const board = this.#board;
    for (let place = 0; place < count; place++) {
      const player = this.#order[place] as number;
      if (ticks > board.length(player)) return;
      const stamp = (board.bases[player] as number) + ticks;
      const cell = (board.trails[player] as Int32Array)[stamp] as Cell;
      // The cell stays taken if a later segment is stacked on it, or a wall has closed on it.
      if (board.stamps[cell] === stamp) add(this.#free, cell);
    }
  }

  /** Takes what the player reaches in this tick, and returns whether that is anything. A tie goes to neither snake. */
  #advance(player: number, tiesWith: number, ticks: number): boolean {
    const { taken, food, open } = this;
    const free = this.#free;
    const reach = this.#reach;
    const at = player * WORDS;
    let gained = 0;
    let fed = 0;
    let followed = 0;
    for (let word = 0; word < WORDS; word++) {
      const reached = (reach[at + word] as number) & (free[word] as number);
      if (reached === 0) continue;
      const won = tiesWith < 0 ? reached : reached & ~(reach[tiesWith * WORDS + word] as number);
      (free[word] as number) ^= reached;
      (taken[at + word] as number) |= won;
      gained |= won;
      fed |= won & (food[word] as number);
      followed |= won & ~(open[word] as number);
    }
    if (gained === 0) {
      if (this.tailIn[player] === FAR_TICKS) this.#wait(player, ticks);
      return false;
    }
    if (fed !== 0 && ticks < (this.foodIn[player] as number)) this.foodIn[player] = ticks;
    if (followed !== 0 && ticks < (this.tailIn[player] as number)) this.tailIn[player] = ticks;
    this.#lastsUntil[player] = 0;
    this.grid.spread(taken, at, reach);
    return true;
  }

  /** A path alternates between light and dark cells, so it can use only as many of one as there are of the other. */
  #wait(player: number, ticks: number): void {
    if (this.#lastsUntil[player] === 0) {
      const all = countIn(this.taken, player * WORDS, this.#floor);
      const light = countIn(this.taken, player * WORDS, this.#light);
      this.#lastsUntil[player] = Math.min(all, 2 * Math.min(light, all - light) + 1);
    }
    // The head's own cell is among those counted, and is no move.
    this.slack[player] = Math.min(
      this.slack[player] as number,
      (this.#lastsUntil[player] as number) - 1 - ticks,
    );
  }
}
