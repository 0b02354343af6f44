import type { Size } from "../../shared/rules/geometry.ts";

/** In device pixels. */
export type Box = [left: number, top: number, width: number, height: number];

/** A part of a canvas, kept as the square tiles that it touches. */
export class Region {
  readonly #tile: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #covered: Uint8Array;

  constructor(canvas: Size, tile: number) {
    this.#tile = tile;
    this.#columns = Math.ceil(canvas.width / tile);
    this.#rows = Math.ceil(canvas.height / tile);
    this.#covered = new Uint8Array(this.#columns * this.#rows);
  }

  add(box: Box): void {
    this.#visit(box, true);
  }

  touches(box: Box): boolean {
    return this.#visit(box, false);
  }

  /** Covers the tiles under a box, or else returns whether any of them is covered. */
  #visit([left, top, width, height]: Box, covers: boolean): boolean {
    const tile = this.#tile;
    const right = Math.min(this.#columns, (left + width) / tile);
    const bottom = Math.min(this.#rows, (top + height) / tile);
    for (let row = Math.max(0, Math.floor(top / tile)); row < bottom; row++) {
      for (let column = Math.max(0, Math.floor(left / tile)); column < right; column++) {
        if (covers) this.#covered[row * this.#columns + column] = 1;
        else if (this.#covered[row * this.#columns + column]) return true;
      }
    }
    return false;
  }
}
