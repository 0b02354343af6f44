import type { Cancel, Clock } from "../../../shared/clock.ts";
import { CLOSE_CODES, SEAT_HOLD_MS } from "../../../shared/protocol/constants.ts";
import { LIMITS } from "../../limits.ts";
import type { Member } from "./member.ts";
import type { SeatedRoom } from "./members.ts";
import { bench } from "./seating.ts";

/** Why a seat is being held. */
type Absence = "dropped" | "dropped-solo" | "hidden";

/** How long a room waits: for one who is away, for everyone after a restart, and for anyone at all. */
export class AbsenceTimers {
  readonly #clock: Clock;
  readonly #room: SeatedRoom;
  readonly #holds = new Map<Member, { absence: Absence; cancel: Cancel }>();
  /** The players who were in a match when its server went, and are not back yet. */
  #awaited: Member[];
  #cancelRegroup: Cancel | null = null;
  #cancelSleep: Cancel | null = null;

  constructor(room: SeatedRoom, awaited: Member[]) {
    this.#clock = room.services.clock;
    this.#awaited = awaited;
    this.#room = room;
  }

  /** Whether a resumed match should still wait. Browsers reconnect at slightly different moments. */
  get regrouping(): boolean {
    return this.#awaited.length > 0;
  }

  /** Starts and stops the timers. Call it after any change to the members. */
  review(): void {
    const { all, anyoneConnected } = this.#room.members;
    for (const member of new Set([...this.#holds.keys(), ...all])) this.#reviewHold(member);
    this.#awaited = this.#awaited.filter((member) => !member.client && all.includes(member));
    if (!anyoneConnected) {
      const waitMs = this.#room.setup.listed ? LIMITS.emptyListedRoomMs : LIMITS.emptyRoomMs;
      this.#cancelSleep ??= this.#clock.after(waitMs, () => this.#sleep());
      return;
    }
    this.#cancelSleep?.();
    this.#cancelSleep = null;
    if (this.regrouping)
      this.#cancelRegroup ??= this.#clock.after(LIMITS.regroupMs, () =>
        this.#room.update(() => this.#awaited.splice(0)),
      );
  }

  stop(): void {
    this.#cancelSleep?.();
    this.#cancelRegroup?.();
    for (const { cancel } of this.#holds.values()) cancel();
  }

  /** Whether a match is running that only one person has played in. */
  get #isSoloMatch(): boolean {
    const { inMatch, members, match } = this.#room;
    return inMatch && members.onlyPlayer?.bot === false && match?.roster.company === "alone";
  }

  /** Closes a room that nobody has come back to. A solo match keeps its seat, so that it can go on when the room reopens. */
  #sleep(): void {
    const room = this.#room;
    if (!this.#isSoloMatch) room.update(() => room.members.removeAll());
    room.close(CLOSE_CODES.roomMoved, "room closed");
  }

  #absenceOf(member: Member): Absence | null {
    if (!member.away || !this.#room.members.all.includes(member)) return null;
    if (!member.client) return member.role === "player" && this.#isSoloMatch ? "dropped-solo" : "dropped";
    // A lone player's hidden tab keeps nobody waiting, so it keeps its seat.
    return member.role === "player" && !this.#room.members.onlyPlayer ? "hidden" : null;
  }

  /** When its time is up, a dropped member is removed, and a hidden player watches until they are back. */
  #reviewHold(member: Member): void {
    const absence = this.#absenceOf(member);
    const hold = this.#holds.get(member);
    if (hold?.absence === absence) return;
    hold?.cancel();
    this.#holds.delete(member);
    if (!absence) return;
    const release = (): void =>
      absence === "hidden" ? bench(this.#room, member, true) : this.#room.members.remove(member, "timed-out");
    const holdMs = absence === "dropped-solo" ? LIMITS.soloHoldMs : SEAT_HOLD_MS;
    this.#holds.set(member, {
      absence,
      cancel: this.#clock.after(holdMs, () => this.#room.update(release)),
    });
  }
}
