// A WebSocket client that does as little as it can, so that the generator outlasts the server.
import { randomBytes } from "node:crypto";
import { connect, type Socket } from "node:net";

const FINAL = 0x80;
const MASKED = 0x80;
const OPCODES = { text: 1, binary: 2, close: 8, ping: 9, pong: 10 };
const LONGEST_SHORT_PAYLOAD = 125;
/** Not zeros, which would let the server skip the unmasking. */
const MASK = [0x5a, 0xc3, 0x17, 0x8e];
const END_OF_HEADERS = "\r\n\r\n";
/** Every socket reads into this, so a payload is valid only during its call. */
const READ_BUFFER = Buffer.alloc(64 * 1024);

/** Totals over all sockets. */
export const traffic = { payloadBytes: 0, framedBytes: 0, messagesIn: 0, messagesOut: 0 };

export type Receive = (payload: Buffer, isBinary: boolean) => void;

/** Any fault throws, and so ends the generator: a run that lost a player measures nothing. */
export class Wire {
  readonly opened: Promise<void>;
  readonly #socket: Socket;
  readonly #receive: Receive;
  #onOpen: (() => void) | null = null;
  #unread: Buffer | null = null;

  constructor(url: URL, receive: Receive) {
    this.#receive = receive;
    this.opened = new Promise((resolve) => {
      this.#onOpen = resolve;
    });
    const onread = { buffer: READ_BUFFER, callback: (length: number) => this.#read(length) };
    this.#socket = connect({ host: url.hostname, port: Number(url.port), noDelay: true, onread });
    this.#socket.on("close", () => {
      throw new Error("The server cut a socket.");
    });
    const request = [
      `GET ${url.pathname}${url.search} HTTP/1.1`,
      `Host: ${url.host}`,
      "Connection: Upgrade",
      "Upgrade: websocket",
      "Sec-WebSocket-Version: 13",
      `Sec-WebSocket-Key: ${randomBytes(16).toString("base64")}`,
    ];
    this.#socket.write(request.join("\r\n") + END_OF_HEADERS);
  }

  send(data: string | Uint8Array): void {
    traffic.messagesOut++;
    if (typeof data === "string") this.#write(OPCODES.text, Buffer.from(data));
    else this.#write(OPCODES.binary, data);
  }

  #write(opcode: number, payload: Uint8Array): void {
    const { length } = payload;
    const size =
      length > LONGEST_SHORT_PAYLOAD ? [MASKED | 126, length >> 8, length & 0xff] : [MASKED | length];
    const header = [FINAL | opcode, ...size, ...MASK];
    const frame = Buffer.allocUnsafe(header.length + length);
    frame.set(header);
    for (let index = 0; index < length; index++)
      frame[header.length + index] = payload[index] ^ MASK[index & 3];
    this.#socket.write(frame);
  }

  #read(length: number): boolean {
    traffic.framedBytes += length;
    const bytes = this.#unread ? Buffer.concat([this.#unread, READ_BUFFER.subarray(0, length)]) : READ_BUFFER;
    const end = length + (this.#unread?.length ?? 0);
    let at = 0;
    while (at < end) {
      const next = this.#onOpen
        ? this.#readHandshake(bytes.subarray(0, end))
        : this.#readFrame(bytes, at, end);
      if (next === null) break;
      at = next;
    }
    this.#unread = at < end ? Buffer.from(bytes.subarray(at, end)) : null;
    return true;
  }

  /** This and `#readFrame` return where the next frame starts, or `null` if more must arrive first. */
  #readHandshake(bytes: Buffer): number | null {
    const end = bytes.indexOf(END_OF_HEADERS);
    if (end < 0) return null;
    const answer = bytes.toString();
    if (!answer.startsWith("HTTP/1.1 101")) throw new Error(`The server refused a socket: ${answer}`);
    this.#onOpen?.();
    this.#onOpen = null;
    return end + END_OF_HEADERS.length;
  }

  #readFrame(bytes: Buffer, at: number, end: number): number | null {
    if (end - at < 2) return null;
    const size = bytes[at + 1];
    const start = at + (size <= LONGEST_SHORT_PAYLOAD ? 2 : size === 126 ? 4 : 10);
    if (start > end) return null;
    const length =
      size <= LONGEST_SHORT_PAYLOAD
        ? size
        : size === 126
          ? bytes.readUInt16BE(at + 2)
          : bytes.readUInt32BE(at + 6);
    if (start + length > end) return null;
    this.#handle(bytes[at] ^ FINAL, bytes.subarray(start, start + length));
    return start + length;
  }

  #handle(opcode: number, payload: Buffer): void {
    traffic.payloadBytes += payload.length;
    traffic.messagesIn++;
    if (opcode === OPCODES.binary || opcode === OPCODES.text)
      this.#receive(payload, opcode === OPCODES.binary);
    else if (opcode === OPCODES.ping) this.#write(OPCODES.pong, payload);
    else if (opcode === OPCODES.close) throw new Error(`The server closed a socket: ${payload.subarray(2)}`);
    else throw new Error("The server sent a fragmented or compressed frame, which this client cannot read.");
  }
}
