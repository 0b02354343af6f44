import type { Clock } from "../../shared/clock.ts";
import { withNotes } from "../../shared/protocol/deltas/encoder.ts";
import type { Notes } from "../../shared/protocol/deltas/format.ts";
import type { ServerMessage } from "../../shared/protocol/server-messages.ts";
import type { Scene } from "../../shared/protocol/snapshot.ts";
import type { Feed } from "../rooms/feed.ts";
import { LIMITS } from "../rooms/limits.ts";
import type { Account } from "../rooms/workload.ts";
import type { Wire } from "./wire.ts";

/** What goes out on one socket. A client that falls behind skips ticks, then gets a whole snapshot. */
export class Outbox {
  wantsDeltas = false;
  /** A ping has gone unanswered for too long. */
  isUnresponsive = false;
  #reportsLag = false;
  #sentTick: number | null = null;
  #ackedStamp: number | null = null;
  /** Only the latest waits for a frame. */
  #probe: { id: number; time: number } | null = null;
  readonly #wire: Wire;
  readonly #clock: Clock;
  readonly #account: Account | null;

  constructor(wire: Wire, clock: Clock, account: Account | null) {
    this.#account = account;
    this.#wire = wire;
    this.#clock = clock;
  }

  send(data: string | Uint8Array): void {
    if (this.#wire.bufferedAmount > LIMITS.dropAboveBytes) this.#wire.terminate();
    else this.#wire.send(data);
  }

  sendMessage(message: ServerMessage): void {
    this.send(JSON.stringify(message));
  }

  /** The next tick goes out whole. */
  resync(): void {
    this.#sentTick = null;
  }

  /** The kernel hides megabytes from `bufferedAmount`, so the client's own word is the earlier sign. */
  noteReceived(tick: number, tickMs: number): "current" | "doubtful" {
    const behind = (this.#sentTick ?? tick) - tick;
    this.#reportsLag = behind * tickMs > LIMITS.lagMs;
    return behind < 0 || this.#reportsLag ? "doubtful" : "current";
  }

  answerProbe(id: number, frameComing: boolean): void {
    this.#flushProbe();
    this.#probe = { id, time: this.#clock.now() };
    if (!frameComing || !this.wantsDeltas) this.#flushProbe();
  }

  /** Sends the feed's tick, unless the client has it already or is behind. */
  show(feed: Feed, ackedStamp: number | null): void {
    const { tick } = feed.scene;
    if (tick === this.#sentTick) return;
    if (this.isUnresponsive || this.#reportsLag || this.#wire.bufferedAmount > LIMITS.skipAboveBytes) {
      this.#flushProbe();
      return;
    }

    const newAck = this.wantsDeltas && ackedStamp !== this.#ackedStamp ? ackedStamp : null;
    if (this.wantsDeltas && this.#sentTick === tick - 1) {
      this.send(
        newAck === null && !this.#probe
          ? feed.delta
          : withNotes(this.#takeNotes(feed.scene, newAck), feed.delta),
      );
    } else {
      this.#flushProbe();
      if (this.#account?.canAffordSnapshot(feed.json.length, this.#clock.now()) === false) return;
      if (newAck !== null) this.sendMessage({ type: "ack", tick: newAck });
      this.send(feed.json);
    }
    this.#ackedStamp = ackedStamp;
    this.#sentTick = tick;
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
