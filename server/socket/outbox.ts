// What goes out on a socket: `Outbox` decides what a client gets, and a `Wire` carries it.
import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { Clock } from "../../shared/clock.ts";
import type { MessageOf } from "../../shared/protocol/client-messages.ts";
import { DELTA_FORMAT } from "../../shared/protocol/constants.ts";
import { withNotes } from "../../shared/protocol/deltas/encoder.ts";
import type { Notes } from "../../shared/protocol/deltas/format.ts";
import type { Scene } from "../../shared/protocol/scene.ts";
import type { ServerMessage } from "../../shared/protocol/server-messages.ts";
import { LIMITS } from "../limits.ts";
import type { EncodedTick } from "../rooms/match/tick-encoder.ts";
import type { AddressBudget, Workload } from "../workload/workload.ts";

/** The part of a WebSocket that the server uses, so that tests can put a simulated link in its place. */
export interface Wire {
  readonly bufferedAmount: number;
  send(data: string | Uint8Array): void;
  ping(): void;
  close(code: number, reason: string): void;
  terminate(): void;
}

// A WebSocket frame of up to 125 bytes has a header of two: its kind and its length (RFC 6455, section 5.2).
const FINAL_BINARY_FRAME = 0x82;
const LONGEST_SHORT_PAYLOAD = 125;

/** A room sends the same delta to its members one after another, so remembering the last frame is enough. */
let last: { payload: Uint8Array; frame: Buffer } | null = null;

function frameOf(payload: Uint8Array): Buffer {
  if (last?.payload === payload) return last.frame;
  const frame = Buffer.allocUnsafe(2 + payload.length);
  frame[0] = FINAL_BINARY_FRAME;
  frame[1] = payload.length;
  frame.set(payload, 2);
  last = { payload, frame };
  return frame;
}

/**
 * A ws socket that frames a tick's delta once for its whole room, where ws would frame it again for each member.
 * Without compression, ws writes each message to `stream` at once, so the two ways cannot overtake each other.
 */
export class SocketWire implements Wire {
  readonly #socket: WebSocket;
  readonly #stream: Duplex;

  constructor(socket: WebSocket, stream: Duplex) {
    this.#socket = socket;
    this.#stream = stream;
  }

  get bufferedAmount(): number {
    return this.#stream.writableLength;
  }

  send(data: string | Uint8Array): void {
    if (typeof data === "string" || data.length > LONGEST_SHORT_PAYLOAD) this.#socket.send(data);
    else if (this.#socket.readyState === this.#socket.OPEN) this.#stream.write(frameOf(data));
  }

  ping(): void {
    this.#socket.ping();
  }

  close(code: number, reason: string): void {
    this.#socket.close(code, reason);
  }

  terminate(): void {
    this.#socket.terminate();
  }
}

/** Sends one client its messages and ticks. A client that falls behind skips ticks, then gets a whole snapshot. */
export class Outbox {
  readonly #wire: Wire;
  readonly #clock: Clock;
  readonly #workload: Workload;
  readonly #budget: AddressBudget | null;
  #takesDeltas = false;
  #takesAcks = false;
  /** Whether the client's last probe named a tick from too long ago. */
  #reportsLag = false;
  #sentTick: number | null = null;
  /** The last tick sent in a fast-forward, in which even a good link is many ticks behind. */
  #fastTick = -Infinity;
  #ackedStamp: number | null = null;
  /** The probe whose answer waits to go out with the next delta. */
  #probe: { id: number; time: number } | null = null;

  constructor(wire: Wire, clock: Clock, workload: Workload, budget: AddressBudget | null) {
    this.#wire = wire;
    this.#clock = clock;
    this.#workload = workload;
    this.#budget = budget;
  }

  get sentTick(): number | null {
    return this.#sentTick;
  }

  /** A client that asks for deltas but cannot read the present format gets whole snapshots, with its acks. */
  chooseStream({ stream, deltaFormat = 0 }: MessageOf<"join">): void {
    this.#takesAcks = stream === "deltas";
    this.#takesDeltas = stream === "deltas" && deltaFormat >= DELTA_FORMAT;
  }

  send(data: string | Uint8Array): void {
    this.#workload.countSent(data.length);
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
    const sent = this.#sentTick ?? tick;
    this.#reportsLag = (sent - Math.max(tick, this.#fastTick)) * tickMs > LIMITS.lagMs;
    return sent >= tick && !this.#reportsLag;
  }

  answerProbe(id: number, tickIsComing: boolean): void {
    this.#flushProbe();
    this.#probe = { id, time: this.#clock.now() };
    if (!tickIsComing || !this.#takesDeltas) this.#flushProbe();
  }

  /** Sends the tick, unless the client has it already, is behind or answers no pings. */
  show(latest: EncodedTick, ackedStamp: number | null, isUnresponsive: boolean): void {
    const { scene } = latest;
    if (scene.tick === this.#sentTick) return;
    if (isUnresponsive || this.#reportsLag || this.#wire.bufferedAmount > LIMITS.skipAboveBytes) {
      this.#flushProbe();
      return;
    }

    const newAck = this.#takesAcks && ackedStamp !== this.#ackedStamp ? ackedStamp : null;
    if (this.#takesDeltas && this.#sentTick === scene.tick - 1) {
      const hasNotes = newAck !== null || this.#probe;
      this.send(hasNotes ? withNotes(this.#takeNotes(scene, newAck), latest.delta) : latest.delta);
    } else {
      this.#flushProbe();
      if (this.#budget?.snapshotBytes.take(this.#clock.now(), latest.json.length) === false) return;
      if (newAck !== null) this.sendMessage({ type: "ack", tick: newAck });
      this.send(latest.json);
    }
    this.#ackedStamp = ackedStamp;
    this.#sentTick = scene.tick;
    if (scene.fastTickMs !== undefined) this.#fastTick = scene.tick;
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
