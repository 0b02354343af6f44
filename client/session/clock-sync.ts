import { DelayEstimate, median } from "./delay-estimate.ts";

/** For the delays that the samples happened to miss. */
const SAFETY_MS = 10;
const PROBE_WINDOW = 16;
const FRAME_WINDOW = 40;
const PING_WINDOW = 5;
/** One byte on the wire. */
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
