// What a folder in client/games draws, and the shapes that posters are made of.
import type { ComponentChildren, JSX } from "preact";
import type { Colour, Pattern } from "../../shared/protocol/constants.ts";
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Point } from "../../shared/rules/geometry.ts";
import type { Part } from "../../shared/rules/state.ts";
import type { RenderContext } from "./render-context.ts";
import type { Costume } from "./snake.ts";
import { SnakeFigure } from "./swatch.tsx";

export interface ModeArt {
  /** The picture on its tile. */
  poster: Poster;
  /** How each kind of seatless snake is painted. */
  costumes?: Record<Part, Costume>;
  /**
   * Paints in cell units on every frame, under all that can be eaten or hit. An upright phone may turn the board, so
   * `place` gives where a point of one of the game's own fields is shown.
   */
  paintGround?(render: RenderContext, snapshot: Snapshot, place: (point: Point) => Point): void;
}

/** SVG, 12 cells by 7. */
export type Poster = [background: string, ...parts: ComponentChildren[]];

export function snake(
  colour: Colour,
  pattern: Pattern,
  x: number,
  y: number,
  degrees: number,
  body: string,
): JSX.Element {
  return <SnakeFigure of={{ colour, pattern }} head={[x, y, degrees]} body={body} />;
}

export function line(
  d: string,
  stroke: string,
  width: number,
  cap: "round" | "square" = "round",
): JSX.Element {
  return (
    <path
      d={d}
      fill="none"
      stroke={stroke}
      stroke-width={width}
      stroke-linecap={cap}
      stroke-linejoin="round"
    />
  );
}

/** A dot at each `x y`. */
export const dots = (colour: string, width: number, ...spots: string[]): JSX.Element =>
  line(spots.map((spot) => `M${spot}h0`).join(""), colour, width);

export const fruit = (...spots: string[]): JSX.Element[] => [
  dots("#10202a", 0.84, ...spots),
  dots("#ff4d5e", 0.72, ...spots),
];
