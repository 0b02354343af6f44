import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { FrameBatch, Outlet } from "./frame-batch.ts";
import { SHORT_FRAME_BYTES } from "./short-frames.ts";
import type { Wire } from "./wire.ts";

/** Node does not publish a socket's descriptor, and on Windows has none to give. */
function descriptorOf(stream: Duplex): number | null {
  const fd = (stream as { _handle?: { fd?: unknown } })._handle?.fd;
  return typeof fd === "number" && fd >= 0 ? fd : null;
}

/** Only these fill a stream or close its descriptor, and its events tell of that too late. */
function beforeEachChange(stream: Duplex, notify: () => void): void {
  for (const name of ["write", "end", "destroy"] as const) {
    const method = stream[name];
    stream[name] = (...args: unknown[]) => {
      notify();
      return Reflect.apply(method, stream, args);
    };
  }
}

/**
 * A ws socket whose short binary frames, a tick's deltas, go straight to the kernel. The way through ws and Node's
 * streams costs more than the whole game does. Anything else, and whatever the kernel does not take, goes that way.
 */
export class DirectWire implements Wire, Outlet {
  /** The stream was clear, and nothing has been done to it since. It spares each tick a look at the stream. */
  #isUntouched = false;
  #closing = false;
  readonly #descriptor: number | null;
  readonly #batch: FrameBatch;
  readonly #socket: WebSocket;
  readonly #stream: Duplex;

  constructor(socket: WebSocket, stream: Duplex, batch: FrameBatch) {
    this.#socket = socket;
    this.#stream = stream;
    this.#descriptor = descriptorOf(stream);
    this.#batch = batch;
    beforeEachChange(stream, () => {
      batch.flush();
      this.#isUntouched = false;
    });
  }

  get bufferedAmount(): number {
    return this.#isUntouched ? 0 : this.#stream.writableLength;
  }

  get clearDescriptor(): number | null {
    this.#isUntouched ||= this.#stream.writableLength === 0 && this.#stream.writable;
    return this.#isUntouched ? this.#descriptor : null;
  }

  send(data: string | Uint8Array): void {
    const isShort = typeof data !== "string" && data.length <= SHORT_FRAME_BYTES;
    if (isShort && !this.#closing && this.clearDescriptor !== null) this.#batch.add(this, data);
    else this.#socket.send(data);
  }

  queue(bytes: Buffer): void {
    this.#stream.write(bytes);
  }

  ping(): void {
    this.#socket.ping();
  }

  close(code: number, reason: string): void {
    this.#closing = true;
    this.#socket.close(code, reason);
  }

  terminate(): void {
    this.#socket.terminate();
  }
}
