import type { Cancel, Clock } from "../../shared/clock.ts";
import { LIMITS } from "../limits.ts";

/** Runs one tick that was due at `dueAt`, and returns the time to the next, or `null` to stop. */
export type Tick = (dueAt: number) => number | null;

interface Entry {
  dueAt: number;
  tick: Tick;
  meter: { readonly weight: number };
}

/** Input goes ahead of a tick that is less overdue than this, because it may be a turn for that tick. */
const OVERDUE_MS = 4;
/** Ticks are grouped into slots of this length, so that several rooms share one wake-up. */
const SLOT_MS = 5;
/** After this long in ticks, sockets and requests get their turn. */
const ROUND_MS = 10;
/** Each new room's ticks are offset by this fraction from the last one's, which spreads any number of rooms evenly. */
const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

/**
 * One timer for every room. A tick is timed from when the last was due, not when it ran, so nothing drifts. Of the ticks
 * that are due, the lightest room's goes first, so an overload slows only the heaviest rooms.
 */
export class Scheduler {
  readonly #clock: Clock;
  readonly #onTick: (latenessMs: number) => void;
  /** Soonest first. At most one entry a room. */
  readonly #entries: Entry[] = [];
  #cancelTimer: Cancel | null = null;
  #phase = 0;
  /** After a round of ticks, input goes first for as long as the round took. Otherwise an overload would starve it. */
  #inputUntil = 0;

  constructor(clock: Clock, onTick: (latenessMs: number) => void = () => {}) {
    this.#clock = clock;
    this.#onTick = onTick;
  }

  /** The first tick comes within `tickMs`, placed so that rooms do not all tick at one instant. */
  start(tick: Tick, tickMs: number, meter: Entry["meter"] = { weight: 0 }): void {
    const now = this.#clock.now();
    this.#phase = (this.#phase + GOLDEN_STEP) % 1;
    const offsetMs = SLOT_MS * Math.floor((tickMs * this.#phase) / SLOT_MS);
    const sincePhase = (now + tickMs - offsetMs) % tickMs;
    this.#insert({ dueAt: now - sincePhase + tickMs, tick, meter });
    this.#arm();
  }

  stop(tick: Tick): void {
    const index = this.#entries.findIndex((entry) => entry.tick === tick);
    if (index >= 0) this.#entries.splice(index, 1);
    this.#arm();
  }

  /** Runs the ticks that are overdue. Call it before handling input: Node reads every ready socket before it runs a timer. */
  readonly runOverdue = (): void => {
    const now = this.#clock.now();
    if (now >= this.#inputUntil && now - (this.#entries[0]?.dueAt ?? now) > OVERDUE_MS) this.#runDue();
  };

  #insert(entry: Entry): void {
    // The usual case: among rooms of one speed, the one that has just ticked is the last to tick again.
    if ((this.#entries.at(-1)?.dueAt ?? -Infinity) <= entry.dueAt) {
      this.#entries.push(entry);
      return;
    }
    let low = 0;
    let high = this.#entries.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#entries[middle] as Entry).dueAt <= entry.dueAt) low = middle + 1;
      else high = middle;
    }
    this.#entries.splice(low, 0, entry);
  }

  #arm(): void {
    this.#cancelTimer?.();
    const next = this.#entries[0];
    this.#cancelTimer = next ? this.#clock.after(next.dueAt - this.#clock.now(), () => this.#runDue()) : null;
  }

  #runDue(): void {
    const now = this.#clock.now();
    let reached = now;
    while (reached - now < ROUND_MS) {
      const entry = this.#takeLightestDueBy(now);
      if (!entry) break;
      this.#onTick(reached - entry.dueAt);
      // After a stall, go on from now. Catching up would kill snakes before anyone saw them move.
      if (now - entry.dueAt > LIMITS.stallMs) entry.dueAt = now;
      const nextMs = entry.tick(entry.dueAt);
      reached = this.#clock.now();
      if (nextMs === null) continue;
      entry.dueAt += nextMs;
      this.#insert(entry);
    }
    this.#inputUntil = reached + Math.min(reached - now, ROUND_MS);
    this.#arm();
  }

  #takeLightestDueBy(now: number): Entry | undefined {
    const entries = this.#entries;
    let lightest = -1;
    let least = Infinity;
    for (let index = 0; (entries[index]?.dueAt ?? Infinity) <= now; index++) {
      const { weight } = (entries[index] as Entry).meter;
      if (weight < least) [lightest, least] = [index, weight];
    }
    return lightest < 0 ? undefined : entries.splice(lightest, 1)[0];
  }
}
