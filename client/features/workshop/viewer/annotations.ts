// What is drawn over a bout's board: coordinates along its edges, a program's marks, and the cell that is pointed at.
import type { Mark } from "../../../../shared/features/workshop/program.ts";
import type { Point, Size } from "../../../../shared/rules/geometry.ts";
import type { Projection } from "../../../board/camera.ts";
import { BOARD_FONT } from "../../../board/palette.ts";

/** The strips above the board and left of it that hold the coordinates, in CSS pixels. viewer.css has the same. */
const RULER = { top: 16, left: 20 };
const RULER_TEXT_PX = 11;
const MIN_NUMBER_GAP_PX = 20;
const MARK = { fill: "rgb(255 225 77 / 0.25)", edge: "#ffe14d", text: "#fff", halo: "#10202a" };

export interface Annotations {
  projection: Projection;
  board: Size;
  marks: readonly Mark[];
  pointed: Point | null;
}

/** A cell's size and the board's corner, in CSS pixels from the corner of the rulers. */
function gridOf({ cell, left, top, ratio }: Projection): Omit<Projection, "ratio" | "follows"> {
  return { cell: cell / ratio, left: RULER.left + left / ratio, top: RULER.top + top / ratio };
}

export function cellAt(projection: Projection, board: Size, [across, down]: Point): Point | null {
  const { cell, left, top } = gridOf(projection);
  const [x, y] = [Math.floor((across - left) / cell), Math.floor((down - top) / cell)];
  return x >= 0 && x < board.width && y >= 0 && y < board.height ? [x, y] : null;
}

function paintRulers(context: CanvasRenderingContext2D, { projection, board, pointed }: Annotations): void {
  const { cell, left, top } = gridOf(projection);
  const every = [1, 2, 5].find((count) => count * cell >= MIN_NUMBER_GAP_PX) ?? 10;
  const style = getComputedStyle(context.canvas);
  const number = (value: number, chosen: number | undefined, x: number, y: number): void => {
    const isChosen = value === chosen;
    const isCrowded = chosen !== undefined && Math.abs(value - chosen) < every;
    if (!isChosen && (value % every > 0 || isCrowded)) return;
    context.font = `${isChosen ? 800 : 500} ${RULER_TEXT_PX}px ${BOARD_FONT}`;
    context.fillStyle = style.getPropertyValue(isChosen ? "--accent-text" : "--quiet");
    context.fillText(String(value), x, y);
  };
  for (let x = 0; x < board.width; x++) {
    const centre = left + (x + 0.5) * cell;
    if (centre > RULER.left) number(x, pointed?.[0], centre, RULER.top / 2);
  }
  for (let y = 0; y < board.height; y++) {
    const centre = top + (y + 0.5) * cell;
    if (centre > RULER.top) number(y, pointed?.[1], RULER.left / 2, centre);
  }
}

function paintCells(context: CanvasRenderingContext2D, { projection, marks, pointed }: Annotations): void {
  const { cell, left, top } = gridOf(projection);
  const square = ([x, y]: Point): [number, number, number, number] => [
    left + x * cell + 1,
    top + y * cell + 1,
    cell - 2,
    cell - 2,
  ];
  context.fillStyle = MARK.fill;
  context.strokeStyle = MARK.edge;
  for (const mark of marks) {
    context.fillRect(...square(mark.cell));
    context.strokeRect(...square(mark.cell));
  }

  context.font = `700 ${Math.max(9, cell / 2)}px ${BOARD_FONT}`;
  context.fillStyle = MARK.text;
  context.strokeStyle = MARK.halo;
  context.lineWidth = 3;
  context.lineJoin = "round";
  for (const { cell: at, label } of marks) {
    const place = [
      left + (at[0] + 0.5) * cell,
      top + (at[1] + 0.5) * cell,
      Math.max(cell, 6 * label.length),
    ] as const;
    context.strokeText(label, ...place);
    context.fillText(label, ...place);
  }

  if (!pointed) return;
  context.strokeRect(...square(pointed));
  context.strokeStyle = MARK.text;
  context.lineWidth = 1.5;
  context.strokeRect(...square(pointed));
}

/** `canvas` covers the board's own canvas and the rulers. */
export function annotate(canvas: HTMLCanvasElement, annotations: Annotations): void {
  const { ratio } = annotations.projection;
  const { clientWidth, clientHeight } = canvas;
  // Setting the size also empties the canvas, and resets its context.
  Object.assign(canvas, { width: Math.round(clientWidth * ratio), height: Math.round(clientHeight * ratio) });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(ratio, ratio);
  context.textAlign = "center";
  context.textBaseline = "middle";
  paintRulers(context, annotations);
  context.rect(RULER.left, RULER.top, clientWidth, clientHeight);
  context.clip();
  paintCells(context, annotations);
}
