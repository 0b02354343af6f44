// A frame is the room's delta, after any notes for one client. Notes ride along because a write
// costs the server far more than a few bytes do.
import { ByteReader, ByteWriter, checksum, DamagedFrame } from "./bytes.ts";
import { int, record, uint } from "./codecs.ts";

export interface Notes {
  /** How many ticks before this frame's tick the client's latest handled turn was aimed at. */
  ackAge?: number;
  /** A probe's id, and how long before this tick was due it arrived. */
  pong?: { id: number; heldMs: number };
}

// A delta's own first byte never has the top bit.
const NOTES = 0x80;
const ACK = 1;
const PONG = 2;

const pongCodec = record({ id: uint, heldMs: int });

const scratch = new ByteWriter();

export function withNotes({ ackAge, pong }: Notes, delta: Uint8Array): Uint8Array {
  if (ackAge === undefined && !pong) return delta;
  const writer = scratch.clear();
  writer.byte(NOTES | (ackAge === undefined ? 0 : ACK) | (pong ? PONG : 0));
  if (ackAge !== undefined) int.write(writer, ackAge);
  if (pong) pongCodec.write(writer, pong);
  writer.byte(writer.checksum(0) & 0xff);
  writer.append(delta);
  return writer.bytes();
}

export function splitFrame(frame: Uint8Array): { notes: Notes; delta: Uint8Array } {
  const reader = new ByteReader(frame);
  const first = reader.byte();
  if (!(first & NOTES)) return { notes: {}, delta: frame };
  const notes: Notes = {};
  if (first & ACK) notes.ackAge = int.read(reader);
  if (first & PONG) notes.pong = pongCodec.read(reader);
  const end = frame.length - reader.remaining;
  if (reader.byte() !== (checksum(0, frame.subarray(0, end)) & 0xff))
    throw new DamagedFrame("The notes are damaged.");
  return { notes, delta: frame.subarray(end + 1) };
}
