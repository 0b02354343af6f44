import { writeSync } from "node:fs";
import { SHORT_FRAME_BYTES } from "./short-frames.ts";

/** Where one socket's frames go. */
export interface Outlet {
  /** `null` when a frame written to it would overtake another, or reach the descriptor's next owner. */
  readonly clearDescriptor: number | null;
  /** Takes what the kernel did not. */
  queue(bytes: Buffer): void;
}

const FINAL_BINARY_FRAME = 0x82;
const HEADER_BYTES = 2;
const SLOT_BYTES = HEADER_BYTES + SHORT_FRAME_BYTES;
/** A fuller batch goes out at once. */
export const FRAMES_PER_BATCH = 128;

/**
 * Writes short binary frames straight to the kernel. A system call leaves the processor's caches and branch
 * predictor cold, so rooms that tick together all run first, and then all their frames are written.
 */
export class FrameBatch {
  readonly #slots = Buffer.alloc(FRAMES_PER_BATCH * SLOT_BYTES);
  readonly #traffic: { directBytes: number };
  #outlets: Outlet[] = [];
  #isHolding = false;

  /** Node does not see what is written past it, so that is counted in `traffic`. */
  constructor(traffic: { directBytes: number }) {
    this.#traffic = traffic;
  }

  /** Frames that are added during `run` wait for its end. */
  readonly holdDuring = (run: () => void): void => {
    this.#isHolding = true;
    try {
      run();
    } finally {
      this.#isHolding = false;
      this.flush();
    }
  };

  add(outlet: Outlet, data: Uint8Array): void {
    const at = this.#outlets.length * SLOT_BYTES;
    this.#slots[at] = FINAL_BINARY_FRAME;
    this.#slots[at + 1] = data.length;
    this.#slots.set(data, at + HEADER_BYTES);
    if (this.#outlets.push(outlet) === FRAMES_PER_BATCH || !this.#isHolding) this.flush();
  }

  flush(): void {
    const outlets = this.#outlets;
    if (outlets.length === 0) return;
    // Emptied first, because an outlet's `queue` leads back here.
    this.#outlets = [];
    for (let slot = 0; slot < outlets.length; slot++) this.#write(outlets[slot] as Outlet, slot * SLOT_BYTES);
  }

  #write(outlet: Outlet, at: number): void {
    const length = HEADER_BYTES + (this.#slots[at + 1] as number);
    const descriptor = outlet.clearDescriptor;
    let written = 0;
    try {
      if (descriptor !== null) written = writeSync(descriptor, this.#slots, at, length);
    } catch {
      // The kernel's buffer is full or the peer has gone, and the stream knows what to do about either.
    }
    this.#traffic.directBytes += written;
    if (written < length) outlet.queue(Buffer.from(this.#slots.subarray(at + written, at + length)));
  }
}
