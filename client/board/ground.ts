// The floor, walls and food.
import type { Point, Size } from "../../shared/rules/geometry.ts";
import { FLOOR, POCKET, type Terrain } from "../../shared/rules/terrain.ts";
import { addCircle, type Brush, createCache, createSprite, drawInPixels, TURN } from "./brush.ts";

const wallPaths = new WeakMap<Terrain, Path2D>();
const patterns = createCache<CanvasPattern>();
const sprites = createCache<HTMLCanvasElement>();

/** Every wall and obstacle cell, in cell units, with each row's runs merged. */
export function wallsOf(terrain: Terrain): Path2D {
  let path = wallPaths.get(terrain);
  if (path) return path;
  path = new Path2D();
  const { width, height, ground } = terrain;
  const solid = (x: number, y: number): boolean =>
    ground[y * width + x] !== FLOOR && ground[y * width + x] !== POCKET;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const start = x;
      while (x < width && solid(x, y)) x++;
      if (x > start) path.rect(start - 0.5, y - 0.5, x - start, 1);
    }
  }
  wallPaths.set(terrain, path);
  return path;
}

/** The rings from `outer` up to `inner`, to be filled with the even-odd rule. */
export function ringsPath({ width, height }: Size, outer: number, inner: number): Path2D {
  const path = new Path2D();
  for (const ring of [outer, inner]) {
    path.rect(ring - 0.5, ring - 0.5, Math.max(0, width - 2 * ring), Math.max(0, height - 2 * ring));
  }
  return path;
}

/** A tile, `cells` on a side, that repeats in step with the board while drawing in cells. */
export function tile(
  { context, lens }: Brush,
  key: string,
  cells: number,
  paint: (context: CanvasRenderingContext2D) => void,
): CanvasPattern {
  return patterns(`${key} ${lens.cell}`, () => {
    const pattern = context.createPattern(
      createSprite(cells * lens.cell, cells * lens.cell, paint),
      "repeat",
    ) as CanvasPattern;
    pattern.setTransform(new DOMMatrix().translate(-0.5, -0.5).scale(1 / lens.cell));
    return pattern;
  });
}

/** A solid edge is a wall; a wrapping one is a broken line. */
export function paintBorder({ context, board, colours, lens }: Brush, wraps: boolean): void {
  const width = ((wraps ? 3 : 7) * lens.ratio) / lens.cell;
  context.lineWidth = width;
  context.lineJoin = "round";
  context.lineCap = "butt";
  context.strokeStyle = colours.wallTop;
  context.setLineDash(wraps ? [0.5, 0.5] : []);
  // A sliver lies inside, for screens with no room around the board.
  const out = width / 2 - lens.ratio / lens.cell;
  context.strokeRect(-0.5 - out, -0.5 - out, board.width + 2 * out, board.height + 2 * out);
  context.setLineDash([]);
}

export function paintGround(brush: Brush, terrain: Terrain, closedRings: number): void {
  const { context, board, colours, lens } = brush;
  context.fillStyle = tile(brush, colours.floor, 2, (square) => {
    square.fillStyle = colours.floor;
    square.fillRect(0, 0, 2 * lens.cell, 2 * lens.cell);
    square.fillStyle = colours.floorAlt;
    for (const corner of [0, lens.cell]) square.fillRect(corner, corner, lens.cell, lens.cell);
  });
  context.fillRect(-0.5, -0.5, board.width, board.height);

  context.fillStyle = tile(brush, colours.wall, 1, (block) => {
    const seam = Math.max(1, Math.round(lens.cell / 16));
    block.fillStyle = colours.wall;
    block.fillRect(0, 0, lens.cell, lens.cell);
    block.fillStyle = colours.wallTop;
    block.roundRect(seam, seam, lens.cell - 2 * seam, lens.cell - 3 * seam, 2 * seam);
    block.fill();
  });
  context.fill(wallsOf(terrain));
  if (closedRings > 0) context.fill(ringsPath(board, 0, closedRings), "evenodd");
}

/** Hazard stripes on the ring that closes next. */
export function paintWarning(brush: Brush, ring: number): void {
  const { context, board, colours, lens, now, still } = brush;
  context.fillStyle = tile(brush, colours.warning, 1, (stripes) => {
    stripes.scale(lens.cell, lens.cell);
    stripes.fillStyle = colours.warning;
    stripes.fill(new Path2D("M0 0h.5L0 .5zM1 0v.5L.5 1H0z"));
  });
  context.globalAlpha = still ? 0.55 : 0.5 + 0.25 * Math.sin(now / 110);
  context.fill(ringsPath(board, ring, ring + 1), "evenodd");
  context.globalAlpha = 1;
}

function paintApple(apple: CanvasRenderingContext2D, size: number, colour: string): void {
  const blob = (fill: string, x: number, y: number, wide: number, high: number, tilt: number): void => {
    apple.fillStyle = fill;
    apple.beginPath();
    apple.ellipse(x, y, wide, high, tilt, 0, TURN);
    apple.fill();
  };
  apple.scale(size, size);
  blob("rgb(0 0 0 / 0.2)", 0.5, 0.88, 0.3, 0.09, 0);
  apple.fillStyle = colour;
  apple.beginPath();
  for (const x of [0.42, 0.58]) addCircle(apple, x, 0.57, 0.32);
  apple.fill();
  blob("#4fbf56", 0.63, 0.17, 0.17, 0.08, -0.55);
  blob("rgb(255 255 255 / 0.55)", 0.32, 0.47, 0.06, 0.11, 0.5);
}

export function paintFood(brush: Brush, food: readonly Point[]): void {
  const { context, lens, colours, now, still } = brush;
  const apple = sprites(`${colours.food} ${lens.cell}`, () =>
    createSprite(lens.cell, lens.cell, (sprite) => paintApple(sprite, lens.cell, colours.food)),
  );
  drawInPixels(brush);
  for (const [x, y] of food) {
    const bob = still ? 0 : Math.sin(now / 320 + x + 2 * y) * lens.cell * 0.05;
    context.drawImage(apple, lens.left + x * lens.cell, lens.top + y * lens.cell + bob);
  }
}
