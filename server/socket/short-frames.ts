// Nearly all that a client sends is one short ASCII frame in a packet of its own. Reading that here is far cheaper
// than the way through Node's streams and ws, whose buffers also linger until a full collection. All else goes that way.
import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";

const FINAL = 0x80;
const FINAL_TEXT_FRAME = 0x81;
const MASKED = 0x80;
/** The most that a two-byte header can announce. */
export const SHORT_FRAME_BYTES = 125;
const TWO_BYTE_LENGTH = 126;
const MASK_AT = 2;
const TEXT_AT = 6;

/** `null`, with the chunk untouched, unless it is exactly one such frame. */
function soleText(chunk: Buffer): string | null {
  const length = chunk.length - TEXT_AT;
  if (
    length < 0 ||
    length > SHORT_FRAME_BYTES ||
    chunk[0] !== FINAL_TEXT_FRAME ||
    chunk[1] !== (MASKED | length)
  )
    return null;
  if (toggleMask(chunk) < 0x80) return chunk.toString("latin1", TEXT_AT);
  toggleMask(chunk);
  return null;
}

/** Returns all the bits that are then set in any byte. */
function toggleMask(frame: Buffer): number {
  let bits = 0;
  for (let at = TEXT_AT; at < frame.length; at++) {
    (frame[at] as number) ^= frame[MASK_AT + ((at - TEXT_AT) & 3)] as number;
    bits |= frame[at] as number;
  }
  return bits;
}

/** Whether the chunk holds only whole frames, none of them part of a longer message. */
function endsCleanly(chunk: Buffer): boolean {
  let at = 0;
  while (at + TEXT_AT <= chunk.length) {
    const length = (chunk[at + 1] as number) - MASKED;
    if (!((chunk[at] as number) & FINAL) || length < 0 || length > TWO_BYTE_LENGTH) return false;
    at += TEXT_AT + (length === TWO_BYTE_LENGTH ? 2 + chunk.readUint16BE(at + 2) : length);
  }
  return at === chunk.length;
}

/** `head` is what came along with the handshake. Once ws has been left in the middle of anything, it gets all the rest. */
export function readShortFrames(
  socket: WebSocket,
  stream: Duplex,
  head: Buffer,
  receive: (text: string) => void,
): void {
  const push = stream.push;
  let isBetweenMessages = endsCleanly(head);
  stream.push = (chunk: Buffer | null): boolean => {
    if (chunk === null || !isBetweenMessages) return push.call(stream, chunk);
    const isNext = stream.readableLength === 0 && socket.readyState === socket.OPEN;
    const text = isNext ? soleText(chunk) : null;
    if (text !== null) {
      receive(text);
      return true;
    }
    isBetweenMessages = endsCleanly(chunk);
    return push.call(stream, chunk);
  };
}
