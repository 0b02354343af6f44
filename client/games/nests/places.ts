// What a snapshot says of the nests. The terminal loads this too.
import { inYard, type Nest, nestAt } from "../../../shared/games/nests/state.ts";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Point } from "../../../shared/rules/geometry.ts";

export const teamsOf = ({ snakes }: Snapshot, ids: readonly (string | null)[]): (number | null)[] =>
  snakes.filter(({ id }) => ids.includes(id)).map(({ team }) => team);

export function centreOf({ cells }: Nest): Point {
  const mean = (axis: 0 | 1): number => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  return [mean(0), mean(1)];
}

/** A raid lasts until the raider's tail has left the nest, so one that weaves in and out raises one alarm. */
export const isRaided = ({ snakes }: Snapshot, nest: Nest): boolean =>
  snakes.some(
    ({ team, body }) =>
      team !== nest.team && body.some((point) => inYard(nest, point) && nestAt([nest], point)),
  );

/** The outermost cells of a nest's yard. */
export function fenceOf({ yard: [left, top, right, bottom] }: Nest): Point[] {
  const cells: Point[] = [];
  for (let x = left; x <= right; x++) cells.push([x, top], [x, bottom]);
  for (let y = top + 1; y < bottom; y++) cells.push([left, y], [right, y]);
  return cells;
}
