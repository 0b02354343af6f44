// Turns painted frames into a looping GIF. A pixel is the four bytes of a canvas's image data, read as one number.
import { GIFEncoder, nearestColorIndex, quantize, type Rgb } from "gifenc";

/** The commonest colours are kept exactly, so that floors and skins are true. The edges between them share the rest. */
const COLOURS = { exact: 96, all: 255 };
/** A colour that is closer than this to a commoner one becomes that one. No eye tells them apart, and it packs better. */
const ALIKE = 6;
const UNCHANGED = COLOURS.all;
/** The GIF's way of saying that a frame is drawn over the one before. */
const KEEP_FRAME = 1;

const rgbOf = (pixel: number): Rgb => [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];

/** All frames share one palette, so that nothing flickers, and each holds only the pixels that have changed. */
export class Gif {
  readonly #encoder: ReturnType<typeof GIFEncoder>;
  readonly #counts = new Map<number, number>();
  readonly #indices = new Map<number, number>();
  #palette: Rgb[] | undefined;
  #shown: Uint8Array | undefined;

  constructor() {
    this.#encoder = GIFEncoder();
  }

  /** The bytes so far. */
  get size(): number {
    return this.#encoder.bytesView().length;
  }

  /** Takes in a frame's colours. The palette is made from all that were sampled before the first frame is added. */
  sample(pixels: Uint32Array): void {
    for (let start = 0, end = 0; start < pixels.length; start = end) {
      const pixel = pixels[start] as number;
      while (pixels[end] === pixel) end++;
      this.#counts.set(pixel, (this.#counts.get(pixel) ?? 0) + end - start);
    }
  }

  add(pixels: Uint32Array, width: number, showForMs: number): void {
    this.#palette ??= this.#choosePalette();
    const isFirst = !this.#shown;
    this.#shown ??= new Uint8Array(pixels.length).fill(UNCHANGED);
    const shown = this.#shown;
    const changes = new Uint8Array(pixels.length);
    for (let at = 0, index = 0; at < pixels.length; at++) {
      if (at === 0 || pixels[at] !== pixels[at - 1])
        index = this.#indexOf(pixels[at] as number, this.#palette);
      // A run of one colour goes on over pixels that have it already, since a longer run packs better.
      changes[at] = index === shown[at] && index !== changes[at - 1] ? UNCHANGED : index;
      shown[at] = index;
    }
    const table = Array.from(
      { length: UNCHANGED + 1 },
      (_, index): Rgb => this.#palette?.[index] ?? [0, 0, 0],
    );
    this.#encoder.writeFrame(changes, width, pixels.length / width, {
      palette: isFirst ? table : undefined,
      delay: showForMs,
      transparent: !isFirst,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }

  #choosePalette(): Rgb[] {
    const byUse = [...this.#counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
    const exact: Rgb[] = [];
    const rest: number[] = [];
    for (const pixel of byUse) {
      const [red, green, blue] = rgbOf(pixel);
      if (exact.some(([r, g, b]) => (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2 < ALIKE ** 2))
        continue;
      if (exact.length < COLOURS.exact) exact.push([red, green, blue]);
      else rest.push(pixel);
    }
    if (rest.length === 0) return exact;
    return [
      ...exact,
      ...quantize(new Uint8Array(Uint32Array.from(rest).buffer), COLOURS.all - COLOURS.exact),
    ];
  }

  /** gifenc's own `applyPalette` takes near colours for one, which leaves tracks on a floor of two close shades. */
  #indexOf(pixel: number, palette: Rgb[]): number {
    let index = this.#indices.get(pixel);
    if (index === undefined) {
      index = nearestColorIndex(palette, rgbOf(pixel));
      this.#indices.set(pixel, index);
    }
    return index;
  }
}
