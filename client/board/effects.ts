import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Point } from "../../shared/rules/geometry.ts";
import { lookOf, SNAKE_COLOURS } from "./palette.ts";
import { addCircle, drawInCells, drawInPixels, type RenderContext } from "./render-context.ts";
import { paintLabel, toPixels } from "./tags.ts";

type Effect = { since: number; cell: Point; colour: string } & (
  | { type: "eat"; caption: string | null }
  | { type: "death"; segments: Point[] }
);

const LASTS_MS = { eat: 600, death: 900 };
const MAX_EFFECTS = 48;
const MAX_SEGMENTS = 60;

function paintDeath(
  { context, still, colours }: RenderContext,
  { cell: [x, y], colour }: Effect,
  segments: Point[],
  age: number,
): void {
  const spread = still ? 0 : 1 - (1 - age) ** 3;
  context.fillStyle = colour;
  context.beginPath();
  segments.forEach(([sx, sy], index) => {
    for (const angle of [index * 2.4, index * 2.4 + 2.8]) {
      addCircle(
        context,
        sx + Math.cos(angle) * spread * 1.1,
        sy + Math.sin(angle) * spread * 1.1,
        0.36 - 0.3 * spread,
      );
    }
  });
  context.fill();

  const cross = new Path2D(`M${x - 0.3} ${y - 0.3}l.6 .6m0 -.6l-.6 .6`);
  context.lineCap = "round";
  for (const [ink, width] of [
    [colours.outline, 0.32],
    [colours.own, 0.16],
  ] as const) {
    context.strokeStyle = ink;
    context.lineWidth = width;
    context.stroke(cross);
  }
}

/** Short-lived feedback on eating and dying, found by comparing each tick with the one before. */
export class Effects {
  #effects: Effect[] = [];

  observe(before: Snapshot, snapshot: Snapshot, isOwn: (id: string) => boolean, since: number): void {
    for (const { type, id, cell } of snapshot.events) {
      const [was, is] = [before, snapshot].map(({ snakes }) => snakes.find((snake) => snake.id === id));
      if (!was || !is) continue;
      const effect = { since, cell, colour: SNAKE_COLOURS[lookOf(is).colour] };
      const every = Math.ceil(was.body.length / MAX_SEGMENTS);
      if (type === "eat")
        this.#effects.push({ ...effect, type, caption: isOwn(id) ? `+${is.score - was.score}` : null });
      if (type === "death")
        this.#effects.push({ ...effect, type, segments: was.body.filter((_, index) => index % every === 0) });
    }
  }

  paint(render: RenderContext, font: string): void {
    const { context, now, still, projection } = render;
    this.#effects = this.#effects
      .filter(({ type, since }) => now - since < LASTS_MS[type])
      .slice(-MAX_EFFECTS);
    for (const effect of this.#effects) {
      const age = (now - effect.since) / LASTS_MS[effect.type];
      drawInCells(render);
      context.globalAlpha = 1 - age ** 2;
      if (effect.type === "death") {
        paintDeath(render, effect, effect.segments, age);
        continue;
      }
      context.strokeStyle = effect.colour;
      context.lineWidth = 0.2 * (1 - age);
      context.beginPath();
      addCircle(context, ...effect.cell, still ? 0.7 : 0.5 + Math.sqrt(age));
      context.stroke();
      if (!effect.caption) continue;
      const [x, y] = toPixels(render, effect.cell);
      drawInPixels(render);
      const label = { text: effect.caption, font, cssSize: 14, ink: "#10202a", paper: effect.colour };
      paintLabel(render, label, [x, y - projection.cell * (still ? 1 : 0.5 + 1.5 * age)]);
    }
    context.globalAlpha = 1;
  }
}
