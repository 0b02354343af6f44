/** A frame that cannot be read, or does not follow the snapshot before it. The client then asks for a resync. */
export class DamagedFrame extends Error {}

const float = new DataView(new ArrayBuffer(8));

const FIRST_BUFFER_BYTES = 256;

export class ByteWriter {
  length = 0;
  #buffer = new Uint8Array(FIRST_BUFFER_BYTES);

  /** A copy of what has been written, from this offset on. */
  bytes(offset = 0): Uint8Array {
    return this.#buffer.slice(offset, this.length);
  }

  /** Keeps the buffer, so that one writer can serve every tick. */
  clear(): this {
    this.length = 0;
    return this;
  }

  byte(value: number): void {
    this.#makeSpace(1);
    this.#buffer[this.length++] = value;
  }

  append(bytes: Uint8Array): void {
    this.#makeSpace(bytes.length);
    this.#buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Sets bits of a byte that has been written already. */
  mark(offset: number, bits: number): void {
    (this.#buffer[offset] as number) |= bits;
  }

  checksum(start: number): number {
    return checksum(start, this.#buffer, this.length);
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

  #makeSpace(more: number): void {
    if (this.length + more <= this.#buffer.length) return;
    const larger = new Uint8Array(Math.max(this.length + more, 2 * this.#buffer.length));
    larger.set(this.#buffer);
    this.#buffer = larger;
  }
}

export class ByteReader {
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
export function checksum(start: number, bytes: ArrayLike<number>, length = bytes.length): number {
  let crc = start;
  for (let index = 0; index < length; index++) {
    let folded = (crc >> 8) ^ (bytes[index] as number);
    folded ^= folded >> 4;
    crc = ((crc << 8) ^ (folded << 12) ^ (folded << 5) ^ folded) & 0xffff;
  }
  return crc;
}
