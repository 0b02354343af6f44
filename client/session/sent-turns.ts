import type { SnakeSnapshot, Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Direction } from "../../shared/rules/geometry.ts";
import { moveMsOf } from "../../shared/rules/pace.ts";
import { queueTurn, type Steering } from "../../shared/rules/turns.ts";

/** A snake that waits for its first key has no direction, but may lie along one. */
export const headingOf = ({ direction, lastMove }: Omit<Steering, "turns">): Direction | null =>
  direction ?? lastMove;

/** A turn that has not shown within two moves and this long was dropped. */
const GIVE_UP_MS = 600;

/** The turns that a controller has sent and not yet seen made. It predicts nothing, so these give it its heading. */
export class SentTurns {
  #steering: Steering = { direction: null, lastMove: null, turns: [] };
  #waitedMs = 0;

  get heading(): Direction | null {
    return this.#steering.turns.at(-1) ?? headingOf(this.#steering);
  }

  add(direction: Direction): void {
    queueTurn(this.#steering, direction);
  }

  /** Call with each tick. */
  update(snapshot: Snapshot, snake: SnakeSnapshot | undefined): void {
    const { direction = null, lastMove = null } = snake?.alive ? snake : {};
    let { turns } = this.#steering;
    const hasTurned = direction !== this.#steering.direction;
    this.#waitedMs = hasTurned || turns.length === 0 ? 0 : this.#waitedMs + snapshot.tickMs;
    const made = direction && hasTurned ? turns.indexOf(direction) + 1 : 0;
    // A direction that nobody here asked for comes of a new life, or of a stand-in.
    const isStale = (hasTurned && made === 0) || this.#waitedMs > 2 * moveMsOf(snapshot) + GIVE_UP_MS;
    turns = isStale ? [] : turns.slice(made);
    this.#steering = { direction, lastMove, turns };
  }
}
