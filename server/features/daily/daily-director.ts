import type { Cancel } from "../../../shared/clock.ts";
import type { DailyChallenge } from "../../../shared/protocol/challenge.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { DAY_MS, dayOf } from "../../lib/days.ts";
import { LIMITS } from "../../limits.ts";
import type { DirectedRoom, Director, RoomServices } from "../../rooms/interfaces.ts";
import type { Setup } from "../../rooms/setup.ts";
import type { Daily } from "./daily.ts";

type Services = Pick<RoomServices, "clock" | "wallTime">;

/** Keeps a daily room on today's course. An attempt that is under way at midnight stays with its own day. */
export class DailyDirector implements Director {
  readonly isInCharge = false;
  readonly #room: DirectedRoom;
  readonly #services: Services;
  readonly #daily: Pick<Daily, "gameOf">;
  #cancelTimer: Cancel | null = null;

  constructor(room: DirectedRoom, services: Services, daily: Pick<Daily, "gameOf">) {
    this.#room = room;
    this.#services = services;
    this.#daily = daily;
    room.events.on("closed", () => this.#cancelTimer?.());
  }

  describe(): Pick<RoomInfo, "cup" | "champions"> {
    return { cup: null, champions: [] };
  }

  /** The room's own setup says all that there is to know. */
  save(): undefined {}

  handle(): boolean {
    return false;
  }

  nextGame(): Partial<Setup> {
    const { day, late } = this.#challenge;
    const today = dayOf(this.#services.wallTime());
    return late || day === today ? {} : this.#daily.gameOf(today);
  }

  /** An attempt can wait for its first key without end. So that a day's board closes, one left over is replaced. */
  review(): void {
    const room = this.#room;
    const { day, late } = this.#challenge;
    this.#cancelTimer?.();
    this.#cancelTimer = null;
    if (late || !room.inMatch) return;
    const leftMs = Date.parse(day) + DAY_MS + LIMITS.dailyOvertimeMs - this.#services.wallTime();
    if (leftMs > 0) {
      this.#cancelTimer = this.#services.clock.after(leftMs, () => room.update(() => {}));
      return;
    }
    room.prepare(room.setup);
    if (room.players.length > 0) room.start();
    this.review();
  }

  get #challenge(): DailyChallenge {
    return this.#room.setup.challenge as DailyChallenge;
  }
}
