import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Point, toPoint, VECTORS } from "../../shared/rules/geometry.ts";
import { POCKET, type Terrain } from "../../shared/rules/terrain.ts";
import { addCircle, type Brush, drawInCells } from "../board/brush.ts";
import type { Lens } from "../board/camera.ts";
import { paintBorder, paintGround } from "../board/ground.ts";
import { BOARD_COLOURS, SNAKE_COLOURS } from "../board/palette.ts";
import { actionFor, DEFAULT_KEY_SETS } from "../input/keys.ts";
import { currentTheme } from "../platform/appearance.ts";

interface SheetProps {
  terrain: Terrain;
  /** `continues` is true for the later parts of one stroke, which are undone with it. */
  onDraw(from: Point, to: Point, how: { continues: boolean; erases: boolean }): void;
}

const MARGIN_CSS = 8;

function lensFor({ width, height }: HTMLCanvasElement, terrain: Terrain): Lens {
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

function paintSheet(canvas: HTMLCanvasElement, terrain: Terrain, [x, y]: Point): void {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const colours = BOARD_COLOURS[currentTheme()];
  const brush: Brush = {
    context,
    lens: lensFor(canvas, terrain),
    board: terrain,
    colours,
    now: 0,
    still: true,
  };
  drawInCells(brush);
  paintGround(brush, terrain, 0);
  paintBorder(brush, false);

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
  context.strokeStyle = colours.warning;
  context.lineWidth = (2 * devicePixelRatio) / brush.lens.cell;
  context.strokeRect(x - 0.5, y - 0.5, 1, 1);
}

/** The surface that a map is drawn on, by pointer or by keys. */
export function Sheet({ terrain, onDraw }: SheetProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const strokeEnd = useRef<Point | null>(null);
  const [pointedAt, setCursor] = useState<Point>([0, 0]);
  const onSheet = ([x, y]: Point): Point => [
    Math.max(0, Math.min(terrain.width - 1, x)),
    Math.max(0, Math.min(terrain.height - 1, y)),
  ];
  const cursor = onSheet(pointedAt);

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const resizes = new ResizeObserver(() => paintSheet(element, terrain, cursor));
    resizes.observe(element);
    return () => resizes.disconnect();
  });

  const onPointer = (event: PointerEvent): void => {
    const element = canvas.current as HTMLCanvasElement;
    const { cell, left, top, ratio } = lensFor(element, terrain);
    const exact: Point = [
      Math.floor((event.offsetX * ratio - left) / cell),
      Math.floor((event.offsetY * ratio - top) / cell),
    ];
    const at = onSheet(exact);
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
    const action = actionFor(event, DEFAULT_KEY_SETS, 1);
    if (action?.type !== "steer" && action?.type !== "confirm") return;
    event.preventDefault();
    const [dx, dy] = action.type === "steer" ? VECTORS[action.direction] : [0, 0];
    const to = onSheet([cursor[0] + dx, cursor[1] + dy]);
    if (action.type === "confirm" || event.shiftKey) onDraw(cursor, to, { continues: false, erases: false });
    setCursor(to);
  };

  return (
    <div class="sheet">
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label="The map. Arrows move, Space draws, and Shift with an arrow draws as it moves."
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
