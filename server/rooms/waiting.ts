import type { Cancel, Clock } from "../../shared/clock.ts";
import { SEAT_HOLD_MS } from "../../shared/protocol/constants.ts";
import { LIMITS } from "./limits.ts";
import type { Member } from "./member.ts";
import type { Seats } from "./seats.ts";

interface Waiter {
  readonly clock: Clock;
  readonly seats: Seats;
  readonly setup: { listed: boolean };
  update(change: () => void): void;
  sleep(): void;
}

/** How long a room waits for people: for one who dropped, for everyone after a restart, and for anyone at all. */
export class Waiting {
  readonly #room: Waiter;
  /** Players who were in a match when its server went, and are not back yet. */
  #awaited: Member[];
  #cancelRegroup: Cancel | null = null;
  #cancelSleep: Cancel | null = null;

  constructor(room: Waiter, awaited: Member[]) {
    this.#room = room;
    this.#awaited = awaited;
  }

  /** Browsers come back at slightly different moments, and a stand-in would cost the later ones their records. */
  get regrouping(): boolean {
    return this.#awaited.length > 0;
  }

  /** Call after any change to the seats. */
  review(): void {
    const { clock, seats, setup } = this.#room;
    for (const member of seats.members) this.#holdSeat(member);
    this.#awaited = this.#awaited.filter((member) => !member.client && seats.members.includes(member));
    if (!seats.anyoneConnected) {
      const waitMs = setup.listed ? LIMITS.emptyListedRoomMs : LIMITS.emptyRoomMs;
      this.#cancelSleep ??= clock.after(waitMs, () => this.#room.sleep());
      return;
    }
    this.#cancelSleep?.();
    this.#cancelSleep = null;
    if (this.regrouping)
      this.#cancelRegroup ??= clock.after(LIMITS.regroupMs, () =>
        this.#room.update(() => this.#awaited.splice(0)),
      );
  }

  stop(): void {
    this.#cancelSleep?.();
    this.#cancelRegroup?.();
    for (const member of this.#room.seats.members) member.cancelHold?.();
  }

  /** A lone player's hidden tab keeps nobody waiting, so it keeps its seat for as long as it is connected. */
  #holdSeat(member: Member): void {
    const { clock, seats } = this.#room;
    const blocksSeat = member.absent && member.role === "player" && seats.players.length > 1;
    if (member.client !== null && !blocksSeat) {
      member.cancelHold?.();
      member.cancelHold = null;
      return;
    }
    const release = (): void => (member.client ? seats.bench(member, true) : seats.remove(member));
    member.cancelHold ??= clock.after(SEAT_HOLD_MS, () => this.#room.update(release));
  }
}
