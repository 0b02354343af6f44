/** A frame that cannot be read, or does not follow the snapshot before it. The cure is a resync. */
export class DamagedFrame extends Error {}

const float = new DataView(new ArrayBuffer(8));

export class Writer {
  readonly bytes: number[] = [];

  byte(value: number): void {
    this.bytes.push(value);
  }

  /** Seven bits a byte, low bits first. Arithmetic rather than shifts, which stop at 32 bits. */
  uint(value: number): void {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.byte(128 + (rest % 128));
    this.byte(rest);
  }

  float(value: number): void {
    float.setFloat64(0, value);
    for (let index = 0; index < 8; index++) this.byte(float.getUint8(index));
  }
}

export class Reader {
  readonly #bytes: Uint8Array;
  #offset = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get remaining(): number {
    return this.#bytes.length - this.#offset;
  }

  byte(): number {
    const value = this.#bytes[this.#offset++];
    if (value === undefined) throw new DamagedFrame("The frame ends early.");
    return value;
  }

  uint(): number {
    let value = 0;
    for (let scale = 1; scale <= 2 ** 49; scale *= 128) {
      const byte = this.byte();
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
    throw new DamagedFrame("A number is too long.");
  }

  float(): number {
    for (let index = 0; index < 8; index++) float.setUint8(index, this.byte());
    const value = float.getFloat64(0);
    if (!Number.isFinite(value)) throw new DamagedFrame("A number is not finite.");
    return value;
  }
}

/** CRC-16/CCITT, continued from `start`. */
export function checksum(start: number, bytes: Iterable<number>): number {
  let crc = start;
  for (const byte of bytes) {
    let folded = (crc >> 8) ^ byte;
    folded ^= folded >> 4;
    crc = ((crc << 8) ^ (folded << 12) ^ (folded << 5) ^ folded) & 0xffff;
  }
  return crc;
}
