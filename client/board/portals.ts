// Portals, and the snakes that pass through them.
import { type Cell, type Point, toPoint } from "../../shared/rules/geometry.ts";
import { isOpen, type Portal, type PortalSurface } from "../../shared/rules/portals.ts";
import { gap } from "../session/view.ts";
import { portalColour } from "./palette.ts";
import { type RenderContext, toPixels } from "./render-context.ts";
import { iconSize, type PortalPart, paintToken } from "./tokens.ts";

/** Points in a row that are further apart than this are never joined, even where no portal explains it. */
const MAX_JOINED_CELLS = 2.5;

/** The portals' ends that join two points. They are of two pairs where one portal leads straight into another. */
function endsBetween(board: PortalSurface, from: Point, to: Point): [Cell, Cell] | null {
  const endsBeside = (point: Point): Portal[] =>
    board.portals.filter(({ cell }) => gap(board, point, toPoint(board, cell)) < 1.01);
  const [near, far] = [endsBeside(from), endsBeside(to)];
  const pair = near.find(({ twin }) => far.some(({ cell }) => cell === twin));
  if (pair) return [pair.cell, pair.twin];
  return near[0] && far[0] && near[0] !== far[0] ? [near[0].cell, far[0].cell] : null;
}

/** A snake's line, cut where it passes through a portal. Each cut end reaches to the middle of its portal. */
export function piecesOf(board: PortalSurface, points: Point[]): Point[][] {
  if (board.portals.length === 0) return [points];
  let piece = points.slice(0, 1);
  const pieces = [piece];
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]] as [Point, Point];
    const apart = gap(board, from, to);
    if (apart > 1.01) {
      const ends = endsBetween(board, from, to);
      if (ends) piece.push(toPoint(board, ends[0]));
      if (ends || apart > MAX_JOINED_CELLS) {
        piece = ends ? [toPoint(board, ends[1])] : [];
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
