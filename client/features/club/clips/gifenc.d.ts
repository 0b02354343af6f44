// The parts of gifenc that are used. It comes without types.
declare module "gifenc" {
  export type Rgb = [red: number, green: number, blue: number];

  interface FrameOptions {
    /** That of the first frame serves all that have none. */
    palette?: Rgb[];
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
    bytesView(): Uint8Array;
  };
  export function quantize(rgba: Uint8Array, colours: number): Rgb[];
  export function nearestColorIndex(palette: Rgb[], colour: Rgb): number;
}
