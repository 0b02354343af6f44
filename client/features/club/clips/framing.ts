// What part of the board a clip shows. The view holds still for as long as it can, which is calm, and packs well.
import type { Point, Size } from "../../../../shared/rules/geometry.ts";
import type { Projection } from "../../../board/camera.ts";

/** In pixels, at full size. */
const LARGEST = { width: 600, height: 450 };
const CELL = { least: 18, most: 28, ofSmallBoard: 40 };
/** Beyond the walls, so that a crash into one is not at the picture's very edge. */
const BORDER = 20;
/** Names are drawn as on a screen with this many pixels to a CSS pixel, so that they can be read in a chat. */
const RATIO = 1.25;
/** The cells that are kept in sight on every side of the star. */
const SPACE = 4;

export interface Framing extends Size {
  /** One for each frame. */
  projections: Projection[];
}

type Heads = readonly (Point | undefined)[];

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The least and the greatest place of the heads along an axis. */
function rangeOf(heads: Heads, axis: 0 | 1, cells: number): [number, number] {
  const places = heads.flatMap((head) => head?.[axis] ?? []);
  return places.length > 0 ? [Math.min(...places), Math.max(...places)] : [cells / 2, cells / 2];
}

/** The middle of the view in each frame. From the peak outwards, it moves only when the head is over `reach` from it. */
function track(places: (number | undefined)[], peak: number, middle: number, reach: number): number[] {
  const follow = (from: number, place = from): number => clamp(from, place - reach, place + reach);
  const middles = places.map(() => follow(middle, places[peak]));
  for (const step of [1, -1])
    for (let frame = peak + step; frame in places; frame += step)
      middles[frame] = follow(middles[frame - step] as number, places[frame]);
  return middles;
}

/** `heads` has the star's head in each frame, and `peak` is the frame that matters most. `scale` shrinks the picture. */
export function frame(board: Size, heads: Heads, peak: number, scale: number): Framing {
  // The view stays where the star fell, and does not jump to its next life.
  const fall = heads.findIndex((head, index) => !head && index > peak && heads[index - 1]);
  const followed = heads.map((head, index) => (fall < 0 || index < fall ? head : undefined));
  const [across, down] = [rangeOf(followed, 0, board.width), rangeOf(followed, 1, board.height)];
  const fit = (columns: number, rows: number): number =>
    Math.floor(Math.min((LARGEST.width - 2 * BORDER) / columns, (LARGEST.height - 2 * BORDER) / rows));
  const whole = Math.min(CELL.ofSmallBoard, fit(board.width, board.height));
  const close = fit(across[1] - across[0] + 2 * SPACE + 1, down[1] - down[0] + 2 * SPACE + 1);
  const cell = Math.ceil(scale * (whole >= CELL.least ? whole : clamp(close, CELL.least, CELL.most)));

  function along(axis: 0 | 1, cells: number, largest: number, [least, most]: [number, number]) {
    const full = cells * cell + 2 * BORDER;
    const side = whole >= CELL.least ? full : Math.min(full, Math.round(largest * scale));
    const places = followed.map((head) => head?.[axis]);
    const middles = track(places, peak, (least + most) / 2, Math.max(0, side / cell / 2 - SPACE));
    const offsetOf = (middle: number): number =>
      Math.round(clamp(side / 2 - (middle + 0.5) * cell, side - full + BORDER, BORDER));
    return { side, offsets: middles.map(offsetOf) };
  }
  const x = along(0, board.width, LARGEST.width, across);
  const y = along(1, board.height, LARGEST.height, down);
  const projectionOf = (left: number, index: number): Projection => ({
    cell,
    left,
    top: y.offsets[index] as number,
    ratio: RATIO * scale,
    follows: false,
  });
  return { width: x.side, height: y.side, projections: x.offsets.map(projectionOf) };
}
