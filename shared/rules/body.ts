import type { Cell } from "./geometry.ts";

/** A snake's cells, head first, in a ring buffer: a move costs the same at any length. */
export class Body {
  #cells: Cell[];
  #headIndex = 0;
  #length: number;

  constructor(cells: readonly Cell[]) {
    this.#cells = Body.#bufferFor(cells);
    this.#length = cells.length;
  }

  get length(): number {
    return this.#length;
  }

  get head(): Cell {
    return this.at(0);
  }

  get tail(): Cell {
    return this.at(this.#length - 1);
  }

  /** Whether a segment lies behind the head. It is false for a single cell, and for cells stacked under the head. */
  get hasNeck(): boolean {
    return this.#length > 1 && this.at(1) !== this.head;
  }

  /** True when the last cell is repeated, so that the next move does not free it. */
  get tailRests(): boolean {
    return this.#length > 1 && this.at(this.#length - 2) === this.tail;
  }

  at(index: number): Cell {
    return this.#cells[this.#slot(index)] as Cell;
  }

  /** Gains a head and keeps the tail. */
  extend(head: Cell): void {
    this.#makeSpace();
    this.#headIndex = this.#slot(-1);
    this.#cells[this.#headIndex] = head;
    this.#length++;
  }

  /** Gains a head and loses the tail. */
  slide(head: Cell): void {
    this.extend(head);
    this.#length--;
  }

  /** Repeats the last cell. */
  grow(): void {
    this.#makeSpace();
    this.#cells[this.#slot(this.#length)] = this.tail;
    this.#length++;
  }

  /** Loses the last segment. */
  shrink(): void {
    this.#length--;
  }

  cells(): Cell[] {
    const cells: Cell[] = [];
    for (let index = 0; index < this.#length; index++) cells.push(this.at(index));
    return cells;
  }

  #slot(index: number): number {
    return (this.#headIndex + index) & (this.#cells.length - 1);
  }

  #makeSpace(): void {
    if (this.#length < this.#cells.length) return;
    this.#cells = Body.#bufferFor(this.cells());
    this.#headIndex = 0;
  }

  /** A power of two with space to spare, so that a mask wraps the index. */
  static #bufferFor(cells: readonly Cell[]): Cell[] {
    // Made at full size: an array that is pushed to takes twice the memory, for as long as the snake lives.
    const buffer = new Array<Cell>(1 << (32 - Math.clz32(cells.length | 7)));
    for (let index = 0; index < buffer.length; index++) buffer[index] = cells[index] ?? 0;
    return buffer;
  }
}
