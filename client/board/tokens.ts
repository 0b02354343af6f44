// What lies on the board besides fruit: a pickup is a bright disc, and a portal is a whirlpool round a dark hole.
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import { ITEM_MS } from "../../shared/rules/effects.ts";
import type { Point } from "../../shared/rules/geometry.ts";
import { BOARD_FONT, RETRO_FONT } from "./palette.ts";
import { ICON_GROUND, PICKUP_ICONS } from "./pickup-icons.ts";
import {
  createCache,
  createSprite,
  drawInPixels,
  FULL_CIRCLE,
  type RenderContext,
  toPixels,
} from "./render-context.ts";

export type PortalPart = "whole" | "hole";

interface Token {
  colour: string;
  /** Shown where there is no `path`, and in the retro theme. */
  glyph: string;
  path?: string;
  /** Set for a portal: all of it, or only the hole in its middle. */
  portal?: PortalPart;
}

/** An icon is never smaller than this, however small the cells are. */
const MIN_ICON_CSS = 20;
const WHIRL_ARMS = 6;

const sprites = createCache<HTMLCanvasElement>();

/** Open arms that wind into a hole. */
function drawWhirl(sprite: CanvasRenderingContext2D, colour: string): void {
  const arm = new Path2D("M0-8Q13-11 18.5 0");
  sprite.lineCap = "round";
  for (const [ink, width] of [
    [ICON_GROUND, 3],
    [colour, 1.8],
  ] as const) {
    sprite.strokeStyle = ink;
    sprite.lineWidth = width;
    for (let turn = 0; turn < WHIRL_ARMS; turn++) {
      sprite.rotate(FULL_CIRCLE / WHIRL_ARMS);
      sprite.stroke(arm);
    }
  }
}

/** Draws in a box of 40 by 40, round the origin. */
function drawToken(sprite: CanvasRenderingContext2D, token: Token, retro = false): void {
  const { colour, glyph, path, portal } = token;
  if (portal === "whole") drawWhirl(sprite, colour);
  const disc = (ink: string, radius: number): void => {
    sprite.fillStyle = ink;
    sprite.beginPath();
    sprite.arc(0, 0, radius, 0, FULL_CIRCLE);
    sprite.fill();
  };
  disc(ICON_GROUND, portal ? 8 : 20);
  if (!portal) disc(colour, 18.5);
  sprite.fillStyle = portal ? "#fff" : ICON_GROUND;
  if (path && !retro) {
    sprite.transform(0.9, 0, 0, 0.9, -10.8, -10.8);
    sprite.fill(new Path2D(path));
    return;
  }
  sprite.font = `bold ${portal ? 13 : 28}px ${retro ? RETRO_FONT : BOARD_FONT}`;
  sprite.textAlign = "center";
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = sprite.measureText(glyph);
  sprite.fillText(glyph, 0, (above - below) / 2);
}

/** A token centred on a point, all in pixels. Given the share of its time that is `left`, a ring shows that. */
export function paintToken(render: RenderContext, token: Token, at: Point, width: number, left = 0): void {
  const { context, retro } = render;
  const size = Math.ceil(width);
  const sprite = sprites([token.glyph, token.portal, size, retro].join(), () =>
    createSprite(size, size, (blank) => {
      blank.setTransform(size / 40, 0, 0, size / 40, size / 2, size / 2);
      drawToken(blank, token, retro);
    }),
  );
  const [x, y] = [Math.round(at[0] - size / 2), Math.round(at[1] - size / 2)];
  drawInPixels(render);
  context.drawImage(sprite, x, y);
  if (left <= 0) return;
  context.strokeStyle = ICON_GROUND;
  context.lineWidth = 0.05 * size;
  context.beginPath();
  context.arc(x + size / 2, y + size / 2, 0.45 * size, (0.75 - left) * FULL_CIRCLE, 0.75 * FULL_CIRCLE);
  context.stroke();
}

export const iconSize = ({ projection }: RenderContext, cells: number): number =>
  Math.max(cells * projection.cell, MIN_ICON_CSS * projection.ratio);

export function paintItems(render: RenderContext, { items, elapsedMs }: Snapshot): void {
  for (const { cell, kind, untilMs } of items) {
    const left = (untilMs - elapsedMs) / ITEM_MS;
    paintToken(render, PICKUP_ICONS[kind], toPixels(render, cell), 1.2 * iconSize(render, 1.3), left);
  }
}
