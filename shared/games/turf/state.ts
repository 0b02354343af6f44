// Who holds each cell, and where the trails lie. Snakes are known here by their slots, which no join or leave changes.
import { type Cell, type Point, type Size, toPoint } from "../../rules/geometry.ts";
import { RANGES } from "../../rules/setting-values.ts";
import { areFoes, type Game, type Snake } from "../../rules/state.ts";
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

type Slotted = Pick<Snake, "slot">;

export class Turf {
  /** The slot that holds each cell, or 0. */
  readonly owners: Uint8Array;
  /** The slots whose trails lie on each cell. */
  readonly trailsAt: Uint32Array;
  readonly #size: Size;
  readonly #counts = new Uint32Array(SLOTS);
  readonly #trails = Array.from({ length: SLOTS }, (): Cell[] => []);

  // What snapshots show. Each list is replaced when it changes, and never changed in place.
  readonly #points = Array.from({ length: SLOTS }, (): Point[] => []);
  #shownTrails: Point[][] = [];
  #shownLand: string[] = [];
  #shownSnakes: readonly Slotted[] | null = null;
  /** The character code in `land` of each slot. */
  readonly #letters = new Uint8Array(SLOTS).fill(NOBODY.charCodeAt(0));
  readonly #staleRows: Uint8Array;

  constructor(size: Size) {
    this.#size = size;
    this.owners = new Uint8Array(size.width * size.height);
    this.trailsAt = new Uint32Array(this.owners.length);
    this.#staleRows = new Uint8Array(size.height);
  }

  /** How many cells this slot holds. */
  cellsOf(slot: number): number {
    return this.#counts[slot] as number;
  }

  /** This slot's cells, in reading order. */
  landOf(slot: number): Cell[] {
    const land: Cell[] = [];
    for (let cell = -1, left = this.cellsOf(slot); left > 0; left--) {
      cell = this.owners[cell + 1] === slot ? cell + 1 : this.owners.indexOf(slot, cell + 1);
      land.push(cell);
    }
    return land;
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
    this.#staleRows[Math.floor(cell / this.#size.width)] = 1;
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
      this.#staleRows.fill(1);
    }
    const stale = this.#staleRows;
    if (!stale.includes(1)) return this.#shownLand;
    this.#shownLand = [...this.#shownLand];
    for (let y = 0; y < stale.length; y++) if (stale[y]) this.#shownLand[y] = this.#row(y);
    stale.fill(0);
    return this.#shownLand;
  }

  #row(y: number): string {
    const { width } = this.#size;
    const codes = new Array<number>(width);
    for (let x = 0; x < width; x++) codes[x] = this.#letters[this.owners[y * width + x] as number] as number;
    return String.fromCharCode(...codes);
  }
}
