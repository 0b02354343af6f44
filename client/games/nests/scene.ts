// What the painters of Nests need to know of a picture.
import type { Nest } from "../../../shared/games/nests/state.ts";
import type { Point } from "../../../shared/rules/geometry.ts";
import type { ModeScene } from "../../board/mode-art.tsx";
import { BOARD_FONT, RETRO_FONT } from "../../board/palette.ts";
import type { RenderContext } from "../../board/render-context.ts";
import { centreOf, teamsOf } from "./places.ts";
import { teamColour } from "./text.ts";

/** A nest as it is shown, on a board that may be turned. */
export interface ShownNest {
  nest: Nest;
  colour: string;
  hoard: number;
  centre: Point;
  /** From the centre to the nest's edge, in cells. */
  reach: number;
  /** Whether it is the home of a snake that this screen steers or follows. */
  isOwn: boolean;
}

export function nestsIn({ view: { snapshot }, own, place }: ModeScene): ShownNest[] {
  const ownTeams = teamsOf(snapshot, [...own.keys()]);
  return (snapshot.nests ?? []).map((nest) => ({
    nest,
    colour: teamColour(nest.team),
    hoard: snapshot.teams[nest.team]?.score ?? 0,
    centre: place(centreOf(nest)),
    reach: Math.sqrt(nest.cells.length) / 2,
    isOwn: ownTeams.includes(nest.team),
  }));
}

/** The nest whose side this screen is on. A big screen has none, and nor has one whose players are rivals. */
export function homeAmong(nests: readonly ShownNest[]): ShownNest | undefined {
  const own = nests.filter(({ isOwn }) => isOwn);
  return own.length === 1 ? own[0] : undefined;
}

export const fontOf = ({ retro }: RenderContext): string => (retro ? RETRO_FONT : BOARD_FONT);

/** A length of this many cells in pixels, but at least `minCss`, so that it shows on a phone. */
export const sizeOf = ({ projection }: RenderContext, cells: number, minCss: number): number =>
  Math.max(cells * projection.cell, minCss * projection.ratio);
