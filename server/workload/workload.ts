// Measures what each room and address really costs, and keeps the heaviest from spoiling the server for the rest.
// Work is counted in milliseconds of the rooms' thread. Bytes count as the time that a gigabit link needs for them.
import { type Cancel, type Clock, every } from "../../shared/clock.ts";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import { newId } from "../lib/secrets.ts";
import { TokenBucket } from "../lib/token-bucket.ts";
import { LIMITS } from "../limits.ts";

const BYTES_PER_MS = 125_000;
/** What is stored costs more than what is sent: it is copied to the store's thread, and synced to disk. */
const STORED_BYTES_PER_MS = 25_000;
/** The most that one piece of work counts as. If it took longer, the process was suspended in the middle of it. */
const LONGEST_WORK_MS = 1000;
/** What `withDeposit` holds. It is small enough for a class to reopen all of its rooms at once. */
const DEPOSIT_MS = 10;
const REVIEW_MS = 500;
/** How much of a room's load each review replaces. It takes about three seconds to follow a change. */
const SMOOTHING = 0.2;
/** Below this load a room counts as idle, and needs no more reviews. */
const IDLE_LOAD = 0.01;

/** What one address may still ask of the server. */
export class AddressBudget {
  /** Names the address as the payer of stored rows. */
  readonly id: string;
  /** The most load that the rooms which it hosts may have together. */
  readonly maxLoad: number;
  /** The load of those rooms, as of the last review plus the work since. */
  load = 0;
  /** The work that its messages cause. */
  readonly commands: TokenBucket;
  readonly slowCommands: TokenBucket;
  /** The work of saving and reopening its rooms. It is counted apart, so that it never gets a message refused. */
  readonly storage: TokenBucket;
  readonly snapshotBytes: TokenBucket;
  readonly refusals: TokenBucket;

  constructor(scale = 1, id = newId()) {
    this.id = id;
    this.maxLoad = LIMITS.loadPerAddress * scale;
    this.commands = new TokenBucket(LIMITS.commandWork, scale);
    this.slowCommands = new TokenBucket(LIMITS.slowCommandWork, scale);
    this.storage = new TokenBucket(LIMITS.storageWork, scale);
    this.snapshotBytes = new TokenBucket(LIMITS.snapshotBytes, scale);
    this.refusals = new TokenBucket(LIMITS.refusalsPerAddress, scale);
  }
}

/** A room, as far as the workload needs to know it. */
interface MeteredRoom {
  isTicking(): boolean;
  stopMatch(reason: Refusal): void;
}

/** One room's account. */
export class Meter {
  readonly room: MeteredRoom;
  /** The address that hosts the room; `null` where addresses have no limits. */
  payer: AddressBudget | null = null;
  #load = 0;

  constructor(room: MeteredRoom) {
    this.room = room;
  }

  /** The room's recent work, in milliseconds a second. */
  get load(): number {
    return this.#load;
  }

  /** Orders the ticks that are due. The address counts too, or many new rooms would all go ahead of one old one. */
  get weight(): number {
    return this.#load + (this.payer?.load ?? 0);
  }

  /** Returns the load that this work has added. */
  add(workMs: number): number {
    const load = (SMOOTHING * workMs * 1000) / REVIEW_MS;
    this.#load += load;
    if (this.payer) this.payer.load += load;
    return load;
  }

  /** Begins the next period, and forgets a little of the past. */
  roll(): void {
    this.#load *= 1 - SMOOTHING;
  }
}

const totalLoad = (meters: readonly Meter[]): number => meters.reduce((sum, { load }) => sum + load, 0);

/** Whether ordinary rooms use up `maxLoad`. A heavy room keeps nobody out, because it is the one that would be stopped. */
function isFull(meters: readonly Meter[], maxLoad: number): boolean {
  return totalLoad(meters.filter(({ load }) => load < maxLoad / 10)) > 0.9 * maxLoad;
}

/** Stops the heaviest matches until the rest fit in `maxLoad`. */
function shed(meters: readonly Meter[], maxLoad: number, reason: () => Refusal): void {
  const running = meters.filter(({ room }) => room.isTicking());
  let excess = totalLoad(running) - maxLoad;
  if (excess <= 0) return;
  for (const { room, load } of running.sort((a, b) => b.load - a.load)) {
    if (excess <= 0) return;
    excess -= load;
    room.stopMatch(reason());
  }
}

const OVER_SHARE = msg(
  "This match was stopped: the games from your network asked too much of the server. Choose a smaller board, a slower speed or fewer computer snakes.",
);
const OVERLOADED = msg(
  "This match was stopped: the server is overloaded, and it was the heaviest. Choose a smaller board, a slower speed or fewer computer snakes.",
);

export class Workload {
  readonly #clock: Clock;
  /** The rooms that have done any work lately. */
  readonly #meters = new Set<Meter>();
  /** All bytes sent so far, converted to milliseconds of work. */
  #bytesMs = 0;
  /** The load of all rooms, as of the last review plus the work since. */
  #load = 0;
  #cancelReviews: Cancel | null = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  countSent(bytes: number): void {
    this.#bytesMs += bytes / BYTES_PER_MS;
  }

  /** A save is charged by its size, so a busy computer makes it no dearer. The address pays too if someone asked for it. */
  chargeSave(meter: Meter, bytes: number, wasAskedFor: boolean): void {
    const workMs = Math.min(bytes / STORED_BYTES_PER_MS, LONGEST_WORK_MS);
    if (this.#meters.has(meter)) this.#load += meter.add(workMs);
    if (wasAskedFor) meter.payer?.storage.charge(workMs);
  }

  /** Runs `reopen`, and charges it to the address that asked for the room. */
  chargeReopening<T>(budget: AddressBudget | null, reopen: () => T): T {
    const before = this.#reading();
    try {
      return reopen();
    } finally {
      budget?.storage.charge(this.#workSince(before));
    }
  }

  /** Runs `work`, and charges it to a room. */
  chargeRoom<T>(meter: Meter, work: () => T): T {
    this.#meters.add(meter);
    this.#cancelReviews ??= every(this.#clock, REVIEW_MS, () => this.#review());
    const before = this.#reading();
    try {
      return work();
    } finally {
      this.#load += meter.add(this.#workSince(before));
    }
  }

  /** Runs `work`, and charges it to the address that asked for it. */
  chargeAddress<T>(budget: AddressBudget | null, work: () => T): T {
    const before = this.#reading();
    try {
      return work();
    } finally {
      const workMs = this.#workSince(before);
      budget?.commands.charge(workMs);
      const { fromMs, mostMs } = LIMITS.slowCommandWork;
      if (workMs > fromMs) budget?.slowCommands.charge(Math.min(workMs, mostMs));
    }
  }

  /** Holds some of an address's credit while it waits to cause work, so that asking for much at once gains it nothing. */
  async withDeposit<T>(budget: AddressBudget | null, wait: () => Promise<T>): Promise<T> {
    budget?.storage.charge(DEPOSIT_MS);
    return wait().finally(() => budget?.storage.charge(-DEPOSIT_MS));
  }

  /** Whether the saving and reopening of an address's rooms have stayed within their share. */
  hasStorageCredit(budget: AddressBudget | null): boolean {
    return !budget || budget.storage.take(this.#clock.now(), 0);
  }

  /** Whether an address's commands have stayed within their share. */
  hasCredit(budget: AddressBudget | null): boolean {
    const now = this.#clock.now();
    return !budget || (budget.commands.take(now, 0) && budget.slowCommands.take(now, 0));
  }

  requireCredit(budget: AddressBudget | null): void {
    if (!this.hasCredit(budget))
      throw new Refusal("too-fast", msg("Your network is setting up games too fast. Wait a moment."));
  }

  /** Whether a room may do work that could wait, without bringing any match near to being stopped. */
  hasSpare({ payer }: Meter): boolean {
    const { loadShare } = LIMITS.fastForward;
    return this.#load < loadShare * LIMITS.load && (!payer || payer.load < loadShare * payer.maxLoad);
  }

  /** Why this address cannot start another match now, if it cannot. */
  objection(budget: AddressBudget | null): Refusal | null {
    const meters = [...this.#meters];
    const own = meters.filter(({ payer }) => payer === budget);
    if (budget && isFull(own, budget.maxLoad))
      return new Refusal(
        "too-much-work",
        msg("The games started from your network are as much as it may ask of this server. Stop one first."),
      );
    if (isFull(meters, LIMITS.load))
      return new Refusal(
        "server-full",
        msg("This server is as busy as it can be. Try again in a few minutes."),
      );
    return null;
  }

  /** Call when a room has closed. */
  forget(meter: Meter): void {
    this.#meters.delete(meter);
    if (this.#meters.size > 0) return;
    this.#cancelReviews?.();
    this.#cancelReviews = null;
  }

  #reading(): number {
    return this.#clock.now() + this.#bytesMs;
  }

  #workSince(reading: number): number {
    return Math.min(this.#reading() - reading, LONGEST_WORK_MS);
  }

  #review(): void {
    const meters = [...this.#meters];
    const byPayer = new Map<AddressBudget, Meter[]>();
    for (const meter of meters) {
      if (!meter.payer) continue;
      if (!byPayer.get(meter.payer)?.push(meter)) byPayer.set(meter.payer, [meter]);
    }
    for (const [payer, own] of byPayer)
      shed(own, payer.maxLoad, () => new Refusal("too-much-work", OVER_SHARE));
    shed(meters, LIMITS.load, () => new Refusal("server-full", OVERLOADED));
    for (const meter of meters) {
      meter.roll();
      if (meter.load < IDLE_LOAD && !meter.room.isTicking()) this.forget(meter);
    }
    for (const [payer, own] of byPayer) payer.load = totalLoad(own);
    this.#load = totalLoad(meters);
  }
}
