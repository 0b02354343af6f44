// Land and trails as characters, for the terminal and the retro theme.
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Point } from "../../../shared/rules/geometry.ts";
import { BOARD_COLOURS, skinOf } from "../../board/palette.ts";
import type { GroundMark } from "../mode-text.ts";
import { holdersIn, type Side, sideOf, sidesOf, trailOf } from "./sides.ts";

export const TRAIL_GLYPH = "*";
const HOME_GLYPH = "H";
/** Rivals take these in turn. None is as heavy as a snake's. */
const LAND_GLYPHS = ":-~\",/;'";

/** A darker `#rrggbb`, with this share of the light. Land is dimmer than the snakes and trails on it. */
export const shade = (colour: string, share: number): string =>
  colour.replace(/\w\w/g, (part) =>
    Math.round(Number.parseInt(part, 16) * share)
      .toString(16)
      .padStart(2, "0"),
  );

export function groundMarks(snapshot: Snapshot, ownIds: readonly string[]): GroundMark[] {
  const { width, height, snakes } = snapshot;
  const holderAt = holdersIn(snapshot);
  const ownSides = sidesOf(snapshot, (id) => ownIds.includes(id));
  const lands = new Map<Side | undefined, GroundMark & { cells: Point[] }>();
  for (const snake of snakes) {
    const side = sideOf(snake);
    const glyph = ownSides.has(side) ? HOME_GLYPH : LAND_GLYPHS.charAt(lands.size % LAND_GLYPHS.length);
    if (!lands.has(side)) lands.set(side, { glyph, colour: shade(skinOf(snake), 0.7), cells: [] });
  }
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) lands.get(holderAt(x, y))?.cells.push([x, y]);
  const trails = snakes.map((snake) => {
    const cells = trailOf(snapshot, snake.id);
    // A rival's head may be drawn on its way into the last cell.
    return ownIds.includes(snake.id)
      ? { glyph: TRAIL_GLYPH, colour: BOARD_COLOURS.retro.own, cells }
      : { glyph: TRAIL_GLYPH, colour: skinOf(snake), cells: cells.slice(0, -1) };
  });
  return [...lands.values(), ...trails];
}
