import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PortalTile } from "../../../shared/rules/game-map.ts";
import { type Cell, type Point, toPoint, VECTORS } from "../../../shared/rules/geometry.ts";
import { POCKET, type Terrain } from "../../../shared/rules/terrain.ts";
import type { Projection } from "../../board/camera.ts";
import { paintBorder, paintGround } from "../../board/ground.ts";
import { BOARD_COLOURS, SNAKE_COLOURS, type ThemeName } from "../../board/palette.ts";
import { paintPortal, paintPortals } from "../../board/portals.ts";
import { addCircle, drawInCells, forgetSprites, type RenderContext } from "../../board/render-context.ts";
import { DEFAULT_KEY_SETS, inputFor } from "../../input/keyboard.ts";
import { theme } from "../../platform/appearance.ts";
import { t } from "../../words/t.ts";

export interface MapCanvasProps {
  terrain: Terrain;
  /** Ends of portals that have no twin yet, and so are not in the terrain. */
  loneEnds: readonly { cell: Cell; tile: PortalTile }[];
  /** `continues` is true for the later parts of one stroke, which are undone with it. */
  onDraw(from: Point, to: Point, how: { continues: boolean; erases: boolean }): void;
}

const MARGIN_CSS = 8;

function projectionFor({ width, height }: HTMLCanvasElement, terrain: Terrain): Projection {
  const margin = 2 * MARGIN_CSS * devicePixelRatio;
  const cell = Math.max(
    1,
    Math.floor(Math.min((width - margin) / terrain.width, (height - margin) / terrain.height)),
  );
  const [left, top] = [
    Math.round((width - cell * terrain.width) / 2),
    Math.round((height - cell * terrain.height) / 2),
  ];
  return { cell, left, top, ratio: devicePixelRatio, follows: false };
}

function paintMap(
  canvas: HTMLCanvasElement,
  { terrain, loneEnds }: MapCanvasProps,
  [x, y]: Point,
  themeName: ThemeName,
): void {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const colours = BOARD_COLOURS[themeName];
  const render: RenderContext = {
    context,
    projection: projectionFor(canvas, terrain),
    board: terrain,
    colours,
    now: 0,
    still: true,
  };
  drawInCells(render);
  paintGround(render, terrain, 0);
  paintBorder(render, false);

  const dots = (cells: readonly number[], colour: string, radius: number): void => {
    context.fillStyle = colour;
    context.beginPath();
    for (const cell of cells) addCircle(context, ...toPoint(terrain, cell), radius);
    context.fill();
  };
  dots(
    [...terrain.ground.keys()].filter((cell) => terrain.ground[cell] === POCKET),
    colours.warning,
    0.14,
  );
  dots(terrain.starts, SNAKE_COLOURS.green, 0.46);
  dots(terrain.starts, colours.own, 0.2);
  paintPortals(render, 0);
  context.globalAlpha = 0.5;
  for (const { cell, tile } of loneEnds) paintPortal(render, toPoint(terrain, cell), Number(tile));
  context.globalAlpha = 1;
  drawInCells(render);
  context.strokeStyle = colours.warning;
  context.lineWidth = (2 * devicePixelRatio) / render.projection.cell;
  context.strokeRect(x - 0.5, y - 0.5, 1, 1);
}

/** The surface that a map is drawn on, by pointer or by keys. */
export function MapCanvas(props: MapCanvasProps): JSX.Element {
  const { terrain, onDraw } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const strokeEnd = useRef<Point | null>(null);
  const [pointedAt, setCursor] = useState<Point>([0, 0]);
  const clampToMap = ([x, y]: Point): Point => [
    Math.max(0, Math.min(terrain.width - 1, x)),
    Math.max(0, Math.min(terrain.height - 1, y)),
  ];
  const cursor = clampToMap(pointedAt);
  const themeName = theme.value;

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const paint = (): void => paintMap(element, props, cursor, themeName);
    const startAfresh = (): void => {
      forgetSprites();
      paint();
    };
    const resizes = new ResizeObserver(paint);
    resizes.observe(element);
    element.addEventListener("contextrestored", startAfresh);
    return () => {
      resizes.disconnect();
      element.removeEventListener("contextrestored", startAfresh);
    };
  });

  const onPointer = (event: PointerEvent): void => {
    const element = canvas.current as HTMLCanvasElement;
    const { cell, left, top, ratio } = projectionFor(element, terrain);
    const exact: Point = [
      Math.floor((event.offsetX * ratio - left) / cell),
      Math.floor((event.offsetY * ratio - top) / cell),
    ];
    const at = clampToMap(exact);
    const begins = event.type === "pointerdown" && String(at) === String(exact);
    if (event.buttons === 0 || event.type === "pointerdown") strokeEnd.current = null;
    if (begins) element.setPointerCapture(event.pointerId);
    if (begins || strokeEnd.current) {
      onDraw(strokeEnd.current ?? at, at, { continues: !begins, erases: event.buttons === 2 });
      strokeEnd.current = at;
    }
    if (String(at) !== String(cursor)) setCursor(at);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const input = inputFor(event, DEFAULT_KEY_SETS, 1);
    if (input?.type !== "steer" && input?.type !== "confirm") return;
    event.preventDefault();
    const [dx, dy] = input.type === "steer" ? VECTORS[input.direction] : [0, 0];
    const to = clampToMap([cursor[0] + dx, cursor[1] + dy]);
    if (input.type === "confirm" || event.shiftKey) onDraw(cursor, to, { continues: false, erases: false });
    setCursor(to);
  };

  return (
    <div class="map-canvas">
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label={t("The map. Arrows move, Space draws, and Shift with an arrow draws as it moves.")}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
