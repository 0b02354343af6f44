import { writeSync } from "node:fs";
import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { SHORT_FRAME_BYTES } from "./short-frames.ts";
import type { Wire } from "./wire.ts";

const FINAL_BINARY_FRAME = 0x82;
const HEADER_BYTES = 2;

/** Shared by all sockets: the kernel has its copy before `writeSync` returns. */
const frame = Buffer.alloc(HEADER_BYTES + SHORT_FRAME_BYTES);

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
export class DirectWire implements Wire {
  /** The stream was clear, and nothing has been done to it since. It spares each tick a look at the stream. */
  #isUntouched = false;
  readonly #descriptor: number | null;
  readonly #traffic: { directBytes: number };
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  #closing = false;

  /** Node does not see what is written past it, so that is counted in `traffic`. */
  constructor(socket: WebSocket, stream: Duplex, traffic: { directBytes: number }) {
    this.#socket = socket;
    this.#stream = stream;
    this.#descriptor = descriptorOf(stream);
    this.#traffic = traffic;
    beforeEachChange(stream, () => {
      this.#isUntouched = false;
    });
  }

  get bufferedAmount(): number {
    return this.#isUntouched ? 0 : this.#stream.writableLength;
  }

  send(data: string | Uint8Array): void {
    const descriptor = this.#descriptor;
    if (typeof data !== "string" && data.length <= SHORT_FRAME_BYTES && descriptor !== null && this.#isClear)
      this.#write(descriptor, data);
    else this.#socket.send(data);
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

  /** Nothing waits that a frame would overtake, and the descriptor has not been given up for another to have. */
  get #isClear(): boolean {
    this.#isUntouched ||= this.#stream.writableLength === 0 && this.#stream.writable;
    return this.#isUntouched && !this.#closing;
  }

  #write(descriptor: number, data: Uint8Array): void {
    const length = HEADER_BYTES + data.length;
    frame[0] = FINAL_BINARY_FRAME;
    frame[1] = data.length;
    frame.set(data, HEADER_BYTES);
    let written = 0;
    try {
      written = writeSync(descriptor, frame, 0, length);
    } catch {
      // The kernel's buffer is full or the peer has gone, and the stream knows what to do about either.
    }
    this.#traffic.directBytes += written;
    if (written < length) this.#stream.write(Buffer.from(frame.subarray(written, length)));
  }
}
