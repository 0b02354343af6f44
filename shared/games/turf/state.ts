// Who holds each cell, and where the trails lie. Snakes are known here by their slots, which no join or leave changes.
import type { Board } from "../../rules/board.ts";
import { type Cell, type Point, ringOf, type Size, toPoint } from "../../rules/geometry.ts";
import { RANGES } from "../../rules/setting-values.ts";
import { areFoes, type Game, type Snake } from "../../rules/state.ts";
import { FLOOR } from "../../rules/terrain.ts";
import { NOBODY } from "./layers.ts";

const SLOTS = RANGES.maxPlayers[1] + 1;

/** A set of slots, as one bit for each. */
export type Slots = number;

export const bitOf = (slot: number): Slots => 1 << (slot - 1);

/** The snake and its team-mates. */
export function sideOf({ snakes }: Pick<Game, "snakes">, snake: Snake): Slots {
  let side = bitOf(snake.slot);
  if (snake.team !== null) for (const other of snakes) if (!areFoes(snake, other)) side |= bitOf(other.slot);
  return side;
}

/** Whether a cell can be held. */
export const isFloor = ({ terrain, closedRings }: Board, cell: Cell): boolean =>
  terrain.ground[cell] === FLOOR && (closedRings === 0 || ringOf(terrain, cell) >= closedRings);

/** The least and greatest column and row of some cells. It is empty if `right` is less than `left`. */
export class Box {
  left: number = RANGES.width[1];
  right = -1;
  top: number = RANGES.height[1];
  bottom = -1;

  include(x: number, y: number): void {
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
  }

  has(x: number, y: number): boolean {
    return x >= this.left && x <= this.right && y >= this.top && y <= this.bottom;
  }
}

type Slotted = Pick<Snake, "slot">;

export class Turf {
  /** The slot that holds each cell, or 0. */
  readonly owners: Uint8Array;
  /** The slots whose trails lie on each cell. */
  readonly trailsAt: Uint32Array;
  readonly #size: Size;
  readonly #counts = new Uint32Array(SLOTS);
  /** Round all that each slot has ever held. They only save time, and change no result. */
  readonly #boxes = Array.from({ length: SLOTS }, () => new Box());
  readonly #trails = Array.from({ length: SLOTS }, (): Cell[] => []);

  // What snapshots show. Each list is replaced when it changes, and never changed in place.
  readonly #points = Array.from({ length: SLOTS }, (): Point[] => []);
  #shownTrails: Point[][] = [];
  #shownLand: string[] = [];
  #shownSnakes: readonly Slotted[] | null = null;
  /** The character code in `land` of each slot. */
  readonly #letters = new Uint8Array(SLOTS).fill(NOBODY.charCodeAt(0));
  /** For each row, its first column that has changed since it was shown, and the one after its last. */
  readonly #staleFrom: Uint8Array;
  readonly #staleTo: Uint8Array;

  constructor(size: Size) {
    this.#size = size;
    this.owners = new Uint8Array(size.width * size.height);
    this.trailsAt = new Uint32Array(this.owners.length);
    this.#staleFrom = new Uint8Array(size.height);
    this.#staleTo = new Uint8Array(size.height);
  }

  /** How many cells this slot holds. */
  cellsOf(slot: number): number {
    return this.#counts[slot] as number;
  }

  /** This slot's cells, in reading order. */
  landOf(slot: number): Cell[] {
    const land: Cell[] = [];
    const { left, right, top, bottom } = this.#boxes[slot] as Box;
    for (let y = top; y <= bottom; y++) {
      const start = y * this.#size.width;
      for (let cell = start + left; cell <= start + right; cell++)
        if (this.owners[cell] === slot) land.push(cell);
    }
    return land;
  }

  /** A new box that holds all of a side's land. */
  boxOf(side: Slots): Box {
    const box = new Box();
    for (let slot = 1; slot < SLOTS; slot++) {
      if ((side & bitOf(slot)) === 0 || this.cellsOf(slot) === 0) continue;
      const { left, right, top, bottom } = this.#boxes[slot] as Box;
      box.include(left, top);
      box.include(right, bottom);
    }
    return box;
  }

  isHeldBy(cell: Cell, side: Slots): boolean {
    const owner = this.owners[cell];
    return !!owner && (side & bitOf(owner)) !== 0;
  }

  /** Slot 0 frees the cell. */
  give(cell: Cell, slot: number): void {
    const owner = this.owners[cell] as number;
    if (owner === slot) return;
    if (owner) (this.#counts[owner] as number)--;
    if (slot) (this.#counts[slot] as number)++;
    this.owners[cell] = slot;
    const x = cell % this.#size.width;
    const y = (cell - x) / this.#size.width;
    (this.#boxes[slot] as Box).include(x, y);
    if (x < (this.#staleFrom[y] as number)) this.#staleFrom[y] = x;
    if (x >= (this.#staleTo[y] as number)) this.#staleTo[y] = x + 1;
  }

  /** Oldest first. No cell is in it twice. */
  trailOf({ slot }: Slotted): readonly Cell[] {
    return this.#trails[slot] as Cell[];
  }

  extendTrail({ slot }: Slotted, cell: Cell): void {
    (this.#trails[slot] as Cell[]).push(cell);
    (this.trailsAt[cell] as number) |= bitOf(slot);
    this.#points[slot] = [...(this.#points[slot] as Point[]), toPoint(this.#size, cell)];
  }

  /** Keeps only the trail's oldest `length` cells. */
  shortenTrail({ slot }: Slotted, length: number): void {
    const trail = this.#trails[slot] as Cell[];
    if (length >= trail.length) return;
    for (const cell of trail.splice(length)) (this.trailsAt[cell] as number) &= ~bitOf(slot);
    this.#points[slot] = (this.#points[slot] as Point[]).slice(0, length);
  }

  /** Every slot's trail, from slot 0, which has none. */
  get trails(): readonly (readonly Cell[])[] {
    return this.#trails;
  }

  /** The snapshot's `trails`. */
  trailsShown(snakes: readonly Slotted[]): Point[][] {
    const shown = this.#shownTrails;
    if (shown.length !== snakes.length || snakes.some(({ slot }, at) => shown[at] !== this.#points[slot]))
      this.#shownTrails = snakes.map(({ slot }) => this.#points[slot] as Point[]);
    return this.#shownTrails;
  }

  /** The snapshot's `land`. A game makes a new list of snakes when one joins or leaves, which may move every index. */
  landShown(snakes: readonly Slotted[]): string[] {
    if (snakes !== this.#shownSnakes) {
      this.#shownSnakes = snakes;
      for (const [index, { slot }] of snakes.entries())
        this.#letters[slot] = index.toString(36).charCodeAt(0);
      this.#staleFrom.fill(0);
      this.#staleTo.fill(this.#size.width);
    }
    let land = this.#shownLand;
    for (let y = 0; y < this.#size.height; y++) {
      if (this.#staleTo[y] === 0) continue;
      if (land === this.#shownLand) land = land.slice();
      land[y] = this.#refreshRow(land[y] ?? "", y);
    }
    this.#shownLand = land;
    return land;
  }

  #refreshRow(row: string, y: number): string {
    const { width } = this.#size;
    const from = this.#staleFrom[y] as number;
    const to = this.#staleTo[y] as number;
    this.#staleFrom[y] = width;
    this.#staleTo[y] = 0;
    const codes: number[] = [];
    for (let x = from; x < to; x++) codes.push(this.#letters[this.owners[y * width + x] as number] as number);
    // Joined, because a string that is made with `+` is slow to read.
    return [row.slice(0, from), String.fromCharCode(...codes), row.slice(to)].join("");
  }
}
