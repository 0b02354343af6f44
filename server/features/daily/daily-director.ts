import type { Cancel } from "../../../shared/clock.ts";
import { MAX_RANKED_PAUSES } from "../../../shared/rules/ranking.ts";
import { DAY_MS } from "../../lib/time.ts";
import { ChallengeDirector } from "../../rooms/directors.ts";
import type { OpenRoom } from "../../rooms/interfaces.ts";
import { type Terms, UNRANKED } from "../../rooms/match/spec.ts";
import type { Setup } from "../../rooms/setup.ts";
import { DAILY_LIMITS, rankedDayOf } from "./course.ts";
import type { Daily } from "./daily.ts";

/** Keeps a daily room on today's course. An attempt that is under way at midnight stays with its own day. */
export class DailyDirector extends ChallengeDirector {
  readonly #daily: Pick<Daily, "gameOf" | "today">;
  #cancelTimer: Cancel | null = null;

  constructor(daily: Pick<Daily, "gameOf" | "today">) {
    super();
    this.#daily = daily;
  }

  terms(setup: Setup): Terms {
    return rankedDayOf(setup) ? { ranked: true, board: null, pausesAllowed: MAX_RANKED_PAUSES } : UNRANKED;
  }

  nextGame(setup: Setup): Partial<Setup> {
    const day = rankedDayOf(setup);
    const { today } = this.#daily;
    return day && day !== today ? this.#daily.gameOf(today) : {};
  }

  /** An attempt can wait for its first key without end. So that a day's board closes, one left over is replaced. */
  override review(room: OpenRoom): void {
    super.review(room);
    const { clock, wallTime } = room.services;
    const day = rankedDayOf(room.setup);
    this.stop();
    if (!day || !room.inMatch) return;
    const leftMs = Date.parse(day) + DAY_MS + DAILY_LIMITS.overtimeMs - wallTime();
    if (leftMs > 0) {
      this.#cancelTimer = clock.after(leftMs, () => room.update(() => {}));
      return;
    }
    this.dealAgain(room);
    this.review(room);
  }

  stop(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = null;
  }
}
