import { type Point, type Size, VECTORS } from "../../../shared/rules/geometry.ts";
import { type DrawnSnake, offset } from "../../session/view.ts";

/** Just short of a half, so that a point that is on a cell stays there. */
const LEAN = 0.49;

/**
 * A gliding snake as whole cells, head first. Each end is put in the cell that it is gliding into,
 * because that is the cell from which a key pressed now turns the snake.
 */
export function cellsOf(size: Size, { points, facing, snake }: DrawnSnake): Point[] {
  const headings = [facing, snake.lastMove].flatMap((direction) => (direction ? [VECTORS[direction]] : []));
  return points.map((point, index) => {
    const along =
      index === 0 ? offset(size, points[1] ?? point, point) : offset(size, point, points[index - 1] as Point);
    const isEnd = index === 0 || index === points.length - 1;
    const snap = (axis: 0 | 1, side: number): number => {
      // A snake of one cell has no length to show which way it glides.
      const motion = [along, ...headings].find((vector) => Math.abs(vector[axis]) > 0.001)?.[axis] ?? 0;
      return (Math.round(point[axis] + (isEnd ? Math.sign(motion) * LEAN : 0)) + side) % side;
    };
    return [snap(0, size.width), snap(1, size.height)];
  });
}
