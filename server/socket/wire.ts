import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";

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
