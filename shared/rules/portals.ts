// A head that enters a portal comes out on the cell beyond its twin, so no snake ever lies on a portal itself.
import { type Cell, DIRECTIONS, type Direction, neighbour, ringOf, type Surface } from "./geometry.ts";

/** One end of a pair. */
export interface Portal {
  readonly cell: Cell;
  readonly twin: Cell;
  /** The pair's number in the map, from 1 to 9. */
  readonly label: number;
}

export interface PortalSurface extends Surface {
  readonly portals: readonly Portal[];
}

/** A pair is shut once the closing walls have taken either end. */
export function isOpen(surface: Surface, { cell, twin }: Portal, closedRings: number): boolean {
  return Math.min(ringOf(surface, cell), ringOf(surface, twin)) >= closedRings;
}

function portalAt({ portals }: PortalSurface, cell: Cell): Portal | undefined {
  for (const portal of portals) if (portal.cell === cell) return portal;
  return undefined;
}

/**
 * Where a move from this cell leads. It ends on a portal, and so in a crash, if that is shut, leads straight back or
 * leads only to more portals.
 */
export function nextCell(surface: PortalSurface, from: Cell, direction: Direction, closedRings = 0): Cell {
  const entrance = neighbour(surface, from, direction);
  let cell = entrance;
  // A move that enters more portals than there are is going round in a circle.
  for (let entered = 0; entered <= surface.portals.length && cell !== from; entered++) {
    const portal = portalAt(surface, cell);
    if (!portal || !isOpen(surface, portal, closedRings)) return cell;
    cell = neighbour(surface, portal.twin, direction);
  }
  return entrance;
}

/** The move that leads from one cell to the other, through a portal if need be. */
export function moveBetween(surface: PortalSurface, from: Cell, to: Cell): Direction | null {
  for (const direction of DIRECTIONS) if (nextCell(surface, from, direction) === to) return direction;
  return null;
}
