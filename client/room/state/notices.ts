import { computed, signal } from "@preact/signals";
import type { Cancel, Clock } from "../../../shared/clock.ts";
import type { RefusalBody } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import type { SessionEvent } from "../../session/session.ts";
import { shownName } from "../../words/names.ts";
import { listOf, t, tError } from "../../words/t.ts";
import { describeRestart } from "../wording/room.ts";
import type { Seat, Seats } from "./seats.ts";

const NOTICE_MS = 4000;
const LONG_NOTICE_MS = 12_000;
const SEAT_LOST = msg("You were away for too long, so your snake left the game.");
/** The errors that come unasked, and so need longer to be noticed. */
const UNASKED_ERRORS = ["too-much-work", "server-full", "name-hidden"];
/** The errors that come just before the room closes the socket for good. */
const FINAL_ERRORS = ["room-locked", "room-full", "room-closed", "kicked", "banned"];

/** The passing message over a room's screen. When there is none, it warns the players who have stopped steering. */
export class Notices {
  readonly #clock: Clock;
  readonly #passing = signal<string | null>(null);
  readonly #idlers = signal<{ id: string; name: string; cancel: Cancel }[]>([]);
  readonly #finalError = signal<RefusalBody | null>(null);
  #cancelPassing: Cancel | null = null;
  #isBrief = true;

  readonly text = computed(() => {
    const names = this.#idlers.value.map(({ name }) => shownName(name));
    const warning =
      names.length > 0
        ? t("Still there, {names}? Steer, or you will move to the spectators.", { names: listOf(names) })
        : null;
    return this.#passing.value ?? warning;
  });

  /** Why the room ended the visit, in the server's words. */
  readonly endReason = computed(() => this.#finalError.value && tError(this.#finalError.value));

  constructor(seats: Seats, clock: Clock) {
    this.#clock = clock;
    seats.onEvent((event, seat) => this.#hear(event, seat, seat === seats.main));
    let hidWithSeat = false;
    seats.isHidden.subscribe((isHidden) => {
      const hasSeat = seats.playing.value.length > 0;
      if (!isHidden && hidWithSeat && !hasSeat) this.show(t(SEAT_LOST), LONG_NOTICE_MS);
      hidWithSeat = isHidden && hasSeat;
    });
  }

  /** `null` takes the message away. */
  show(text: string | null, forMs = NOTICE_MS): void {
    this.#passing.value = text;
    this.#isBrief = forMs <= NOTICE_MS;
    this.#cancelPassing?.();
    this.#cancelPassing = text === null ? null : this.#clock.after(forMs, () => this.show(null));
  }

  /** A turn takes away that player's warning, and any message that is not one of the long ones. */
  noteTurn(id: string | null): void {
    if (this.#isBrief) this.show(null);
    this.#dropWarning(id);
  }

  #hear(event: SessionEvent, { saved, member }: Seat, isMain: boolean): void {
    // A lost seat is news only to a tab that held it, and not to a new visit or a spectator.
    if (event.type === "welcome" && event.seatLost && saved.token && saved.role !== "spectator")
      this.show(t(SEAT_LOST), LONG_NOTICE_MS);
    // The session follows a room that has moved, so the player need not hear of it.
    if (event.type === "error" && event.code !== "room-moved") {
      this.show(tError(event), UNASKED_ERRORS.includes(event.code) ? LONG_NOTICE_MS : NOTICE_MS);
      if (isMain && FINAL_ERRORS.includes(event.code)) this.#finalError.value = event;
    }
    if (event.type === "announcement" && isMain) this.show(describeRestart(event), LONG_NOTICE_MS);
    if (event.type === "idle" && member.value) this.#warnIdler(member.value, event.benchedInMs);
  }

  #warnIdler({ id, name }: { id: string; name: string }, forMs: number): void {
    this.#dropWarning(id);
    const cancel = this.#clock.after(forMs, () => this.#dropWarning(id));
    this.#idlers.value = [...this.#idlers.value, { id, name, cancel }];
  }

  #dropWarning(id: string | null): void {
    const idler = this.#idlers.value.find((each) => each.id === id);
    if (!idler) return;
    idler.cancel();
    this.#idlers.value = this.#idlers.value.filter((each) => each !== idler);
  }
}
