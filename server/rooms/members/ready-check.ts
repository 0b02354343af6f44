import type { Cancel, Clock } from "../../../shared/clock.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { LIMITS } from "../../limits.ts";
import type { Member } from "./member.ts";
import type { SeatedRoom } from "./members.ts";

/**
 * Lets the players start a match when their host does not. It starts at once if all are ready, soon if half are, and
 * after a minute if only one is.
 */
export class ReadyCheck {
  readonly #clock: Clock;
  readonly #room: SeatedRoom;
  /** Since when at least one, half and all of the players have been ready. */
  #since: Record<"one" | "half" | "all", number | null> = { one: null, half: null, all: null };
  #lastArrivalAt = -Infinity;
  /** Until when each member has put the start off. */
  readonly #holds = new Map<Member, number>();
  #startsAt: number | null = null;
  #cancelTimer: Cancel | null = null;

  constructor(room: SeatedRoom) {
    this.#clock = room.services.clock;
    this.#room = room;
  }

  describe(): Pick<RoomInfo, "startsInMs" | "heldBy"> {
    if (this.#startsAt === null) return { startsInMs: null, heldBy: null };
    const [holder] = [...this.#holds].find(([, until]) => until === this.#startsAt) ?? [];
    return { startsInMs: Math.round(this.#startsAt - this.#clock.now()), heldBy: holder?.id ?? null };
  }

  noteArrival(): void {
    this.#lastArrivalAt = this.#clock.now();
  }

  /** Puts the start off by a minute, or takes the member's own hold back. */
  hold(by: Member, on: boolean): void {
    if (on) this.#holds.set(by, this.#clock.now() + LIMITS.longestReadyWaitMs);
    else this.#holds.delete(by);
  }

  /** Works out when the match starts. Call it after any change between matches. Returns whether that is now. */
  review(): boolean {
    const { members, setup, phase } = this.#room;
    const { attended } = setup;
    const now = this.#clock.now();
    const programsCount = !attended || !members.personHosts;
    const voters = members.players.filter(({ away, bot }) => !away && (programsCount || !bot));
    const ready = voters.filter((voter) => voter.ready).length;
    const since = (share: "one" | "half" | "all", needed: number): number | null =>
      ready > 0 && ready >= needed ? (this.#since[share] ?? now) : null;
    this.#since = {
      one: since("one", 1),
      half: since("half", voters.length / 2),
      all: since("all", voters.length),
    };
    for (const holder of this.#holds.keys())
      if (holder.ready || !members.all.includes(holder)) this.#holds.delete(holder);

    const { one, half, all } = this.#since;
    const after = (time: number | null, waitMs: number): number =>
      time === null ? Infinity : Math.max(time, attended ? this.#lastArrivalAt : time) + waitMs;
    const allReadyMs = !attended ? 0 : phase === "results" ? LIMITS.rematchStartMs : LIMITS.readyStartMs;
    const due = Math.min(after(all, allReadyMs), after(half, LIMITS.readyStartMs));
    this.#schedule(
      one === null ? null : Math.max(Math.min(due, one + LIMITS.longestReadyWaitMs), ...this.#holds.values()),
    );
    return this.#startsAt !== null && this.#startsAt <= now;
  }

  stop(): void {
    this.#since = { one: null, half: null, all: null };
    this.#holds.clear();
    this.#schedule(null);
  }

  #schedule(startsAt: number | null): void {
    if (startsAt === this.#startsAt) return;
    this.#cancelTimer?.();
    this.#startsAt = startsAt;
    this.#cancelTimer =
      startsAt === null
        ? null
        : this.#clock.after(startsAt - this.#clock.now(), () => this.#room.update(() => this.#room.start()));
  }
}
