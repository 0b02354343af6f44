// Node allocates a buffer for every packet that a socket reads. Its cure, the `onread` option, is open only to sockets
// that a program makes itself, so here it is switched on in one that a server accepted.
import type { Duplex } from "node:stream";

/** Returns whether it has dealt with the packet, which is the first `length` bytes and good only during the call. */
export type TakePacket = (bytes: Buffer, length: number) => boolean;

interface Handle {
  readonly bytesRead: number;
  onread?(this: Handle): unknown;
  useUserBuffer?(buffer: Buffer): void;
}

const bytes = Buffer.alloc(64 * 1024);

/**
 * Offers each packet to `take` before the stream gets it, and calls `passing` ahead of whatever the stream does get,
 * an end or an error included. Where Node's insides differ, the stream gets everything and neither is called.
 */
export function offerPackets(stream: Duplex, take: TakePacket, passing: () => void = () => {}): void {
  const handle = (stream as { _handle?: Handle })._handle;
  const feedStream = handle?.onread;
  const [buffer, callback] = ["kBuffer", "kBufferCb"].map((name) =>
    Object.getOwnPropertySymbols(stream).find(({ description }) => description === name),
  );
  if (!handle?.useUserBuffer || !feedStream || !buffer || !callback) return;
  Object.assign(stream, {
    [buffer]: bytes,
    [callback]: (length: number) => stream.push(Buffer.copyBytesFrom(bytes, 0, length)),
  });
  handle.useUserBuffer(bytes);

  // Ahead of Node's own listener, which would fetch the whole stream from memory. An end or an error has no length.
  let counted = handle.bytesRead;
  handle.onread = () => {
    const length = handle.bytesRead - counted;
    counted += length;
    if (length > 0 && take(bytes, length)) return;
    passing();
    feedStream.call(handle);
  };
}
