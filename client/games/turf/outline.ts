// The borders of areas of cells, as closed lines.
import type { Point, Size, Surface } from "../../../shared/rules/geometry.ts";

/** The corners of a closed line, clockwise round an area and anticlockwise round a hole in it. */
export type Loop = Point[];

/**
 * The borders of each area, `inset` cells inside its edge. `areaAt` names the area that a cell is in, if any. Cells
 * that meet only at a corner get a border each.
 */
export function outlinesOf<Area>(
  { width, height }: Size,
  areaAt: (x: number, y: number) => Area | undefined,
  inset: number,
): Map<Area, Loop[]> {
  const outlines = new Map<Area, Loop[]>();
  /** Whether a border already runs along each cell's top. */
  const traced = new Uint8Array(width * height);

  /** Walks with the area on the right, from the top of this cell back to it. */
  function trace(area: Area, x: number, y: number): Loop {
    const isIn = (atX: number, atY: number): boolean =>
      atX >= 0 && atY >= 0 && atX < width && atY < height && areaAt(atX, atY) === area;
    const loop: Loop = [];
    let [dx, dy] = [1, 0];
    const addCorner = (ahead: number): number =>
      loop.push([x + dx * ahead + dy * (0.5 - inset), y + dy * ahead - dx * (0.5 - inset)]);
    while (dx !== 1 || !traced[y * width + x]) {
      if (dx === 1) traced[y * width + x] = 1;
      if (!isIn(x + dx, y + dy)) {
        addCorner(0.5 - inset);
        [dx, dy] = [-dy, dx];
      } else if (isIn(x + dx + dy, y + dy - dx)) {
        addCorner(0.5 + inset);
        [x, y, dx, dy] = [x + dx + dy, y + dy - dx, dy, -dx];
      } else [x, y] = [x + dx, y + dy];
    }
    return loop;
  }

  for (let x = 0; x < width; x++) {
    let above: Area | undefined;
    for (let y = 0; y < height; y++) {
      const area = areaAt(x, y);
      if (area !== undefined && area !== above && !traced[y * width + x]) {
        const loops = outlines.get(area) ?? [];
        loops.push(trace(area, x, y));
        outlines.set(area, loops);
      }
      above = area;
    }
  }
  return outlines;
}

const between = (value: number, a: number, b: number): number =>
  Math.max(Math.min(a, b), Math.min(Math.max(a, b), value));

/** The point of these borders that is the fewest moves away. If the way leads over an edge, it lies past that edge. */
export function nearestOn(
  loops: readonly Loop[],
  [x, y]: Point,
  { width, height, edges }: Surface,
): Point | undefined {
  const laps = edges === "wrap" ? [0, -1, 1] : [0];
  const nearestAlong = (value: number, a: number, b: number, side: number): number =>
    laps
      .map((lap) => between(value, a + lap * side, b + lap * side))
      .reduce((best, each) => (Math.abs(each - value) < Math.abs(best - value) ? each : best));
  let nearest: Point | undefined;
  let least = Infinity;
  for (const loop of loops) {
    loop.forEach((corner, index) => {
      const before = loop.at(index - 1) as Point;
      const point: Point = [
        nearestAlong(x, before[0], corner[0], width),
        nearestAlong(y, before[1], corner[1], height),
      ];
      const moves = Math.abs(point[0] - x) + Math.abs(point[1] - y);
      if (moves < least) [nearest, least] = [point, moves];
    });
  }
  return nearest;
}
