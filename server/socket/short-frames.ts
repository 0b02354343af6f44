// Nearly all that a client sends is one short ASCII frame in a packet of its own. Reading that here is far cheaper
// than the way through Node's streams and ws. All else goes that way.
import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { TakePacket } from "./packets.ts";

const FINAL = 0x80;
const FINAL_TEXT_FRAME = 0x81;
const MASKED = 0x80;
/** The most that a two-byte header can announce. */
export const SHORT_FRAME_BYTES = 125;
const TWO_BYTE_LENGTH = 126;
const MASK_AT = 2;
const TEXT_AT = 6;

/** `null`, with the packet untouched, unless it is exactly one such frame. */
function soleText(packet: Buffer, end: number): string | null {
  const length = end - TEXT_AT;
  const isShortText =
    length >= 0 &&
    length <= SHORT_FRAME_BYTES &&
    packet[0] === FINAL_TEXT_FRAME &&
    packet[1] === (MASKED | length);
  if (!isShortText) return null;
  if (toggleMask(packet, end) < 0x80) return packet.toString("latin1", TEXT_AT, end);
  toggleMask(packet, end);
  return null;
}

/** Returns all the bits that are then set in any byte. */
function toggleMask(frame: Buffer, end: number): number {
  let bits = 0;
  for (let at = TEXT_AT; at < end; at++) {
    (frame[at] as number) ^= frame[MASK_AT + ((at - TEXT_AT) & 3)] as number;
    bits |= frame[at] as number;
  }
  return bits;
}

/** Whether the packet holds only whole frames, none of them part of a longer message. */
function endsCleanly(packet: Buffer): boolean {
  let at = 0;
  while (at + TEXT_AT <= packet.length) {
    const length = (packet[at + 1] as number) - MASKED;
    if (!((packet[at] as number) & FINAL) || length < 0 || length > TWO_BYTE_LENGTH) return false;
    at += TEXT_AT + (length === TWO_BYTE_LENGTH ? 2 + packet.readUint16BE(at + 2) : length);
  }
  return at === packet.length;
}

/** `head` is what came along with the handshake. Once ws has been left in the middle of anything, it gets all the rest. */
export function shortFrameReader(
  socket: WebSocket,
  stream: Duplex,
  head: Buffer,
  receive: (text: string) => void,
): TakePacket {
  let isBetweenMessages = endsCleanly(head);
  /** ws has nothing left to read and no reason to stop, which only a packet that it is handed can change. */
  let isCaughtUp = false;
  return (packet, length) => {
    isCaughtUp ||= isBetweenMessages && stream.readableLength === 0 && socket.readyState === socket.OPEN;
    const text = isCaughtUp ? soleText(packet, length) : null;
    if (text !== null) {
      receive(text);
      return true;
    }
    isCaughtUp = false;
    isBetweenMessages &&= endsCleanly(packet.subarray(0, length));
    return false;
  };
}
