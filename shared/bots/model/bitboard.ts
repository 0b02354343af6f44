// A set of cells as 128 bits: four words at some offset of an `Int32Array`. Cell 0 is the lowest bit of the first.
import type { Cell, Size } from "../../rules/geometry.ts";

export const WORDS = 4;
export const MAX_CELLS = 32 * WORDS;

export function bitboardOf(size: Size, includes: (cell: Cell) => boolean): Int32Array {
  const bits = new Int32Array(WORDS);
  for (let cell = 0; cell < size.width * size.height; cell++) if (includes(cell)) add(bits, cell);
  return bits;
}

export function add(bits: Int32Array, cell: Cell, at = 0): void {
  (bits[at + (cell >> 5)] as number) |= 1 << cell;
}

export function remove(bits: Int32Array, cell: Cell): void {
  (bits[cell >> 5] as number) &= ~(1 << cell);
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How many cells of the set at `at` are also in `mask`. */
export function countIn(bits: Int32Array, at: number, mask: Int32Array): number {
  let count = 0;
  for (let word = 0; word < WORDS; word++)
    count += countBits((bits[at + word] as number) & (mask[word] as number));
  return count;
}

/** Moves between cells on a board with solid edges, for whole sets at once. */
export class Grid {
  readonly #width: number;
  readonly #notLeft: Int32Array;
  readonly #notRight: Int32Array;

  constructor(size: Size) {
    const { width } = size;
    this.#width = width;
    this.#notLeft = bitboardOf(size, (cell) => cell % width > 0);
    this.#notRight = bitboardOf(size, (cell) => cell % width < width - 1);
  }

  /** Writes the neighbours of the set at `at` to the same place in `into`. Some may lie past the last cell. */
  spread(bits: Int32Array, at: number, into: Int32Array): void {
    const width = this.#width;
    const back = 32 - width;
    const notLeft = this.#notLeft;
    const notRight = this.#notRight;
    // Written out word by word, since the search spends most of its time here.
    const a = bits[at] as number;
    const b = bits[at + 1] as number;
    const c = bits[at + 2] as number;
    const d = bits[at + 3] as number;
    into[at] =
      (a << width) |
      (a >>> width) |
      (b << back) |
      ((a << 1) & (notLeft[0] as number)) |
      (((a >>> 1) | (b << 31)) & (notRight[0] as number));
    into[at + 1] =
      (b << width) |
      (a >>> back) |
      (b >>> width) |
      (c << back) |
      (((b << 1) | (a >>> 31)) & (notLeft[1] as number)) |
      (((b >>> 1) | (c << 31)) & (notRight[1] as number));
    into[at + 2] =
      (c << width) |
      (b >>> back) |
      (c >>> width) |
      (d << back) |
      (((c << 1) | (b >>> 31)) & (notLeft[2] as number)) |
      (((c >>> 1) | (d << 31)) & (notRight[2] as number));
    into[at + 3] =
      (d << width) |
      (c >>> back) |
      (d >>> width) |
      (((d << 1) | (c >>> 31)) & (notLeft[3] as number)) |
      ((d >>> 1) & (notRight[3] as number));
  }

  /** How many squares of 2×2 cells the set holds. Chambers have many, and corridors none. */
  countSquares(bits: Int32Array, at: number): number {
    const width = this.#width;
    let count = 0;
    for (let word = 0; word < WORDS; word++) {
      const own = bits[at + word] as number;
      const above = word + 1 < WORDS ? (bits[at + word + 1] as number) : 0;
      const right = (own >>> 1) | (above << 31);
      const down = (own >>> width) | (above << (32 - width));
      const across = (own >>> (width + 1)) | (above << (31 - width));
      count += countBits(own & right & down & across & (this.#notRight[word] as number));
    }
    return count;
  }
}
