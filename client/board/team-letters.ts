// Team-mates share a look, so each wears a letter behind its head. Numbers are taken by portals and loads.
import type { SnakeSnapshot } from "../../shared/protocol/snapshot.ts";
import { isSeatless } from "../../shared/rules/state.ts";
import { behindHead, type View } from "../session/view.ts";
import { addCircle, type RenderContext, toPixels } from "./render-context.ts";

type Wearer = Pick<SnakeSnapshot, "id" | "team"> & Partial<Pick<SnakeSnapshot, "part">>;

const hasSeat = ({ part = null }: Wearer): boolean => !isSeatless({ part });

/** Enough for a full room on one team. */
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabdegh";

/** From A within each team, whatever order the snakes come in. One with no team-mate, or with no seat, has none. */
export function letterOf(wearer: Wearer, snakes: readonly Wearer[]): string | null {
  const { id, team } = wearer;
  if (team === null || !hasSeat(wearer)) return null;
  const mates = snakes.filter((mate) => mate.team === team && mate.id !== id && hasSeat(mate));
  return mates.length > 0 ? LETTERS.charAt(mates.filter((mate) => mate.id < id).length) : null;
}

/** A letter's size. On the smallest cells it overhangs the body, so that it can still be read. */
const SIZE = { cells: 0.7, leastCss: 9 };

export function paintLetters(render: RenderContext, { snakes, snapshot }: View, font: string): void {
  const { context, projection } = render;
  const size = Math.max(SIZE.cells * projection.cell, SIZE.leastCss * projection.ratio);
  for (const { snake, points } of snakes) {
    const letter = letterOf(snake, snapshot.snakes);
    if (!letter || !points[1]) continue;
    const [x, y] = toPixels(render, behindHead(render.board, points, 1));
    context.fillStyle = "#fff";
    context.beginPath();
    addCircle(context, x, y, 0.54 * size);
    context.fill();
    Object.assign(context, { fillStyle: "#10202a", font: `800 ${size}px ${font}`, textAlign: "center" });
    context.fillText(letter, x, y + 0.36 * size, size);
  }
}
