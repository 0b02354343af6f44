// The pictures of Nests. Each is drawn once for a size, and then copied.
import type { Point } from "../../../shared/rules/geometry.ts";
import {
  addCircle,
  createCache,
  createSprite,
  FULL_CIRCLE,
  type RenderContext,
} from "../../board/render-context.ts";

export const INK = "#10202a";
export const GOLD = "#ffd45e";
export const ALARM = "#d81e3a";

const TWIGS = ["#6b4423", "#a9743a", "#d6a65c", "#8a5a2b", "#ecc985"];
/** Turning by this spreads any number of things evenly, as in a sunflower. */
export const GOLDEN_ANGLE = 2.39996;
const MOST_EGGS = 40;

type Draw = (context: CanvasRenderingContext2D) => void;

const sprites = createCache<HTMLCanvasElement>();

/** Copies a picture that `draw` makes between -1 and 1. Its `centre` and `radius` are in pixels, and so must the canvas be. */
export function stamp(
  { context }: RenderContext,
  key: string,
  [x, y]: Point,
  radius: number,
  draw: Draw,
): void {
  const half = Math.ceil(radius);
  const { width, height } = context.canvas;
  if (x < -half || y < -half || x > width + half || y > height + half) return;
  const sprite = sprites(`${key} ${half}`, () =>
    createSprite(2 * half, 2 * half, (target) => {
      target.setTransform(half, 0, 0, half, half, half);
      target.lineCap = target.lineJoin = "round";
      draw(target);
    }),
  );
  context.drawImage(sprite, Math.round(x - half), Math.round(y - half));
}

/** A number from 0 to 1 that looks random, and is always the same for a seed. */
export const scatter = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

export function outlined(
  context: CanvasRenderingContext2D,
  path: Path2D,
  fill: string,
  rim: string,
  width: number,
): void {
  Object.assign(context, { fillStyle: fill, strokeStyle: rim, lineWidth: width });
  context.stroke(path);
  context.fill(path);
}

export function drawEgg(context: CanvasRenderingContext2D, shell = GOLD): void {
  const egg = new Path2D("M0-.9C.45-.9.76-.25.76.2A.76.7 0 0 1-.76.2C-.76-.25-.45-.9 0-.9z");
  outlined(context, egg, shell, "#3a2408", 0.18);
  context.fillStyle = "rgb(170 90 0 / 0.25)";
  context.fill(new Path2D("M.76.2A.76.7 0 0 1-.6.62Q.6.75.6-.4Q.76-.05.76.2z"));
  context.fillStyle = "rgb(255 255 255 / 0.7)";
  context.beginPath();
  context.ellipse(-0.3, -0.4, 0.12, 0.24, 0.5, 0, FULL_CIRCLE);
  context.fill();
}

/** How many eggs stand for a hoard. Each further one takes more, so that small hoards and large ones both differ. */
const eggsFor = (hoard: number): number => Math.min(hoard, MOST_EGGS, Math.ceil(1.8 * Math.sqrt(hoard)));

/** A point on a rounded square, which is the shape of a nest. */
function onRim(angle: number, reach: number): Point {
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  const scale = reach / (Math.abs(x) ** 3 + Math.abs(y) ** 3) ** (1 / 3);
  return [x * scale, y * scale];
}

function rim(reach: number): Path2D {
  const path = new Path2D();
  for (let step = 0; step < 40; step++) path.lineTo(...onRim((step / 40) * FULL_CIRCLE, reach));
  path.closePath();
  return path;
}

/** A woven bowl, with ribbons of its team's `colour` among the twigs. */
function drawBowl(context: CanvasRenderingContext2D, colour: string): void {
  outlined(context, rim(0.82), "#5c3a1c", "rgb(0 0 0 / 0.25)", 0.18);
  // The lining is pale, since a dark one would look like a hole to fall into.
  outlined(context, rim(0.5), "#b98a4c", "#8f6433", 0.2);
  for (let twig = 0; twig < 130; twig++) {
    const [angle, reach, slant] = [
      twig * GOLDEN_ANGLE,
      0.62 + 0.2 * scatter(twig),
      0.24 * scatter(twig + 0.5) - 0.12,
    ];
    context.strokeStyle = twig % 7 === 3 ? colour : (TWIGS[twig % TWIGS.length] as string);
    context.lineWidth = 0.04;
    context.beginPath();
    context.moveTo(...onRim(angle - 0.35, reach - slant / 2));
    context.quadraticCurveTo(...onRim(angle, reach + 0.05), ...onRim(angle + 0.35, reach + slant));
    context.stroke();
  }
}

/** A nest with its heap of eggs, which grows outward and has its top in the middle. All is in pixels. */
export function paintNest(
  render: RenderContext,
  colour: string,
  hoard: number,
  [x, y]: Point,
  radius: number,
): void {
  stamp(render, `nest ${colour}`, [x, y], radius, (context) => drawBowl(context, colour));
  const eggs = eggsFor(hoard);
  for (let egg = eggs - 1; egg >= 0; egg--) {
    const [dx, dy] = onRim(egg * GOLDEN_ANGLE, 0.5 * radius * Math.sqrt(egg / Math.max(eggs, 16)));
    const kind = egg % 3;
    stamp(render, `egg ${kind}`, [x + dx, y + dy], 0.17 * radius, (context) => {
      context.rotate(0.4 * (kind - 1));
      drawEgg(context, kind === 2 ? "#fff3cf" : GOLD);
    });
  }
}

/** The spikes round a rival's head. */
export function spikes(): Path2D {
  const path = new Path2D();
  for (let corner = 0; corner < 16; corner++) {
    const [angle, reach] = [(corner / 16) * FULL_CIRCLE, corner % 2 ? 0.52 : 0.92];
    path.lineTo(reach * Math.cos(angle), reach * Math.sin(angle));
  }
  path.closePath();
  return path;
}

export const DISC = "M-.78 0a.78.78 0 0 0 1.56 0a.78.78 0 0 0-1.56 0";

/** The outline of each team's symbol. */
export const EMBLEMS = ["M0-.92L.9.66H-.9z", DISC, "M-.66-.66H.66V.66H-.66z", "M0-.92L.92 0 0 .92-.92 0z"];

/** The sights on a rival who can be caught. */
export function drawSights(context: CanvasRenderingContext2D): void {
  const path = new Path2D("M0-.9v.4M0 .9v-.4M-.9 0h.4M.9 0h-.4");
  addCircle(path, 0, 0, 0.68);
  outlined(context, path, "transparent", INK, 0.2);
  outlined(context, path, "transparent", "#ffffff", 0.1);
}
