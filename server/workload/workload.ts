// Work is counted in estimated milliseconds of the rooms' thread, on a core like the one in docs/performance.md.
import { LEVEL_STYLES } from "../../shared/bots/model/styles.ts";
import type { Cancel } from "../../shared/clock.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { TokenBucket } from "../lib/token-bucket.ts";
import { LIMITS } from "../limits.ts";
import type { Scheduler } from "./scheduler.ts";

const TICK_MS = { base: 0.02, snake: 0.01, piece: 0.0002, boardCell: 0.00001, bot: 0.06 };
/** Searches run in other threads and give way under load, so only a twenty-fifth of their time counts. */
const SEARCH_MS_PER_WORK = 1 / 30_000 / 25;
const SET_UP_MS = { base: 0.2, boardCell: 0.0003 };
const SNAPSHOT_MS_PER_BYTE = 0.000_002;

/** The work in one second of a match with these settings, with every seat taken. */
export function workOf(settings: Settings): number {
  const { width, height, maxPlayers, startLength, foodCount, bots, botLevel, characters, tickMs } = settings;
  const levels = Array.from({ length: bots }, (_, index) => characters[index]?.level ?? botLevel);
  const searching = levels.map((level) => LEVEL_STYLES[level === "adaptive" ? "hard" : level].work);
  const perTick =
    TICK_MS.base +
    TICK_MS.snake * maxPlayers +
    TICK_MS.piece * (maxPlayers * startLength + foodCount) +
    TICK_MS.boardCell * width * height +
    TICK_MS.bot * bots +
    SEARCH_MS_PER_WORK * searching.reduce((sum, work) => sum + work, 0);
  return (perTick * 1000) / tickMs;
}

/** How much work one address may still ask of the server. */
export class AddressBudget {
  /** The work of the running matches that this address started. */
  matchWork = 0;
  readonly maxMatchWork: number;
  readonly refusals: TokenBucket;
  readonly #setUps: TokenBucket;
  readonly #snapshots: TokenBucket;

  constructor(scale = 1) {
    this.maxMatchWork = LIMITS.matchWorkPerAddress * scale;
    this.refusals = new TokenBucket(LIMITS.refusalsPerAddress, scale);
    this.#setUps = new TokenBucket(LIMITS.setUpWork, scale);
    this.#snapshots = new TokenBucket(LIMITS.snapshotWork, scale);
  }

  /** Laying out a large board costs as much as hundreds of other messages. */
  payForSetUp(cells: number, now: number): void {
    if (this.#setUps.take(now, SET_UP_MS.base + SET_UP_MS.boardCell * cells)) return;
    throw new Refusal("too-fast", "Your network is setting up boards too fast. Wait a moment.");
  }

  canAffordSnapshot(bytes: number, now: number): boolean {
    return this.#snapshots.take(now, SNAPSHOT_MS_PER_BYTE * bytes);
  }
}

/** Turns down a new match that would make the running ones late. */
export class Workload {
  readonly #scheduler: Scheduler;
  #matchWork = 0;

  constructor(scheduler: Scheduler) {
    this.#scheduler = scheduler;
  }

  /** Why such a match could not start now, if it could not. `null` is an address without limits. */
  objection(settings: Settings, budget: AddressBudget | null): Refusal | null {
    const work = workOf(settings);
    if (budget && budget.matchWork + work > budget.maxMatchWork) {
      return new Refusal(
        "too-much-work",
        "The games started from your network are as much as it may ask of this server. " +
          "Stop one, or choose a smaller board, a slower speed or fewer computer snakes.",
      );
    }
    // The estimate catches a burst of matches before they run. The measured share catches a slow machine.
    if (this.#matchWork + work > LIMITS.matchWork || this.#scheduler.busyShare > LIMITS.busyShare)
      return new Refusal("server-full", "This server is as busy as it can be. Try again in a few minutes.");
    return null;
  }

  /** Counts a match as running until the returned function is called. */
  reserve(settings: Settings, budget: AddressBudget | null): Cancel {
    let work = workOf(settings);
    const count = (change: number): void => {
      this.#matchWork += change;
      if (budget) budget.matchWork += change;
    };
    count(work);
    return () => {
      count(-work);
      work = 0;
    };
  }
}
