// What goes with the snakes: whose side each is on, what it carries, and the way home.
import { carriedBy, inYard } from "../../../shared/games/nests/state.ts";
import type { Point } from "../../../shared/rules/geometry.ts";
import { pointersTo } from "../../board/fruit-pointers.ts";
import { paintLabel } from "../../board/labels.ts";
import type { ModeScene } from "../../board/mode-art.tsx";
import { drawInPixels, type RenderContext, toPixels } from "../../board/render-context.ts";
import { behindHead, type DrawnSnake } from "../../session/view.ts";
import { t } from "../../words/t.ts";
import { hoardLabel, ownersOf } from "./ground.ts";
import { isRaided } from "./places.ts";
import { fontOf, homeAmong, nestsIn, type ShownNest, sizeOf } from "./scene.ts";
import {
  ALARM,
  DISC,
  drawEgg,
  drawSights,
  EMBLEMS,
  GOLD,
  INK,
  outlined,
  paintNest,
  spikes,
  stamp,
} from "./sprites.ts";

/** A load's egg is a size larger from each of these amounts. */
const HEAVY_LOADS = [5, 10, 20];
/** The egg rides this many segments behind the head, clear of the face. */
const SADDLE = 2;
/** A pin keeps further from the edge than the pointers to fruit, which would cover it. */
const PIN = { radiusCss: 18, insetCss: 32 };

const headOf = (render: RenderContext, { place }: ModeScene, { points }: DrawnSnake): Point =>
  toPixels(render, place(points[0] as Point));

/** Rivals have spikes round their heads. On a screen that is on no side, each head lies on its team's symbol. */
export function paintCollars(render: RenderContext, scene: ModeScene): void {
  const nests = nestsIn(scene);
  const home = homeAmong(nests);
  const { faint, outline } = render.colours;
  for (const drawn of scene.view.snakes) {
    const shown = nests[drawn.snake.team ?? -1];
    if (!shown || shown === home) continue;
    const { team } = shown.nest;
    stamp(
      render,
      `collar ${home ? "" : team} ${faint}`,
      headOf(render, scene, drawn),
      sizeOf(render, 1.05, 10),
      (context) =>
        home
          ? outlined(context, spikes(), faint, outline, 0.12)
          : outlined(context, new Path2D(EMBLEMS[team]), faint, outline, 0.12),
    );
  }
}

/** An egg on the snake's back, with the number that a crash would spill. Your own is white, and points home. */
function paintLoad(
  render: RenderContext,
  scene: ModeScene,
  drawn: DrawnSnake,
  load: number,
  home?: ShownNest,
): void {
  const saddle = behindHead(scene.terrain, drawn.points, SADDLE);
  const at = toPixels(render, scene.place(render.retro ? (saddle.map(Math.round) as Point) : saddle));
  const isOwn = scene.own.has(drawn.snake.id);
  const weight = HEAVY_LOADS.filter((heavy) => load >= heavy).length;
  const radius = sizeOf(render, 0.62, isOwn ? 10 : 7.5) * (1 + 0.13 * weight);
  const font = fontOf(render);
  if (isOwn && home && !scene.past) {
    const [x, y] = toPixels(render, home.centre);
    paintArrow(render, at, Math.atan2(y - at[1], x - at[0]), 1.5 * radius, 0.5 * radius, "#ffffff");
  }
  stamp(render, `load ${load} ${isOwn} ${font}`, at, radius, (context) => {
    const shell = isOwn ? "#ffffff" : GOLD;
    if (render.retro) outlined(context, new Path2D("M-.72-.6H.72V.7H-.72z"), shell, INK, 0.15);
    else drawEgg(context, shell);
    // Browsers round a font's size, so the text is set large and scaled down.
    context.scale(0.01, 0.01);
    Object.assign(context, {
      font: `800 ${load < 10 ? 125 : 100}px ${font}`,
      fillStyle: INK,
      textAlign: "center",
    });
    context.fillText(String(load), 0, 52, 130);
  });
}

/** Fills an arrowhead that points away from a spot, at this distance. All is in pixels. */
function paintArrow(
  render: RenderContext,
  from: Point,
  angle: number,
  distance: number,
  size: number,
  fill: string,
): void {
  const { context } = render;
  context.setTransform(
    size,
    0,
    0,
    size,
    from[0] + distance * Math.cos(angle),
    from[1] + distance * Math.sin(angle),
  );
  context.rotate(angle);
  outlined(context, new Path2D("M1 0L-.6.9-.2 0-.6-.9z"), fill, INK, 0.4);
  drawInPixels(render);
}

export function paintSnakeMarks(render: RenderContext, scene: ModeScene): void {
  const nests = nestsIn(scene);
  for (const drawn of scene.view.snakes) {
    const { snake } = drawn;
    const load = carriedBy(scene.settings, snake.body.length);
    if (load > 0) paintLoad(render, scene, drawn, load, nests[snake.team ?? -1]);
    const canBeCaught = nests.some(
      ({ nest, isOwn }) =>
        isOwn && nest.team !== snake.team && snake.body.some((point) => inYard(nest, point)),
    );
    if (canBeCaught)
      stamp(render, "sights", headOf(render, scene, drawn), sizeOf(render, 1.4, 14), drawSights);
  }
}

/** At the canvas's edge, a pin for each nest that is out of sight. */
export function paintPins(render: RenderContext, scene: ModeScene): void {
  const { context, projection } = render;
  for (const shown of nestsIn(scene)) {
    const { isOwn, colour, hoard } = shown;
    const radius = PIN.radiusCss * projection.ratio * (isOwn ? 1 : 0.75);
    const [pin] = pointersTo(
      [toPixels(render, shown.centre)],
      context.canvas,
      radius + PIN.insetCss * projection.ratio,
    );
    if (!pin) continue;
    const raided = isRaided(scene.view.snapshot, shown.nest);
    const paper = raided ? ALARM : isOwn ? "#ffffff" : colour;
    paintArrow(render, pin.at, pin.angle, 1.3 * radius, 0.5 * radius, paper);
    stamp(render, `pin ${paper}`, pin.at, 1.15 * radius, (disc) =>
      outlined(disc, new Path2D(DISC), paper, INK, 0.16),
    );
    paintNest(render, colour, hoard, pin.at, 0.8 * radius);
    const text = [raided ? t("Raid!") : isOwn && ownersOf(scene, shown), hoardLabel(shown)]
      .filter(Boolean)
      .join(" ");
    // The label keeps to the side that the arrow is not on.
    const y = pin.at[1] + (Math.sin(pin.angle) > 0.3 ? -1 : 1) * (radius + 8 * projection.ratio);
    paintLabel(render, { text, font: fontOf(render), cssSize: 12, ink: raided ? "#ffffff" : INK, paper }, [
      pin.at[0],
      y,
    ]);
  }
}
