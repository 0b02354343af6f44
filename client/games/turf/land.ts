// Each side's land is a slab with a rim, and a texture that follows its snakes' pattern. A player's own has houses.
import type { Pattern } from "../../../shared/protocol/constants.ts";
import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Point } from "../../../shared/rules/geometry.ts";
import { tile } from "../../board/ground.ts";
import type { ModeScene } from "../../board/mode-art.tsx";
import { lookOf, skinOf } from "../../board/palette.ts";
import { createSprite, drawInCells, type RenderContext } from "../../board/render-context.ts";
import { shade } from "./characters.ts";
import { type Loop, outlinesOf } from "./outline.ts";
import { holdersIn, type Side, sideOf, sidesOf } from "./sides.ts";

/** In cells. A border lies far enough inside the land's edge to leave a gap between neighbours. */
const BORDER = { inset: 0.17, width: 0.16, radius: 0.33 };

/** Just under one unit across, round the origin. */
export const HOUSE = "M0-.44L.46 0H.32V.38H.1V.1H-.1V.38H-.32V0H-.46z";

/** Lines on a square of two cells. */
const TEXTURES: Record<Pattern, [path: string, width: number]> = {
  plain: ["M.25 .7l.25-.35.25.35M1.25 1.7l.25-.35.25.35", 0.12],
  stripes: ["M-1 1L1-1M-1 3L3-1M1 3L3 1", 0.3],
  dots: ["M.5 .5h0M1.5 1.5h0", 0.45],
  spine: ["M.25 .5h.5M.5 .25v.5M1.25 1.5h.5M1.5 1.25v.5", 0.13],
  dashes: ["M.25 .5h.5M1.25 1.5h.5", 0.2],
  bands: ["M1-1V3", 0.7],
};

export interface Territory {
  /** One of its side's snakes, for the look. */
  snake: SnakeSnapshot;
  isOwn: boolean;
  /** In the game's own cells. */
  loops: Loop[];
  /** Those of all its loops, as the board is shown. */
  corners: Point[];
  /** Made when it first comes into sight. */
  path?: Path2D;
}

export function roundedPath(loops: readonly Loop[], place: (point: Point) => Point): Path2D {
  const path = new Path2D();
  for (const loop of loops) {
    loop.map(place).forEach(([x, y], index, corners) => {
      const toward = (other: Point): Point => [
        x + BORDER.radius * Math.sign(Math.round(2 * (other[0] - x))),
        y + BORDER.radius * Math.sign(Math.round(2 * (other[1] - y))),
      ];
      path[index === 0 ? "moveTo" : "lineTo"](...toward(corners.at(index - 1) as Point));
      path.quadraticCurveTo(x, y, ...toward(corners[(index + 1) % corners.length] as Point));
    });
    path.closePath();
  }
  return path;
}

/** A player's own come last. */
export function territoriesIn({ view: { snapshot }, own, place }: ModeScene): Map<Side, Territory> {
  const outlines = outlinesOf(snapshot, holdersIn(snapshot), BORDER.inset);
  const ownSides = sidesOf(snapshot, (id) => own.has(id));
  const isOwn = (snake: SnakeSnapshot): boolean => ownSides.has(sideOf(snake));
  const territories = new Map<Side, Territory>();
  for (const snake of snapshot.snakes.toSorted((a, b) => Number(isOwn(a)) - Number(isOwn(b)))) {
    const loops = outlines.get(sideOf(snake));
    if (loops && !territories.has(sideOf(snake)))
      territories.set(sideOf(snake), { snake, isOwn: isOwn(snake), loops, corners: loops.flat().map(place) });
  }
  return territories;
}

function textureOf(render: RenderContext, { snake, isOwn }: Territory): CanvasPattern {
  const { colours, projection } = render;
  const [colour, { pattern }] = [skinOf(snake), lookOf(snake)];
  return tile(render, `land ${colours.floor} ${colour} ${isOwn || pattern}`, 4, (square) => {
    square.scale(projection.cell, projection.cell);
    for (const fill of [colours.floor, colour + (isOwn ? "b8" : "60")]) {
      square.fillStyle = fill;
      square.fillRect(0, 0, 4, 4);
    }
    const [lines, lineWidth] = TEXTURES[pattern];
    const path = new Path2D();
    const add = (shape: string, e: number, f: number): void => path.addPath(new Path2D(shape), { e, f });
    if (isOwn) for (const at of [0.5, 2.5]) add(HOUSE, at, at);
    else for (const x of [0, 2]) for (const y of [0, 2]) add(lines, x, y);
    const ink = isOwn ? `${colours.own}90` : `${colours.faint}2c`;
    Object.assign(square, { fillStyle: ink, strokeStyle: ink, lineWidth, lineCap: "round" });
    square[isOwn ? "fill" : "stroke"](path);
  });
}

function isInSight({ context: { canvas }, projection }: RenderContext, corners: readonly Point[]): boolean {
  const reaches = (axis: 0 | 1, start: number, side: number): boolean =>
    corners.some((corner) => start + (corner[axis] + 1) * projection.cell > 0) &&
    corners.some((corner) => start + corner[axis] * projection.cell < side);
  return reaches(0, projection.left, canvas.width) && reaches(1, projection.top, canvas.height);
}

export function paintLand(
  render: RenderContext,
  { place }: ModeScene,
  territories: Iterable<Territory>,
): void {
  const { context, colours } = render;
  context.save();
  // So that the houses stand upright on a turned board.
  drawInCells(render);
  // Neither changes the picture, and both are quicker to paint.
  Object.assign(context, { imageSmoothingEnabled: false, lineJoin: "bevel" });
  for (const territory of territories) {
    const { snake, isOwn, loops, corners } = territory;
    if (!isInSight(render, corners)) continue;
    territory.path ??= roundedPath(loops, place);
    const { path } = territory;
    const stroke = (strokeStyle: string, lineWidth: number): void =>
      Object.assign(context, { strokeStyle, lineWidth }).stroke(path);
    context.fillStyle = textureOf(render, territory);
    context.fill(path);
    if (isOwn) stroke(colours.outline, 2.5 * BORDER.width);
    stroke(isOwn ? colours.own : shade(skinOf(snake), 0.75), (isOwn ? 1.4 : 1) * BORDER.width);
  }
  context.restore();
}

/** The land for the minimap, with one pixel to a cell. A player's own is white. */
export function smallLandOf(snapshot: Snapshot, territories: Map<Side, Territory>): HTMLCanvasElement {
  const { width, height } = snapshot;
  const holderAt = holdersIn(snapshot);
  const pixelOf = new Map<Side | undefined, number>();
  for (const [side, { snake, isOwn }] of territories) {
    const parts = (isOwn ? "ffffffff" : `${skinOf(snake)}a0`).match(/\w\w/g) as string[];
    const bytes = Uint8Array.from(parts, (part) => Number.parseInt(part, 16));
    pixelOf.set(side, new Uint32Array(bytes.buffer)[0] as number);
  }
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) pixels[y * width + x] = pixelOf.get(holderAt(x, y)) ?? 0;
  return createSprite(width, height, (sprite) => sprite.putImageData(image, 0, 0));
}
