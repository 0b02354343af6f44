import type { Board } from "../../rules/board.ts";
import type { Cell } from "../../rules/geometry.ts";

interface FoodChanges {
  readonly gone: readonly Cell[];
  readonly fresh: readonly Cell[];
}

const NO_CHANGES: FoodChanges = { gone: [], fresh: [] };

/** What clients know of a room's food. */
export class FoodFollower {
  /** In the order that the board lists it: oldest first. */
  readonly #known: Cell[] = [];
  #board: Board | null = null;
  #changes: number | undefined;

  /** Says how the food has changed, and remembers it as it is now. */
  follow(board: Board | null): FoodChanges {
    if (board === this.#board && board?.foodChanges === this.#changes) return NO_CHANGES;
    const known = this.#known;
    // A cell's number may mean another place on another board.
    const gone = board === this.#board ? [] : known.splice(0);
    const fresh: Cell[] = [];
    this.#board = board;
    this.#changes = board?.foodChanges;

    // Food only ever joins the end of its list, so one pass finds the changes.
    let read = 0;
    let kept = 0;
    for (const cell of board?.food ?? []) {
      while (read < known.length && known[read] !== cell) gone.push(known[read++] as Cell);
      if (read++ < known.length) known[kept++] = cell;
      else fresh.push(cell);
    }
    while (read < known.length) gone.push(known[read++] as Cell);
    while (known.length > kept) known.pop();
    for (const cell of fresh) known.push(cell);
    return { gone, fresh };
  }
}
