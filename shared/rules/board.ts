import { type Cell, OFF_BOARD, ringCells } from "./geometry.ts";
import { nextBelow, type Random } from "./random.ts";
import { FLOOR, hazardAt, type Terrain } from "./terrain.ts";

const UNUSABLE = 1;
const FOOD = 2;
const SNAKE = 4;

/** What lies on each cell in one round. A tick can look anything up here without scanning the board. */
export class Board {
  readonly terrain: Terrain;
  /** Counts every change to the food, so that the delta encoder can tell at once that there was none. */
  foodChanges = 0;
  /** Not a Set: V8 would rebuild one every few meals, leaving garbage that only a full collection frees. */
  readonly #food: Cell[] = [];
  readonly #contents: Uint8Array;
  readonly #owners: Uint8Array;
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

  hasFood(cell: Cell): boolean {
    return ((this.#contents[cell] ?? 0) & FOOD) !== 0;
  }

  /** Floor with no snake on it. */
  isPassable(cell: Cell): boolean {
    return this.#contents[cell] === 0 || this.#contents[cell] === FOOD;
  }

  /** The `slot` of the snake on this cell, or 0. */
  ownerOf(cell: Cell): number {
    return this.#owners[cell] ?? 0;
  }

  occupy(cell: Cell, slot: number): void {
    this.#owners[cell] = slot;
    this.#mark(cell, SNAKE);
  }

  vacate(cell: Cell): void {
    this.#owners[cell] = 0;
    this.#unmark(cell, SNAKE);
  }

  addFood(cell: Cell): void {
    if (this.hasFood(cell)) return;
    this.#food.push(cell);
    this.foodChanges++;
    this.#mark(cell, FOOD);
  }

  removeFood(cell: Cell): void {
    if (!this.hasFood(cell)) return;
    this.#food.splice(this.#food.indexOf(cell), 1);
    this.foodChanges++;
    this.#unmark(cell, FOOD);
  }

  closeRing(): void {
    for (const cell of ringCells(this.terrain, this.#closedRings++)) {
      this.#mark(cell, UNUSABLE);
      this.removeFood(cell);
    }
  }

  /**
   * A free cell, each as likely as the next, or `OFF_BOARD` if there is none. The choice does not depend on the
   * order in which cells were freed, so a restored game makes the same one.
   */
  randomFreeCell(random: Random): Cell {
    if (this.#freeCount === 0) return OFF_BOARD;
    let skip = nextBelow(random, this.#freeCount);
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

  #unmark(cell: Cell, flag: number): void {
    if (this.#contents[cell] === flag) this.#countFree(cell, 1);
    (this.#contents[cell] as number) &= ~flag;
  }

  #countFree(cell: Cell, change: number): void {
    this.#freeCount += change;
    (this.#freeInRow[Math.floor(cell / this.terrain.width)] as number) += change;
  }
}
