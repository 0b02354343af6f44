import type { SnakeSnapshot, Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Direction } from "../../shared/rules/geometry.ts";
import { moveMsOf } from "../../shared/rules/pace.ts";
import { MAX_SCHEDULED_TURNS, queueTurn, type Steering } from "../../shared/rules/turns.ts";

/** A snake that waits for its first key has no direction, but may lie along one. */
export const headingOf = ({ direction, lastMove }: Omit<Steering, "turns">): Direction | null =>
  direction ?? lastMove;

/** A turn that has not shown this long after its move was due has been dropped. */
const GIVE_UP_MS = 600;

/** The turns that a controller has sent and not yet seen made. It predicts nothing, so these give it its heading. */
export class SentTurns {
  #seen: Omit<Steering, "turns"> = { direction: null, lastMove: null };
  #turns: Direction[] = [];
  /** When the first tick arrived after the last turn was sent or seen. */
  #waitsSince: number | null = null;

  get heading(): Direction | null {
    return this.#turns.at(-1) ?? headingOf(this.#seen);
  }

  add(direction: Direction): void {
    // On a slow link, more turns can be under way than the snake's queue holds.
    const isTaken = queueTurn({ ...this.#seen, turns: this.#turns.slice(-1) }, direction);
    if (isTaken) this.#turns = [...this.#turns, direction].slice(-MAX_SCHEDULED_TURNS);
    this.#waitsSince = null;
  }

  /** Call as each tick arrives. Late ticks come together, and so give nothing up. */
  update(snapshot: Snapshot, snake: SnakeSnapshot | undefined, now = performance.now()): void {
    const { direction = null, lastMove = null } = snake?.alive ? snake : {};
    const hasTurned = direction !== this.#seen.direction;
    if (hasTurned || this.#waitsSince === null) this.#waitsSince = now;
    const made = direction && hasTurned ? this.#turns.indexOf(direction) + 1 : 0;
    // A direction that nobody here asked for comes of a new life, or of a stand-in.
    const isStale = (hasTurned && made === 0) || now - this.#waitsSince > moveMsOf(snapshot) + GIVE_UP_MS;
    this.#turns = isStale ? [] : this.#turns.slice(made);
    this.#seen = { direction, lastMove };
  }
}
