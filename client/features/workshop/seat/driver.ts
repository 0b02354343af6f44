import { positionIn } from "../../../../shared/features/workshop/position.ts";
import type { Answer, Fault, Runner } from "../../../../shared/features/workshop/program.ts";
import { type Snapshot, snakesMoveNext } from "../../../../shared/protocol/snapshot.ts";
import type { Session } from "../../../session/session.ts";

type Seat = Pick<Session, "room" | "terrain" | "snapshot" | "snake" | "steer">;

/**
 * Steers one seat by a program's answers. The program starts afresh for each round. The room does not wait for it:
 * when it is late, or has failed in this round, its snake goes straight on.
 */
export class Driver {
  readonly #seat: Seat;
  readonly #runner: Runner;
  readonly #source: string;
  readonly #onFault: (fault: Fault) => void;
  /** The latest snapshot of the round that the program was started for. */
  #followed: Snapshot | null = null;
  #askedAt: Snapshot | null = null;
  #hasFailed = false;
  #isBusy = false;

  constructor(seat: Seat, runner: Runner, source: string, onFault: (fault: Fault) => void) {
    this.#seat = seat;
    this.#runner = runner;
    this.#source = source;
    this.#onFault = onFault;
  }

  /** Call it at each snapshot. It rejects only if the runner does. */
  async update(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await this.#startRound();
      await this.#move();
    } finally {
      this.#isBusy = false;
    }
  }

  async #startRound(): Promise<void> {
    const { snapshot, snake } = this.#seat;
    if (!snapshot || !snake) return;
    const before = this.#followed;
    this.#followed = snapshot;
    const isSameRound =
      before?.round === snapshot.round &&
      before.elapsedMs <= snapshot.elapsedMs &&
      !(before.outcome && !snapshot.outcome);
    if (!isSameRound) this.#note(await this.#runner.start(this.#source, snapshot.tick));
  }

  async #move(): Promise<void> {
    const { room, terrain, snapshot, snake } = this.#seat;
    if (this.#hasFailed || !room || !terrain || !snapshot || !snake?.alive || snake.rest > 0) return;
    if (!snakesMoveNext(snapshot) || snapshot.outcome || snapshot === this.#askedAt) return;
    this.#askedAt = snapshot;
    const answer = await this.#runner.move(positionIn(snapshot, snake, room.settings, terrain));
    this.#note(answer);
    // A move that comes late was meant for another cell.
    if (answer.move && this.#seat.snapshot === snapshot) this.#seat.steer(answer.move);
  }

  #note({ fault }: Answer): void {
    this.#hasFailed = fault !== null;
    if (fault) this.#onFault(fault);
  }
}
