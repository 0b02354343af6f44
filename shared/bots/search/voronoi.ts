import type { Cell } from "../../rules/geometry.ts";
import { NEVER } from "../model/occupancy.ts";
import { type FastBoard, MAX_PLAYERS } from "./fast-board.ts";

export interface VoronoiLimits {
  /** The fill stops after this many cells, or once player 0 has `enoughArea`. */
  cellBudget: number;
  enoughArea: number;
  /** Player 0 expects other snakes' cells to take this many times as long to open, as they may circle or grow. */
  rivalDelay: number;
  /** The same for its own cells, since each fruit on the way holds its tail back. */
  ownDelay: number;
  /** Steps to each cell from the snakes outside the search. Player 0 gets no cell that they reach first. */
  outsiderSteps: Uint16Array;
}

/** Gives each cell to the snake that can reach it first, as tails free their cells. The results are indexed by player. */
export class Voronoi {
  readonly area = new Int32Array(MAX_PLAYERS);
  readonly food = new Int32Array(MAX_PLAYERS);
  readonly foodIn = new Int32Array(MAX_PLAYERS);
  /** In how many ticks the area's border gives way; 0 if the snake can follow a tail, or the area is still growing. */
  readonly exitIn = new Int32Array(MAX_PLAYERS);
  readonly #board: FastBoard;
  readonly #queue: Int32Array;
  readonly #visited: Int32Array;
  #visit = 0;

  constructor(board: FastBoard) {
    this.#board = board;
    this.#queue = new Int32Array(board.stamps.length + MAX_PLAYERS);
    this.#visited = new Int32Array(board.stamps.length);
  }

  /** Fills outward from every head at once. Returns the number of cells visited. */
  run({ cellBudget, enoughArea, rivalDelay, ownDelay, outsiderSteps }: VoronoiLimits): number {
    const { neighbours, stamps, owners, bases, hasFood } = this.#board;
    const { area, food, foodIn, exitIn } = this;
    const queue = this.#queue;
    const visited = this.#visited;
    const visit = ++this.#visit;
    let write = this.#start();
    let read = 0;

    for (let ticks = 1; read < write && write < cellBudget && (area[0] as number) < enoughArea; ticks++) {
      for (const layerEnd = write; read < layerEnd; read++) {
        // An entry is a cell's place in the table of neighbours, with the player in its two spare bits.
        const entry = queue[read] as number;
        const player = entry & 3;
        const claimed = write;
        for (let side = entry - player, last = side + 4; side < last; side++) {
          const next = neighbours[side] as Cell;
          if (visited[next] === visit) continue;
          const owner = owners[next] as number;
          let opens = (stamps[next] as number) - (bases[owner] as number);
          if (player === 0) {
            if (opens > 0) opens *= owner === 0 ? ownDelay : rivalDelay;
            else if ((outsiderSteps[next] as number) <= ticks) continue;
          }
          if (opens > ticks) {
            if (opens < (exitIn[player] as number)) exitIn[player] = opens;
            continue;
          }
          visited[next] = visit;
          queue[write++] = next * 4 + player;
          if (opens > 0) exitIn[player] = 0;
          else if (hasFood[next] && (food[player] as number)++ === 0) foodIn[player] = ticks;
        }
        (area[player] as number) += write - claimed;
      }
    }
    for (; read < write; read++) exitIn[(queue[read] as number) & 3] = 0;
    return write;
  }

  /** Whoever is queued first wins ties: the longer snake where length counts, and otherwise the rivals. */
  #start(): number {
    const board = this.#board;
    const queue = this.#queue;
    const byLength = board.rules.headOn === "longer-wins";
    let count = 0;
    for (let player = board.count - 1; player >= 0; player--) {
      this.area[player] = this.food[player] = 0;
      this.foodIn[player] = this.exitIn[player] = NEVER;
      const length = board.length(player);
      if (length === 0) continue;
      let place = count++;
      for (; byLength && place > 0 && board.length((queue[place - 1] as number) & 3) < length; place--) {
        queue[place] = queue[place - 1] as number;
      }
      queue[place] = board.head(player) * 4 + player;
    }
    return count;
  }
}
