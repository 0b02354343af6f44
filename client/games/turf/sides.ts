// Whose land is whose. A side is a team, or a snake that has none.
import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Point } from "../../../shared/rules/geometry.ts";

/** A team's number, or a snake's id. Unlike an index in `snakes`, it stays the same when others come and go. */
export type Side = number | string;

export const sideOf = ({ team, id }: SnakeSnapshot): Side => team ?? id;

export const sidesOf = ({ snakes }: Snapshot, isAmong: (id: string) => boolean): Set<Side> =>
  new Set(snakes.filter(({ id }) => isAmong(id)).map(sideOf));

/** Reads a snapshot's `land`. A cell that is free, or off the board, has no side. */
export function holdersIn({ land = [], snakes }: Snapshot): (x: number, y: number) => Side | undefined {
  const byCharacter = new Array<Side | undefined>(128).fill(undefined);
  snakes.forEach((snake, index) => {
    byCharacter[index.toString(36).charCodeAt(0)] = sideOf(snake);
  });
  return (x, y) => byCharacter[land[y]?.charCodeAt(x) ?? 0];
}

export const trailOf = ({ trails, snakes }: Snapshot, id: string): readonly Point[] =>
  trails?.[snakes.findIndex((snake) => snake.id === id)] ?? [];
