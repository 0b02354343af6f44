/** Clockwise, so that one place further along is a right turn. */
export const DIRECTIONS = ["up", "right", "down", "left"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** A cell as the outside world writes it: from the top left, y growing downward. */
export type Point = [x: number, y: number];

/** A cell as the rules keep it: `y * width + x`. */
export type Cell = number;
export const OFF_BOARD: Cell = -1;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Surface extends Size {
  readonly edges: "solid" | "wrap";
}

export const VECTORS: Record<Direction, Point> = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
export const OPPOSITE: Record<Direction, Direction> = {
  up: "down",
  right: "left",
  down: "up",
  left: "right",
};

export function rotate(direction: Direction, rightTurns: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + rightTurns) & 3] as Direction;
}

export function toCell(size: Size, [x, y]: Point): Cell {
  return y * size.width + x;
}

export function toPoint(size: Size, cell: Cell): Point {
  return [cell % size.width, Math.floor(cell / size.width)];
}

export function contains(size: Size, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

export function neighbour({ width, height, edges }: Surface, cell: Cell, direction: Direction): Cell {
  const wraps = edges === "wrap";
  const area = width * height;
  switch (direction) {
    case "up":
      return cell >= width ? cell - width : wraps ? cell - width + area : OFF_BOARD;
    case "down":
      return cell < area - width ? cell + width : wraps ? cell + width - area : OFF_BOARD;
    case "left":
      return cell % width > 0 ? cell - 1 : wraps ? cell + width - 1 : OFF_BOARD;
    case "right":
      return cell % width < width - 1 ? cell + 1 : wraps ? cell - width + 1 : OFF_BOARD;
  }
}

export function directionTo(surface: Surface, from: Cell, to: Cell): Direction | null {
  for (const direction of DIRECTIONS) if (neighbour(surface, from, direction) === to) return direction;
  return null;
}

/** Steps between two cells on an empty board. */
export function distance({ width, height, edges }: Surface, a: Cell, b: Cell): number {
  const across = Math.abs((a % width) - (b % width));
  const down = Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return edges === "wrap" ? Math.min(across, width - across) + Math.min(down, height - down) : across + down;
}

/** 0 for the outermost ring of cells, 1 for the ring inside it, and so on. */
export function ringOf({ width, height }: Size, cell: Cell): number {
  const x = cell % width;
  const y = Math.floor(cell / width);
  return Math.min(x, y, width - 1 - x, height - 1 - y);
}

export function ringCount({ width, height }: Size): number {
  return Math.ceil(Math.min(width, height) / 2);
}

export function ringCells({ width, height }: Size, ring: number): Cell[] {
  const cells = new Set<Cell>();
  for (let x = ring; x < width - ring; x++) cells.add(ring * width + x).add((height - 1 - ring) * width + x);
  for (let y = ring; y < height - ring; y++) cells.add(y * width + ring).add(y * width + width - 1 - ring);
  return [...cells];
}
