import type { Clock } from "../../shared/clock.ts";
import { withNotes } from "../../shared/protocol/deltas/encoder.ts";
import type { Notes } from "../../shared/protocol/deltas/format.ts";
import type { ServerMessage } from "../../shared/protocol/server-messages.ts";
import type { Scene } from "../../shared/protocol/snapshot.ts";
import { LIMITS } from "../limits.ts";
import type { EncodedTick } from "../rooms/match/tick-encoder.ts";
import type { AddressBudget } from "../workload/workload.ts";
import type { Wire } from "./wire.ts";

/** What goes out on one socket. A client that falls behind skips ticks, then gets a whole snapshot. */
export class Outbox {
  readonly #wire: Wire;
  readonly #clock: Clock;
  readonly #budget: AddressBudget | null;
  #deltaFormat: number | null = null;
  /** Whether a ping has gone unanswered for too long. */
  #isUnresponsive = false;
  /** Whether the client's last probe named a tick from too long ago. */
  #reportsLag = false;
  #sentTick: number | null = null;
  #ackedStamp: number | null = null;
  /** The probe whose answer waits to go out with the next delta. */
  #probe: { id: number; time: number } | null = null;

  constructor(wire: Wire, clock: Clock, budget: AddressBudget | null) {
    this.#wire = wire;
    this.#clock = clock;
    this.#budget = budget;
  }

  get deltaFormat(): number | null {
    return this.#deltaFormat;
  }

  /** `null` for whole snapshots. */
  chooseStream(deltaFormat: number | null): void {
    this.#deltaFormat = deltaFormat;
  }

  setUnresponsive(isUnresponsive: boolean): void {
    this.#isUnresponsive = isUnresponsive;
  }

  send(data: string | Uint8Array): void {
    if (this.#wire.bufferedAmount > LIMITS.dropAboveBytes) this.#wire.terminate();
    else this.#wire.send(data);
  }

  sendMessage(message: ServerMessage): void {
    this.send(JSON.stringify(message));
  }

  /** Makes the next tick go out as a whole snapshot. */
  resync(): void {
    this.#sentTick = null;
  }

  /**
   * Takes the latest tick that the client says it has, and returns whether that is recent. It shows lag much sooner
   * than `bufferedAmount`, which does not count the megabytes that the kernel holds.
   */
  noteReceived(tick: number, tickMs: number): boolean {
    const behind = (this.#sentTick ?? tick) - tick;
    this.#reportsLag = behind * tickMs > LIMITS.lagMs;
    return behind >= 0 && !this.#reportsLag;
  }

  answerProbe(id: number, tickIsComing: boolean): void {
    this.#flushProbe();
    this.#probe = { id, time: this.#clock.now() };
    if (!tickIsComing || this.#deltaFormat === null) this.#flushProbe();
  }

  /** Sends the tick, unless the client has it already or is behind. */
  show(latest: EncodedTick, ackedStamp: number | null): void {
    const { scene } = latest;
    if (scene.tick === this.#sentTick) return;
    if (this.#isUnresponsive || this.#reportsLag || this.#wire.bufferedAmount > LIMITS.skipAboveBytes) {
      this.#flushProbe();
      return;
    }

    const wantsDeltas = this.#deltaFormat !== null;
    const newAck = wantsDeltas && ackedStamp !== this.#ackedStamp ? ackedStamp : null;
    if (wantsDeltas && this.#sentTick === scene.tick - 1) {
      const hasNotes = newAck !== null || this.#probe;
      this.send(hasNotes ? withNotes(this.#takeNotes(scene, newAck), latest.delta) : latest.delta);
    } else {
      this.#flushProbe();
      if (this.#budget?.canAffordSnapshot(latest.json.length, this.#clock.now()) === false) return;
      if (newAck !== null) this.sendMessage({ type: "ack", tick: newAck });
      this.send(latest.json);
    }
    this.#ackedStamp = ackedStamp;
    this.#sentTick = scene.tick;
  }

  #takeNotes({ tick, time }: Scene, newAck: number | null): Notes {
    const probe = this.#probe;
    this.#probe = null;
    return {
      // Capped, because a stamp is whatever the client said it was.
      ackAge: newAck === null ? undefined : Math.max(tick - newAck, -(2 ** 31)),
      pong: probe ? { id: probe.id, heldMs: Math.round(time - probe.time) } : undefined,
    };
  }

  #flushProbe(): void {
    if (this.#probe)
      this.sendMessage({ type: "pong", ...this.#probe, heldMs: this.#clock.now() - this.#probe.time });
    this.#probe = null;
  }
}
