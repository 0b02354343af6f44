// The heath, the yards and the nests.

import type { Nest } from "../../../shared/games/nests/state.ts";
import type { Point } from "../../../shared/rules/geometry.ts";
import { paintLabel } from "../../board/labels.ts";
import type { ModeScene } from "../../board/mode-art.tsx";
import { teamOf } from "../../board/palette.ts";
import { drawInPixels, type RenderContext, toPixels } from "../../board/render-context.ts";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import { isRaided, teamsOf } from "./places.ts";
import { fontOf, nestsIn, type ShownNest, sizeOf } from "./scene.ts";
import { ALARM, EMBLEMS, INK, outlined, paintNest, scatter, stamp } from "./sprites.ts";

/** One tuft of grass grows in each square of this many cells a side. */
const TUFT_EVERY = 5;
/** How far the twigs reach past the nest's cells, as a ratio. */
const NEST_SPREAD = 1.5;
/** A narrower yard has no space for symbols. */
const MIN_EMBLEM_YARD = 6;

export function paintHeath(render: RenderContext): void {
  const { board, colours, projection } = render;
  const draw = (context: CanvasRenderingContext2D): void =>
    outlined(
      context,
      new Path2D("M-.3.6L-.7-.1M0 .6V-.6M.3.6L.7-.2"),
      "transparent",
      `${colours.wallTop}55`,
      0.2,
    );
  drawInPixels(render);
  for (let top = 0; top < board.height; top += TUFT_EVERY) {
    for (let left = 0; left < board.width; left += TUFT_EVERY) {
      const within = (seed: number): number => Math.floor(TUFT_EVERY * scatter(seed + left + 0.37 * top));
      const [x, y] = [left + within(1), top + within(2.5)];
      if (x < board.width && y < board.height)
        stamp(render, `tuft ${colours.wallTop}`, toPixels(render, [x, y]), 0.4 * projection.cell, draw);
    }
  }
}

/** A tooth on each cell of a yard's edge, pointing in. */
function teethOf([left, top, right, bottom]: Nest["yard"]): Path2D {
  const teeth: string[] = [];
  for (let x = left; x <= right; x++)
    teeth.push(`M${x - 0.5} ${top - 0.5}h1l-.5.55z`, `M${x + 0.5} ${bottom + 0.5}h-1l.5-.55z`);
  for (let y = top; y <= bottom; y++)
    teeth.push(`M${left - 0.5} ${y + 0.5}v-1l.55.5z`, `M${right + 0.5} ${y - 0.5}v1l-.55-.5z`);
  return new Path2D(teeth.join(""));
}

export function fillYard(
  context: CanvasRenderingContext2D,
  { nest, colour }: ShownNest,
  alpha: number,
): void {
  const [left, top, right, bottom] = nest.yard;
  context.fillStyle = colour;
  context.globalAlpha = alpha;
  context.fillRect(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1);
  context.globalAlpha = 1;
}

/** Your own yard has the white line that your snake has. Any other has teeth. */
function paintYard(render: RenderContext, shown: ShownNest): void {
  const { context, colours, projection } = render;
  const { nest, colour, isOwn } = shown;
  const [left, top, right, bottom] = nest.yard;
  const pixel = projection.ratio / projection.cell;
  fillYard(context, shown, isOwn ? 0.26 : 0.16);
  if (!isOwn) {
    context.globalAlpha = 0.7;
    outlined(context, teethOf(nest.yard), colour, colours.outline, 1.5 * pixel);
    context.globalAlpha = 1;
    return;
  }
  // A broken line, since a solid one would look like a wall.
  context.setLineDash([0.5, 0.5]);
  context.lineDashOffset = 0.25;
  for (const [ink, width] of [
    [colours.outline, 0.12 + 3 * pixel],
    [colours.own, 0.12 + pixel],
  ] as const) {
    Object.assign(context, { strokeStyle: ink, lineWidth: width });
    context.strokeRect(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1);
  }
  context.setLineDash([]);
}

/** The team's symbol in each corner of its yard. */
function paintEmblems(render: RenderContext, { place }: ModeScene, { nest, colour }: ShownNest): void {
  const [left, top, right, bottom] = nest.yard;
  if (right - left < MIN_EMBLEM_YARD) return;
  const draw = (context: CanvasRenderingContext2D): void => {
    context.globalAlpha = 0.55;
    outlined(context, new Path2D(EMBLEMS[nest.team]), colour, colour, 0.14);
  };
  for (const x of [left + 0.9, right - 0.9])
    for (const y of [top + 0.9, bottom - 0.9])
      stamp(
        render,
        `emblem ${nest.team}`,
        toPixels(render, place([x, y])),
        0.6 * render.projection.cell,
        draw,
      );
}

/** "Your nest", or where this screen's players are rivals, the names of those who live there. */
export function ownersOf({ view, own }: ModeScene, { nest }: ShownNest): string {
  const names = [...own]
    .filter(([id]) => teamsOf(view.snapshot, [id])[0] === nest.team)
    .map(([, name]) => shownName(name));
  return names.length === own.size && names.includes(t("You"))
    ? t("Your nest")
    : names.join(", ") || t(teamOf(nest.team).name);
}

export const hoardLabel = ({ nest, hoard }: ShownNest): string => `${teamOf(nest.team).symbol} ${hoard}`;

function isInSight({ context: { canvas } }: RenderContext, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x <= canvas.width && y <= canvas.height;
}

/** Each nest's hoard above it, and whose it is below. The canvas must be set to pixels. */
export function paintSigns(render: RenderContext, scene: ModeScene): void {
  const { cell, ratio } = render.projection;
  const font = fontOf(render);
  for (const shown of nestsIn(scene)) {
    const [x, y] = toPixels(render, shown.centre);
    if (scene.closeUp || !isInSight(render, [x, y])) continue;
    const raided = isRaided(scene.view.snapshot, shown.nest);
    const [ink, paper] = raided
      ? ["#ffffff", ALARM]
      : shown.isOwn
        ? [INK, "#ffffff"]
        : ["#ffffff", "rgb(8 18 20 / 0.75)"];
    // Snakes start in the yard, so the signs wait clear of it and of their tails.
    const out = scene.view.snapshot.phase === "countdown" ? shown.reach + 3.5 : shown.reach * 1.35;
    const sign = (text: string, size: number, side: number): void =>
      paintLabel(render, { text, font, cssSize: size / ratio, ink, paper }, [
        x,
        y + side * (out * cell + 0.75 * size),
      ]);
    sign(hoardLabel(shown), sizeOf(render, 0.8, 13), -1);
    sign(raided ? t("Raid!") : ownersOf(scene, shown), sizeOf(render, 0.55, 12), 1);
  }
}

export function paintNests(render: RenderContext, scene: ModeScene): void {
  const nests = nestsIn(scene);
  for (const shown of nests) paintYard(render, shown);
  drawInPixels(render);
  for (const shown of nests) {
    const { colour, centre, reach, hoard } = shown;
    paintEmblems(render, scene, shown);
    paintNest(render, colour, hoard, toPixels(render, centre), NEST_SPREAD * reach * render.projection.cell);
  }
  paintSigns(render, scene);
}
