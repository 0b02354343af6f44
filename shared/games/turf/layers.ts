// The snapshot's `land` and `trails`, as bytes in a delta: see docs/deltas.md.
import { DamagedFrame } from "../../protocol/deltas/bytes.ts";
import { itemAt, point, points } from "../../protocol/deltas/codecs.ts";
import { type Point, type Size, VECTORS } from "../../rules/geometry.ts";
import type { Layer } from "../mode.ts";

type Bytes<Value> = Omit<Layer<unknown, Value>, "of">;

/** A cell of `land` that nobody holds. */
export const NOBODY = ".";

const bareLand = (width: number, height: number): string[] =>
  new Array<string>(height).fill(NOBODY.repeat(width));

const lobbies = new WeakMap<Size, string[]>();

export function lobbyLand(size: Size): string[] {
  const land = lobbies.get(size) ?? bareLand(size.width, size.height);
  lobbies.set(size, land);
  return land;
}

export const NO_TRAILS: Point[][] = [];

/** What a delta changes: the land before, unless the board has a new size. */
const baseOf = (before: string[] | undefined, width: number, height: number): string[] =>
  before?.length === height && before[0]?.length === width ? before : bareLand(width, height);

/** The board's size, and then each run of cells that has a new owner: its length, row, column and character. 0 ends it. */
export const landBytes: Bytes<string[]> = {
  write(writer, before, after) {
    const width = itemAt(after, 0).length;
    point.write(writer, [width, after.length]);
    const base = baseOf(before, width, after.length);
    for (let y = 0; y < after.length; y++) {
      const was = base[y] as string;
      const row = after[y] as string;
      if (row === was) continue;
      for (let x = 0; x < width; x++) {
        const owner = row.charCodeAt(x);
        if (owner === was.charCodeAt(x)) continue;
        const start = x;
        while (x + 1 < width && row.charCodeAt(x + 1) === owner) x++;
        writer.byte(x + 1 - start);
        writer.byte(y);
        writer.byte(start);
        writer.byte(owner);
      }
    }
    writer.byte(0);
  },
  read(reader, before) {
    const land = [...baseOf(before, ...point.read(reader))];
    for (let length = reader.byte(); length > 0; length = reader.byte()) {
      const [y, x] = point.read(reader);
      const row = itemAt(land, y);
      if (x + length > row.length) throw new DamagedFrame("Land lies off the board.");
      land[y] = row.slice(0, x) + String.fromCharCode(reader.byte()).repeat(length) + row.slice(x + length);
    }
    return land;
  },
};

/** A trail's code is the index of the step that has lengthened it, or one of the two that follow those. */
const STEPS = Object.values(VECTORS);
const SAME = STEPS.length;
const REWRITTEN = SAME + 1;

function stepBetween([x, y]: Point, [toX, toY]: Point): number {
  return STEPS.findIndex((step) => step[0] === toX - x && step[1] === toY - y);
}

/** The number of trails, and a code for each. `REWRITTEN` is followed by how many cells stay, and the new ones. */
export const trailBytes: Bytes<Point[][]> = {
  write(writer, before, after) {
    writer.byte(after.length);
    after.forEach((trail, index) => {
      const was = before?.[index] ?? [];
      // A trail keeps the same points as it grows, so `===` finds those that stay.
      let kept = Math.min(was.length, trail.length);
      while (kept > 0 && was[kept - 1] !== trail[kept - 1]) kept--;
      const added = kept === was.length ? trail.length - kept : -1;
      const step = added === 1 && kept > 0 ? stepBetween(itemAt(was, kept - 1), itemAt(trail, kept)) : -1;
      const code = added === 0 ? SAME : step < 0 ? REWRITTEN : step;
      writer.byte(code);
      if (code !== REWRITTEN) return;
      writer.uint(kept);
      points.write(writer, trail.slice(kept));
    });
  },
  read: (reader, before) =>
    Array.from({ length: reader.byte() }, (_, index): Point[] => {
      const was = before?.[index] ?? [];
      const code = reader.byte();
      if (code === SAME) return was;
      if (code === REWRITTEN) return [...was.slice(0, reader.uint()), ...points.read(reader)];
      const [dx, dy] = itemAt(STEPS, code);
      const last = was.at(-1);
      if (!last) throw new DamagedFrame("A trail goes on from nowhere.");
      return [...was, [last[0] + dx, last[1] + dy]];
    }),
};
