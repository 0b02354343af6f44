import { type Cell, DIRECTIONS } from "../../rules/geometry.ts";
import { NEVER, neighbourTable } from "../model/occupancy.ts";
import type { Problem, SearchSnake } from "../model/problem.ts";

export const MAX_PLAYERS = 4;
export const MAX_PLIES = 48;
/** The owner recorded for walls, floor, and the snakes that take no part in the search. */
const SCENERY = MAX_PLAYERS;
const FAR = 1 << 24;

// Each ply keeps a row of these fields for each player, so that undoing a tick is stepping back a row.
const HEAD = 0;
const LENGTH = 1;
const HEALTH = 2;
const SIDE = 3;
const HEAD_STAMP = 4;
const COVERED_STAMP = 5;
const COVERED_OWNER = 6;
const ATE = 7;
const FIELDS = 8;

export const countOf = (options: number): number => options >> 8;
export const optionAt = (options: number, index: number): number => (options >> (2 * index)) & 3;

/**
 * The search's own copy of the rules of a tick, without grace, for a few snakes. It plays and undoes a tick in
 * constant time. A property test holds it equal to `advanceSnakes`.
 *
 * Bodies are not stored. A head stamps each cell that it enters with a rising number, and a cell opens in
 * `stamp - base` ticks, where the owner's base rises as its tail moves.
 */
export class FastBoard {
  readonly rules: Problem["rules"];
  readonly neighbours: Int32Array;
  readonly hasFood: Uint8Array;
  readonly stamps: Int32Array;
  readonly owners: Uint8Array;
  readonly bases = new Int32Array(MAX_PLAYERS + 1);
  /** For each player, the cell that it gave each stamp to. */
  readonly trails: Int32Array[];
  readonly count: number;
  ply = 0;
  readonly #damage: Int8Array | undefined;
  readonly #rows = new Int32Array((MAX_PLIES + 1) * MAX_PLAYERS * FIELDS);
  #row = 0;

  constructor({ rules, opensIn, hasFood, damage }: Problem, players: readonly SearchSnake[]) {
    this.rules = rules;
    this.neighbours = neighbourTable(rules);
    this.hasFood = hasFood.slice();
    this.stamps = new Int32Array(opensIn.length);
    for (let cell = 0; cell < opensIn.length; cell++)
      this.stamps[cell] = opensIn[cell] === NEVER ? FAR : (opensIn[cell] as number);
    this.owners = new Uint8Array(opensIn.length).fill(SCENERY);
    this.#damage = damage;
    this.count = players.length;
    this.trails = players.map(({ cells }) => {
      const trail = new Int32Array(cells.length + MAX_PLIES + 1);
      trail.set(cells.toReversed(), 1);
      return trail;
    });
    players.forEach(({ cells, lastMove, health }, player) => {
      for (let index = cells.length - 1; index >= 0; index--) {
        const cell = cells[index] as Cell;
        // A body may lie on a ring that has closed.
        if (opensIn[cell] === NEVER && !rules.trails) continue;
        this.stamps[cell] = cells.length - index;
        this.owners[cell] = player;
      }
      const side = lastMove === null ? -1 : DIRECTIONS.indexOf(lastMove);
      this.#rows.set([cells[0] as Cell, cells.length, health ?? FAR, side, cells.length], player * FIELDS);
    });
    this.#rebase();
  }

  head(player: number): Cell {
    return this.#get(player, HEAD);
  }

  tail(player: number): Cell {
    return (this.trails[player] as Int32Array)[(this.bases[player] as number) + 1] as Cell;
  }

  /** 0 once dead. */
  length(player: number): number {
    return this.#get(player, LENGTH);
  }

  health(player: number): number {
    return this.#get(player, HEALTH);
  }

  /** The last move, as an index into `DIRECTIONS`; -1 before the first. */
  side(player: number): number {
    return this.#get(player, SIDE);
  }

  ate(player: number): boolean {
    return this.#get(player, ATE) === 1;
  }

  opensIn(cell: Cell): number {
    return (this.stamps[cell] as number) - (this.bases[this.owners[cell] as number] as number);
  }

  next(player: number, side: number): Cell {
    return this.neighbours[this.head(player) * 4 + side] as Cell;
  }

  /** The safe moves, straight on first, packed for `countOf` and `optionAt`. With none, it is straight on. */
  options(player: number): number {
    const last = this.side(player);
    let sides = 0;
    let count = 0;
    for (let turn = 0; turn < 4; turn++) {
      const side = (last + turn) & 3;
      if ((turn !== 2 || last < 0) && this.opensIn(this.next(player, side)) <= 1)
        sides |= side << (2 * count++);
    }
    return count === 0 ? (1 << 8) | (last & 3) : (count << 8) | sides;
  }

  /** Writes the living players to `order`, longest first, and returns how many there are. */
  sortByLength(order: Int32Array): number {
    let count = 0;
    for (let player = 0; player < this.count; player++) {
      const length = this.length(player);
      if (length === 0) continue;
      let place = count++;
      for (; place > 0 && this.length(order[place - 1] as number) < length; place--)
        order[place] = order[place - 1] as number;
      order[place] = player;
    }
    return count;
  }

  /** Plays one tick. `sides` holds two bits for each player. */
  play(sides: number): void {
    const rows = this.#rows;
    const { count, hasFood, rules } = this;
    const before = this.#row;
    const row = before + MAX_PLAYERS * FIELDS;
    const fullHealth = rules.hunger ?? FAR;
    let doomedAlone = 0;

    for (let player = 0, at = 0; player < count; player++, at += FIELDS) {
      const length = rows[before + at + LENGTH] as number;
      const side = (sides >> (2 * player)) & 3;
      const to = length > 0 ? this.next(player, side) : 0;
      const ate = length > 0 ? (hasFood[to] as number) : 0;
      const grows = rules.trails || (ate === 1 && length < (rules.maxLength ?? FAR));
      rows[row + at + HEAD] = to;
      rows[row + at + SIDE] = side;
      rows[row + at + ATE] = ate;
      rows[row + at + LENGTH] = length > 0 && grows ? length + 1 : length;
      const health = (rows[before + at + HEALTH] as number) - 1 - (this.#damage?.[to] ?? 0);
      rows[row + at + HEALTH] = ate ? fullHealth : Math.max(0, Math.min(fullHealth, health));
      rows[row + at + HEAD_STAMP] = (rows[before + at + HEAD_STAMP] as number) + 1;
      if (length === 0 || rows[row + at + HEALTH] === 0 || this.stamps[to] === FAR)
        doomedAlone |= 1 << player;
    }

    let dead = doomedAlone;
    for (let player = 0, at = 0; player < count; player++, at += FIELDS) {
      if (!(doomedAlone & (1 << player)) && this.#collides(player, row + at, doomedAlone))
        dead |= 1 << player;
    }

    for (let player = 0, at = row; player < count; player++, at += FIELDS) {
      const to = rows[at + HEAD] as Cell;
      if (rows[at + ATE]) hasFood[to] = 0;
      if (dead & (1 << player)) {
        rows[at + LENGTH] = 0;
        continue;
      }
      rows[at + COVERED_STAMP] = this.stamps[to] as number;
      rows[at + COVERED_OWNER] = this.owners[to] as number;
      this.stamps[to] = rows[at + HEAD_STAMP] as number;
      this.owners[to] = player;
      (this.trails[player] as Int32Array)[rows[at + HEAD_STAMP] as number] = to;
    }
    this.#row = row;
    this.ply++;
    this.#rebase();
  }

  undo(): void {
    for (let player = 0; player < this.count; player++) {
      const head = this.head(player);
      if (this.ate(player)) this.hasFood[head] = 1;
      if (this.length(player) === 0) continue;
      this.stamps[head] = this.#get(player, COVERED_STAMP);
      this.owners[head] = this.#get(player, COVERED_OWNER);
    }
    this.#row -= MAX_PLAYERS * FIELDS;
    this.ply--;
    this.#rebase();
  }

  /** Judged before the tick is applied; `at` is the player's place in the new row. */
  #collides(player: number, at: number, doomedAlone: number): boolean {
    const rows = this.#rows;
    const to = rows[at + HEAD] as Cell;
    if (this.opensIn(to) > 1 && !(doomedAlone & (1 << (this.owners[to] as number)))) return true;
    for (let other = 0; other < this.count; other++) {
      if (other === player || doomedAlone & (1 << other)) continue;
      const there = at + (other - player) * FIELDS;
      if (rows[there + HEAD] === this.head(player) && to === this.head(other)) return true;
      const prevails =
        this.rules.headOn === "longer-wins" &&
        (rows[at + LENGTH] as number) > (rows[there + LENGTH] as number);
      if (rows[there + HEAD] === to && !prevails) return true;
    }
    return false;
  }

  #get(player: number, field: number): number {
    return this.#rows[this.#row + player * FIELDS + field] as number;
  }

  #rebase(): void {
    this.bases[SCENERY] = this.ply;
    for (let player = 0; player < this.count; player++) {
      const length = this.length(player);
      this.bases[player] =
        length === 0 ? FAR : this.rules.trails ? -FAR : this.#get(player, HEAD_STAMP) - length;
    }
  }
}
