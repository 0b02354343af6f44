// The floor, walls and food.
import { type Point, type Size, toPoint } from "../../shared/rules/geometry.ts";
import { isOpen } from "../../shared/rules/portals.ts";
import { hazardAt, PORTAL, type Terrain } from "../../shared/rules/terrain.ts";
import {
  addCircle,
  createCache,
  createSprite,
  drawInPixels,
  FULL_CIRCLE,
  type RenderContext,
  toPixels,
} from "./render-context.ts";

const wallPaths = new WeakMap<Terrain, Path2D>();
const patterns = createCache<CanvasPattern>();
const sprites = createCache<HTMLCanvasElement>();

/** Every wall and obstacle cell, in cell units, with each row's runs merged. */
function wallsOf(terrain: Terrain): Path2D {
  let path = wallPaths.get(terrain);
  if (path) return path;
  path = new Path2D();
  const { width, height, ground } = terrain;
  const solid = (x: number, y: number): boolean =>
    ground[y * width + x] !== PORTAL && !!hazardAt(terrain, 0, y * width + x);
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
function ringsPath({ width, height }: Size, outer: number, inner: number): Path2D {
  const path = new Path2D();
  for (const ring of [outer, inner]) {
    path.rect(ring - 0.5, ring - 0.5, Math.max(0, width - 2 * ring), Math.max(0, height - 2 * ring));
  }
  return path;
}

/** Fills all that is solid: the map's walls, the rings that have closed, and the portals that those have shut. */
export function fillWalls(context: CanvasRenderingContext2D, terrain: Terrain, closedRings: number): void {
  context.fill(wallsOf(terrain));
  if (closedRings === 0) return;
  context.fill(ringsPath(terrain, 0, closedRings), "evenodd");
  for (const portal of terrain.portals) {
    const [x, y] = toPoint(terrain, portal.cell);
    if (!isOpen(terrain, portal, closedRings)) context.fillRect(x - 0.5, y - 0.5, 1, 1);
  }
}

/** A fill pattern that repeats every `cells` cells and lines up with the board. Use it after `drawInCells`. */
export function tile(
  { context, projection }: RenderContext,
  key: string,
  cells: number,
  paint: (context: CanvasRenderingContext2D) => void,
): CanvasPattern {
  return patterns(`${key} ${projection.cell}`, () => {
    const pattern = context.createPattern(
      createSprite(cells * projection.cell, cells * projection.cell, paint),
      "repeat",
    ) as CanvasPattern;
    pattern.setTransform(new DOMMatrix().translate(-0.5, -0.5).scale(1 / projection.cell));
    return pattern;
  });
}

/** A solid edge is a wall; a wrapping one is a broken line. */
export function paintBorder({ context, board, colours, projection }: RenderContext, wraps: boolean): void {
  const width = ((wraps ? 3 : 7) * projection.ratio) / projection.cell;
  context.lineWidth = width;
  context.lineJoin = "round";
  context.lineCap = "butt";
  context.strokeStyle = colours.wallTop;
  context.setLineDash(wraps ? [0.5, 0.5] : []);
  // One pixel of the border lies inside the board, so that it shows where the board fills the canvas.
  const out = width / 2 - projection.ratio / projection.cell;
  context.strokeRect(-0.5 - out, -0.5 - out, board.width + 2 * out, board.height + 2 * out);
  context.setLineDash([]);
}

/** `paintTexture` comes between the floor and the walls. */
export function paintGround(
  render: RenderContext,
  terrain: Terrain,
  closedRings: number,
  paintTexture?: () => void,
): void {
  const { context, board, colours, projection } = render;
  context.fillStyle = tile(render, colours.floor + colours.floorAlt, 2, (square) => {
    square.fillStyle = colours.floor;
    square.fillRect(0, 0, 2 * projection.cell, 2 * projection.cell);
    square.fillStyle = colours.floorAlt;
    for (const corner of [0, projection.cell])
      square.fillRect(corner, corner, projection.cell, projection.cell);
    square.scale(projection.cell / 4, projection.cell / 4);
    Object.assign(square, { strokeStyle: colours.wallTop, lineWidth: 0.25, globalAlpha: 0.2 });
    square.stroke(new Path2D(colours.motif));
  });
  context.fillRect(-0.5, -0.5, board.width, board.height);
  paintTexture?.();

  context.fillStyle = tile(render, colours.wall + colours.wallTop, 1, (block) => {
    const seam = Math.max(1, Math.round(projection.cell / 16));
    block.fillStyle = colours.wall;
    block.fillRect(0, 0, projection.cell, projection.cell);
    block.fillStyle = colours.wallTop;
    block.roundRect(seam, seam, projection.cell - 2 * seam, projection.cell - 3 * seam, 2 * seam);
    block.fill();
  });
  fillWalls(context, terrain, closedRings);
}

/** Hazard stripes on the ring that closes next. */
export function paintWarning(render: RenderContext, ring: number): void {
  const { context, board, colours, projection, now, still } = render;
  context.fillStyle = tile(render, colours.warning, 1, (stripes) => {
    stripes.scale(projection.cell, projection.cell);
    stripes.fillStyle = colours.warning;
    stripes.fill(new Path2D("M0 0h.5L0 .5zM1 0v.5L.5 1H0z"));
  });
  context.globalAlpha = still ? 0.55 : 0.5 + 0.25 * Math.sin(now / 110);
  context.fill(ringsPath(board, ring, ring + 1), "evenodd");
  context.globalAlpha = 1;
}

function drawApple(apple: CanvasRenderingContext2D, size: number, colour: string): void {
  const blob = (fill: string, x: number, y: number, wide: number, high: number, tilt: number): void => {
    apple.fillStyle = fill;
    apple.beginPath();
    apple.ellipse(x, y, wide, high, tilt, 0, FULL_CIRCLE);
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

/** An apple of this size, centred on a point. Both are in pixels. */
export function paintApple({ context, colours }: RenderContext, [x, y]: Point, size: number): void {
  const apple = sprites(`${colours.food} ${size}`, () =>
    createSprite(size, size, (sprite) => drawApple(sprite, size, colours.food)),
  );
  // On whole pixels, a sprite is copied rather than resampled.
  context.drawImage(apple, Math.round(x - size / 2), Math.round(y - size / 2));
}

export function paintFood(render: RenderContext, food: readonly Point[]): void {
  const { projection, now, still } = render;
  drawInPixels(render);
  for (const cell of food) {
    const [x, y] = toPixels(render, cell);
    const bob = still ? 0 : Math.sin(now / 320 + cell[0] + 2 * cell[1]) * projection.cell * 0.05;
    paintApple(render, [x, y + bob], projection.cell);
  }
}
