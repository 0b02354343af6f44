// What a folder in client/games draws, and the shapes that posters are made of.
import type { ComponentChildren, JSX } from "preact";
import type { Colour, Pattern } from "../../shared/protocol/constants.ts";
import type { Point } from "../../shared/rules/geometry.ts";
import type { Part } from "../../shared/rules/state.ts";
import type { BoardColours, ThemeName } from "./palette.ts";
import type { Picture } from "./picture.ts";
import type { RenderContext } from "./render-context.ts";
import type { Costume } from "./snake.ts";
import { SnakeFigure } from "./swatch.tsx";

export interface ModeArt {
  /** The picture on its tile. */
  poster: Poster;
  /** How each kind of seatless snake is painted. */
  costumes?: Record<Part, Costume>;
  /** How its board differs from the lawn. */
  colours?: Partial<Record<ThemeName, Partial<BoardColours>>>;
  /** Fetches what makes its painter, of which each canvas has one. Until then, its ground is shown as characters. */
  loadPainter?(): Promise<() => ModePainter>;
}

/**
 * Each layer is painted in the game's own cells, so it turns with the board on an upright phone. For what must stay
 * upright, such as words, call `drawInCells` or `drawInPixels`, and use the scene's `place`.
 */
export interface ModePainter {
  /** A texture under the walls. It is kept from frame to frame, so it cannot follow the game. Not in the retro theme. */
  floor?(render: RenderContext, scene: ModeScene): void;
  /** Under all that can be eaten or hit. The retro theme shows `ModeText.ground` instead. */
  ground?(render: RenderContext, scene: ModeScene): void;
  /** Over the snakes, in every theme. */
  over?(render: RenderContext, scene: ModeScene): void;
  /** Under the minimap's walls and snakes. The projection is still the main board's. */
  minimap?(render: RenderContext, scene: ModeScene): void;
}

/** The picture before it was turned, and where each of its points is shown. */
export type ModeScene = Picture & { place(point: Point): Point };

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
