// Node allocates a buffer for every packet that a socket reads. Its cure, the `onread` option, is open only to sockets
// that a program makes itself, so here it is switched on in one that a server accepted.
import type { Duplex } from "node:stream";

/** Returns whether it has dealt with the packet, which is the first `length` bytes and good only during the call. */
export type TakePacket = (bytes: Buffer, length: number) => boolean;

interface SocketInsides {
  _handle?: { useUserBuffer?(buffer: Buffer): void };
  [field: symbol]: unknown;
}

const bytes = Buffer.alloc(64 * 1024);

/** Offers each packet to `take` before the stream gets it. Where Node's insides differ, the stream gets them all. */
export function offerPackets(stream: Duplex, take: TakePacket): void {
  const insides = stream as unknown as SocketInsides;
  const [buffer, callback] = ["kBuffer", "kBufferCb"].map((name) =>
    Object.getOwnPropertySymbols(stream).find(({ description }) => description === name),
  );
  if (!buffer || !callback || !insides._handle?.useUserBuffer) return;
  insides[buffer] = bytes;
  insides[callback] = (length: number): boolean =>
    take(bytes, length) || stream.push(Buffer.copyBytesFrom(bytes, 0, length));
  insides._handle.useUserBuffer(bytes);
}
