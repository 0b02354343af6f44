import { LRUCache } from "lru-cache";
import type { Piscina } from "piscina";
import type { DailyInfo, Medals } from "../../../shared/features/daily/daily.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { msg } from "../../../shared/words.ts";
import { builtFile, openPool } from "../../lib/system.ts";
import { addDays, dayOf } from "../../lib/time.ts";
import type { RoomServices } from "../../rooms/interfaces.ts";
import type { Change, Setup } from "../../rooms/setup.ts";
import type { StoreClient } from "../../store/queries.ts";
import { courseOf, DAILY_LIMITS, DAILY_PRESET } from "./course.ts";

type Services = Pick<RoomServices, "wallTime" | "log">;

const unavailable = (): Refusal =>
  new Refusal(
    "unavailable",
    msg("The server cannot work out that day’s medals just now. Try again in a moment."),
  );

/** The daily challenge as routes and rooms see it: which days can be played, and each one's course and medals. */
export class Daily {
  readonly #store: StoreClient;
  readonly #services: Services;
  /** Those who ask for a day together share one answer. A failure is not kept. */
  readonly #medals = new LRUCache<string, Medals>({
    max: DAILY_LIMITS.days + 1,
    ignoreFetchAbort: true,
    fetchMethod: (day) => this.#loadMedals(day),
  });
  #thread: Promise<Piscina<Settings, Medals>> | null = null;
  #waiting = 0;
  #closed = false;

  constructor(store: StoreClient, services: Services) {
    this.#store = store;
    this.#services = services;
  }

  get today(): string {
    return dayOf(this.#services.wallTime());
  }

  /** The day that was asked for, or else today. Throws a `Refusal` unless it can be played. */
  requireDay(day = this.today): string {
    const { today } = this;
    if (day > today)
      throw new Refusal("day-not-found", msg("That day has not begun. By UTC, it is {today}."), { today });
    if (day < addDays(today, -DAILY_LIMITS.days))
      throw new Refusal("day-not-found", msg("A course can be played for {days} days."), {
        days: DAILY_LIMITS.days,
      });
    return day;
  }

  async describe(day: string): Promise<DailyInfo> {
    return { ...courseOf(day), medals: await this.#medals.forceFetch(day), today: this.today };
  }

  /** The setup of a new room, for today or for a date. */
  roomFor(day: true | string, asked: Change): Change {
    if (asked.preset ?? asked.settings)
      throw new Refusal(
        "bad-request",
        "The daily challenge has its own game, so it takes no preset or settings.",
      );
    const { today } = this;
    const game = day === true ? this.gameOf(today) : this.gameOf(this.requireDay(day), day < today);
    return { ...asked, ...game };
  }

  /** What a room plays on a day. That day's medals are set going too, so that its scores can earn them. */
  gameOf(day: string, late = false): Pick<Setup, "preset" | "settings" | "challenge"> {
    // Play does not wait for the medals, and the next to ask for them tries again.
    this.#medals.fetch(day).catch(() => {});
    const challenge = { kind: "daily", day, late } as const;
    return { preset: DAILY_PRESET, settings: courseOf(day).settings, challenge };
  }

  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#thread)?.destroy();
  }

  async #loadMedals(day: string): Promise<Medals> {
    const stored = await this.#store.query("readMedals", day);
    if (stored) return stored;
    const medals = await this.#workOut(courseOf(day).settings);
    return this.#store.query("addMedals", day, medals);
  }

  async #workOut(settings: Settings): Promise<Medals> {
    if (this.#closed || this.#waiting >= DAILY_LIMITS.waitingMedals) throw unavailable();
    this.#thread ??= openPool<Settings, Medals>({
      filename: builtFile("features/daily/medals"),
      name: "medalsFor",
      minThreads: 0,
      maxThreads: 1,
    }).then((pool) =>
      pool.on("error", (err) => this.#services.log.error({ err }, "the medals' thread failed")),
    );
    this.#waiting++;
    try {
      return await (await this.#thread).run(settings);
    } catch (error) {
      // Stopping the server ends the thread, which is no fault.
      throw this.#closed ? unavailable() : error;
    } finally {
      this.#waiting--;
    }
  }
}
