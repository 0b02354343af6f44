// Portals, and the snakes that pass through them.
import { type Point, toPoint } from "../../shared/rules/geometry.ts";
import { isOpen, type PortalSurface } from "../../shared/rules/portals.ts";
import { gap } from "../session/view.ts";
import { portalColour } from "./palette.ts";
import { type RenderContext, toPixels } from "./render-context.ts";
import { iconSize, type PortalPart, paintToken } from "./tokens.ts";

/** Points in a row that are further apart than this are never joined, even where no portal explains it. */
const MAX_JOINED_CELLS = 2.5;

/** A snake's line, cut where it passes through a portal. Each cut end reaches to the middle of its portal. */
export function piecesOf(board: PortalSurface, points: Point[]): Point[][] {
  if (board.portals.length === 0) return [points];
  let piece = points.slice(0, 1);
  const pieces = [piece];
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]] as [Point, Point];
    const apart = gap(board, from, to);
    if (apart > 1.01) {
      const isBeside = (point: Point, cell: number): boolean =>
        gap(board, point, toPoint(board, cell)) < 1.01;
      const portal = board.portals.find(({ cell, twin }) => isBeside(from, cell) && isBeside(to, twin));
      if (portal) piece.push(toPoint(board, portal.cell));
      if (portal || apart > MAX_JOINED_CELLS) {
        piece = portal ? [toPoint(board, portal.twin)] : [];
        pieces.push(piece);
      }
    }
    piece.push(to);
  }
  return pieces;
}

/** One end of a portal. It is a whirlpool round its pair's number. */
export function paintPortal(
  render: RenderContext,
  at: Point,
  label: number,
  part: PortalPart = "whole",
): void {
  const token = { glyph: `${label}`, colour: portalColour(label), portal: part };
  paintToken(render, token, toPixels(render, at), 1.8 * iconSize(render, 1.4));
}

/** Paints the open portals. Shut ones are part of the walls. */
export function paintPortals(render: RenderContext, closedRings: number, part?: PortalPart): void {
  const { board } = render;
  for (const portal of board.portals)
    if (isOpen(board, portal, closedRings))
      paintPortal(render, toPoint(board, portal.cell), portal.label, part);
}
