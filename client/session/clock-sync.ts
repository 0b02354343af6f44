// This machine's clock, and how it relates to the server's.
import type { Clock } from "../../shared/clock.ts";

/** The real time, in a page or in Node. */
export const realClock: Clock = {
  now: () => performance.now(),
  after(delayMs, run) {
    const timer = setTimeout(run, delayMs);
    return () => clearTimeout(timer);
  },
};

/** A delay this far above the median is a stall, and is ignored. Allowing for stalls would add their lag all the time. */
const STALL_MS = 120;
/** An estimate that is wrong by more than this jumps to the right value instead of easing to it. */
const JUMP_MS = 250;
/** How fast the estimate may rise and fall, in milliseconds for each millisecond that passes. */
const RISE_RATE = 0.25;
const FALL_RATE = 0.02;

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
}

/**
 * The worst recent delay in one direction, plus the unknown difference between the two clocks.
 * It grows fast and shrinks slowly, and never so abruptly that motion jerks.
 */
class DelayEstimate {
  readonly #window: number;
  #samples: number[] = [];
  #target = 0;
  #value: number | null = null;
  #readAt = 0;

  constructor(window: number) {
    this.#window = window;
  }

  add(sample: number, now: number): void {
    const before = this.read(now);
    this.#samples = [...this.#samples.slice(1 - this.#window), sample];
    const limit = median(this.#samples) + STALL_MS;
    this.#target = Math.max(...this.#samples.filter((each) => each <= limit));
    if (before === null || Math.abs(before - this.#target) > JUMP_MS) this.#value = this.#target;
  }

  read(now: number): number | null {
    const elapsed = Math.max(0, now - this.#readAt);
    this.#readAt += elapsed;
    if (this.#value === null) return null;
    this.#value += Math.max(-FALL_RATE * elapsed, Math.min(RISE_RATE * elapsed, this.#target - this.#value));
    return this.#value;
  }
}

/** A margin on each estimate, for the delays that the samples happened to miss. */
const SAFETY_MS = 10;
const PROBE_WINDOW = 16;
const FRAME_WINDOW = 40;
const PING_WINDOW = 5;
/** Probe ids wrap round at this, so that one takes a single byte in a frame. */
const PROBE_IDS = 128;

/** Relates this machine's clock to the server's, without supposing that the two directions are equally slow. */
export class ClockSync {
  readonly #up = new DelayEstimate(PROBE_WINDOW);
  readonly #down = new DelayEstimate(FRAME_WINDOW);
  readonly #sentAt = new Map<number, number>();
  #roundTrips: number[] = [];
  probesSent = 0;

  get pingMs(): number | null {
    return this.#roundTrips.length > 0 ? Math.max(0, Math.round(median(this.#roundTrips))) : null;
  }

  /** Returns the id for a probe that leaves now. */
  probe(now: number): number {
    const id = this.probesSent++ % PROBE_IDS;
    this.#sentAt.set(id, now);
    return id;
  }

  /** `time` is when the probe reached the server, which kept the answer for `heldMs`. */
  pong({ id, time, heldMs }: { id: number; time: number; heldMs: number }, now: number): void {
    const sentAt = this.#sentAt.get(id);
    if (sentAt === undefined) return;
    this.#up.add(time - sentAt, now);
    this.#roundTrips = [...this.#roundTrips.slice(1 - PING_WINDOW), now - sentAt - heldMs];
  }

  tickArrived(tickTime: number, now: number): void {
    this.#down.add(now - tickTime, now);
  }

  /** The server's time up to which every tick has arrived; infinite until known. Rivals are drawn at this time. */
  confirmedTime(now: number): number {
    return now - (this.#down.read(now) ?? -Infinity) - SAFETY_MS;
  }

  /** The server's time by which a turn sent now will have arrived. The player's snake is drawn at this time. */
  aimTime(now: number): number {
    const up = this.#up.read(now);
    if (up !== null) return now + up + SAFETY_MS;
    // Before the first answer, the best guess is the latest tick itself.
    return now - (this.#down.read(now) ?? now);
  }
}
