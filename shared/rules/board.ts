import { type Cell, OFF_BOARD, ringCells, ringCount } from "./geometry.ts";
import { nextBelow, type Random } from "./random.ts";
import type { Pickup } from "./setting-values.ts";
import { FLOOR, hazardAt, type Terrain } from "./terrain.ts";

const UNUSABLE = 1;
const FOOD = 2;
const SNAKE = 4;
const ITEM = 8;
/** Food that a boosting snake has dropped. */
const DROPPING = 16;
/** Floor that snakes may cross, but on which nothing is laid. */
const RESERVED = 32;

/** A pickup on the board. */
export interface Item {
  readonly cell: Cell;
  readonly kind: Pickup;
  /** The round time at which it runs out. */
  readonly untilMs: number;
}

/** What lies on each cell in one round. A tick can look anything up here without scanning the board. */
export class Board {
  readonly terrain: Terrain;
  /** Counts every change to the food, so that the delta encoder can tell at once that there was none. */
  foodChanges = 0;
  /** Not a Set: V8 would rebuild one every few meals, leaving garbage that only a full collection frees. */
  readonly #food: Cell[] = [];
  readonly #contents: Uint8Array;
  readonly #owners: Uint8Array;
  /** For each cell where bodies cross, all their slots in rising order. A snake that crosses itself is there twice. */
  #crossings: Map<Cell, number[]> | null = null;
  #items: readonly Item[] = [];
  readonly #freeInRow: Uint16Array;
  #freeCount = 0;
  #closedRings = 0;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.#contents = new Uint8Array(terrain.ground.length).fill(UNUSABLE);
    this.#owners = new Uint8Array(terrain.ground.length);
    this.#freeInRow = new Uint16Array(terrain.height);
    terrain.ground.forEach((ground, cell) => {
      if (ground === FLOOR) this.#unmark(cell, UNUSABLE);
    });
  }

  /** Oldest first. */
  get food(): readonly Cell[] {
    return this.#food;
  }

  /** Oldest first. Any change makes a new list, so `===` tells whether it has changed. */
  get items(): readonly Item[] {
    return this.#items;
  }

  get closedRings(): number {
    return this.#closedRings;
  }

  hazardAt(cell: Cell): "wall" | "obstacle" | null {
    return hazardAt(this.terrain, this.#closedRings, cell);
  }

  /** Floor with nothing on it. */
  isFree(cell: Cell): boolean {
    return this.#contents[cell] === 0;
  }

  /** Keeps food and pickups off this cell for the rest of the round. */
  reserve(cell: Cell): void {
    this.#mark(cell, RESERVED);
  }

  isReserved(cell: Cell): boolean {
    return ((this.#contents[cell] ?? 0) & RESERVED) !== 0;
  }

  hasFood(cell: Cell): boolean {
    return ((this.#contents[cell] ?? 0) & FOOD) !== 0;
  }

  hasDropping(cell: Cell): boolean {
    return ((this.#contents[cell] ?? 0) & DROPPING) !== 0;
  }

  /** Floor with no snake on it. */
  isPassable(cell: Cell): boolean {
    return ((this.#contents[cell] ?? UNUSABLE) & (UNUSABLE | SNAKE)) === 0;
  }

  /** The `slot` of the snake on this cell, or 0. Where bodies cross, it is the lowest. */
  ownerOf(cell: Cell): number {
    return this.#owners[cell] ?? 0;
  }

  isUnder(cell: Cell, slot: number): boolean {
    return this.#owners[cell] === slot || (this.#crossings?.get(cell)?.includes(slot) ?? false);
  }

  /** Call once for each time that a body passes over the cell. Segments that are stacked on it count as one. */
  occupy(cell: Cell, slot: number): void {
    const owner = this.ownerOf(cell);
    this.#owners[cell] = Math.min(owner || slot, slot);
    this.#mark(cell, SNAKE);
    if (owner === 0) return;
    this.#crossings ??= new Map();
    this.#crossings.set(
      cell,
      [...(this.#crossings.get(cell) ?? [owner]), slot].sort((a, b) => a - b),
    );
  }

  occupyAll(cells: readonly Cell[], slot: number): void {
    for (const [index, cell] of cells.entries()) if (cell !== cells[index - 1]) this.occupy(cell, slot);
  }

  /** Undoes one `occupy`, if this snake is on the cell. */
  vacate(cell: Cell, slot: number): void {
    if (!this.isUnder(cell, slot)) return;
    const slots = this.#crossings?.get(cell);
    slots?.splice(slots.indexOf(slot), 1);
    this.#owners[cell] = slots?.[0] ?? 0;
    if (!slots) this.#unmark(cell, SNAKE);
    else if (slots.length === 1) this.#crossings?.delete(cell);
  }

  addFood(cell: Cell, isDropping = false): void {
    if (this.hasFood(cell)) return;
    this.#food.push(cell);
    this.foodChanges++;
    this.#mark(cell, isDropping ? FOOD | DROPPING : FOOD);
  }

  removeFood(cell: Cell): void {
    if (!this.hasFood(cell)) return;
    this.#food.splice(this.#food.indexOf(cell), 1);
    this.foodChanges++;
    this.#unmark(cell, FOOD | DROPPING);
  }

  addItem(item: Item): void {
    this.#items = [...this.#items, item];
    this.#mark(item.cell, ITEM);
  }

  /** Returns the item that was on the cell, if any. */
  removeItem(cell: Cell): Item | undefined {
    if (!((this.#contents[cell] ?? 0) & ITEM)) return undefined;
    const item = this.#items.find((each) => each.cell === cell);
    this.#items = this.#items.filter((each) => each !== item);
    this.#unmark(cell, ITEM);
    return item;
  }

  closeRing(): void {
    for (const cell of ringCells(this.terrain, this.#closedRings++)) {
      this.#mark(cell, UNUSABLE);
      this.removeFood(cell);
      this.removeItem(cell);
    }
  }

  /** Closes rings until this many are wall, or all of them. */
  closeRingsUpTo(count: number): void {
    while (this.#closedRings < Math.min(count, ringCount(this.terrain))) this.closeRing();
  }

  /**
   * A free cell, each as likely as the next, or `OFF_BOARD` if there is none. The choice does not depend on the
   * order in which cells were freed, so a restored game makes the same one.
   */
  randomFreeCell(random: Random): Cell {
    if (this.#freeCount === 0) return OFF_BOARD;
    let skip = nextBelow(random, this.#freeCount);
    // The rows' counts add up to more than `skip`, so neither loop passes the end of the board.
    let row = 0;
    for (; skip >= (this.#freeInRow[row] as number); row++) skip -= this.#freeInRow[row] as number;
    let cell = row * this.terrain.width;
    while (!this.isFree(cell) || skip-- > 0) cell++;
    return cell;
  }

  #mark(cell: Cell, flag: number): void {
    if (this.isFree(cell)) this.#countFree(cell, -1);
    (this.#contents[cell] as number) |= flag;
  }

  /** The cell must have at least one of these flags. */
  #unmark(cell: Cell, flags: number): void {
    (this.#contents[cell] as number) &= ~flags;
    if (this.isFree(cell)) this.#countFree(cell, 1);
  }

  #countFree(cell: Cell, change: number): void {
    this.#freeCount += change;
    (this.#freeInRow[Math.floor(cell / this.terrain.width)] as number) += change;
  }
}
