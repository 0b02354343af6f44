import type { Point, Size } from "../../shared/rules/geometry.ts";

/** Where the board lies on the canvas, in whole device pixels so that every edge is crisp. */
export interface Projection {
  cell: number;
  left: number;
  top: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
  /** Whether only part of the board is in sight, so that the view follows a snake. */
  follows: boolean;
}

const MIN_CELL_CSS = 8;
/** The space left for the board's border: a share of the canvas's shorter side, so that a phone loses little. */
const BORDER = { share: 0.01, maxCss: 8 };
/** Cells in sight along the canvas's shorter side, and the bounds on their size, when following. */
const FOLLOW = { cells: 24, minCss: 13, maxCss: 24 };
/** A close-up shows this many cells along its shorter side, and some space beyond a wall. */
const CLOSE_UP = { cells: 11, beyondWall: 1.5 };
const EASE_MS = 140;
/** The camera lags by at most this share of the canvas, so a head that jumps through a portal stays in sight. */
const MAX_LAG = 0.25;

export class Camera {
  #centre: Point | null = null;
  #lookedAt = 0;
  readonly #closeUp: boolean;

  constructor(closeUp = false) {
    this.#closeUp = closeUp;
  }

  look(canvas: Size, ratio: number, board: Size, target: Point | undefined, now: number): Projection {
    const fit = (border: number): number =>
      Math.floor(
        Math.min((canvas.width - 2 * border) / board.width, (canvas.height - 2 * border) / board.height),
      );
    const shorter = Math.min(canvas.width, canvas.height);
    const border = Math.round(Math.min(BORDER.maxCss * ratio, BORDER.share * shorter));
    // To keep the whole board in sight, give up the border if need be.
    const fitting = [fit(border), fit(0)].find((cell) => cell >= Math.floor(MIN_CELL_CSS * ratio));
    const whole = this.#closeUp ? undefined : fitting;
    const following = this.#closeUp
      ? shorter / CLOSE_UP.cells
      : Math.max(FOLLOW.minCss * ratio, Math.min(FOLLOW.maxCss * ratio, shorter / FOLLOW.cells));
    const cell = whole ?? Math.round(following);
    const margin = this.#closeUp ? CLOSE_UP.beyondWall * cell : border;

    const aim = target ?? this.#centre ?? [board.width / 2, board.height / 2];
    const [x, y] = this.#ease(aim, now, (MAX_LAG * shorter) / cell);
    const place = (canvasSide: number, cells: number, at: number): number => {
      const spare = canvasSide - cells * cell;
      return Math.round(
        spare >= (whole ? 0 : 2 * margin)
          ? spare / 2
          : Math.max(spare - margin, Math.min(margin, canvasSide / 2 - (at + 0.5) * cell)),
      );
    };
    return {
      cell,
      left: place(canvas.width, board.width, x),
      top: place(canvas.height, board.height, y),
      ratio,
      follows: !whole,
    };
  }

  #ease(target: Point, now: number, maxLagCells: number): Point {
    const [x, y] = this.#centre ?? target;
    const lag = Math.hypot(target[0] - x, target[1] - y) || 1;
    const fraction = 1 - Math.min(Math.exp((this.#lookedAt - now) / EASE_MS), maxLagCells / lag);
    this.#lookedAt = now;
    this.#centre = [x + (target[0] - x) * fraction, y + (target[1] - y) * fraction];
    return this.#centre;
  }
}
