import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Direction, Point } from "../../shared/rules/geometry.ts";
import { colourOf } from "../games/text.ts";
import { captionOf, costOf } from "./captions.ts";
import { paintLabel } from "./labels.ts";
import type { BoardColours } from "./palette.ts";
import { EFFECT_ICONS, PICKUP_ICONS } from "./pickup-icons.ts";
import { addCircle, drawInCells, drawInPixels, type RenderContext, toPixels } from "./render-context.ts";
import { MEAL_CELLS } from "./snake.ts";

type Effect = { since: number; cell: Point; colour: string } & (
  | { type: "eat" | "burst"; caption: string; heading: Direction | null }
  | { type: "death"; segments: Point[] }
);

const LASTS_MS = { eat: 600, burst: 900, death: 900 };
/** How far a ring spreads, in cells. */
const SPREAD = { eat: 1, burst: 2 };
const COST_COLOUR = "#ffb4a8";
const MAX_EFFECTS = 48;
const MAX_SEGMENTS = 60;
const MEAL = { msPerCell: 80, most: 32 };
/** A cut-off by or of this screen's snake knocks the board aside by `cells`, at most once in `everyMs`. */
const HIT = { lastsMs: 180, everyMs: 500, cells: 0.25 };

function paintDeath(render: RenderContext, { cell, colour }: Effect, segments: Point[], age: number): void {
  const { context, still } = render;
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
  paintCross(render, cell);
}

/** Marks the place of a crash. One that is off the board is marked on the edge. */
export function paintCross(render: RenderContext, cell: Point): void {
  const { context, colours, board } = render;
  const within = (value: number, side: number): number => Math.max(-0.4, Math.min(side - 0.6, value));
  const [x, y] = [within(cell[0], board.width), within(cell[1], board.height)];
  strokeOutlined(context, colours, new Path2D(`M${x - 0.3} ${y - 0.3}l.6 .6m0 -.6l-.6 .6`));
}

/** A white line with a dark edge, which shows on any ground. */
export function strokeOutlined(context: CanvasRenderingContext2D, colours: BoardColours, path: Path2D): void {
  for (const [ink, width] of [
    [colours.outline, 0.32],
    [colours.own, 0.16],
  ] as const) {
    context.strokeStyle = ink;
    context.lineWidth = width;
    context.stroke(path);
  }
}

/** Short-lived feedback on what happens to snakes, found by comparing each tick with the one before. */
export class Effects {
  #effects: Effect[] = [];
  #meals: { id: string; since: number }[] = [];
  #hitAt = -Infinity;

  /** How many cells down a snake's body each of its meals has come. */
  mealsOf(id: string, now: number): number[] {
    return this.#meals
      .flatMap((meal) => (meal.id === id ? (now - meal.since) / MEAL.msPerCell : []))
      .filter((cells) => cells < MEAL_CELLS);
  }

  /** How many cells the board is knocked aside. It swings out, back past its place, and comes to rest. */
  joltAt(now: number): number {
    const age = (now - this.#hitAt) / HIT.lastsMs;
    return age < 1 ? HIT.cells * (1 - age) * Math.cos(2 * Math.PI * age) : 0;
  }

  observe(before: Snapshot, snapshot: Snapshot, isOwn: (id: string) => boolean, since: number): void {
    for (const is of snapshot.snakes) {
      const was = isOwn(is.id) && before.snakes.find(({ id }) => id === is.id);
      if (!was) continue;
      const [caption, cell] = [costOf(was, is), was.body.at(-1)];
      if (caption && cell)
        this.#effects.push({ type: "eat", since, cell, colour: COST_COLOUR, caption, heading: is.direction });
    }
    for (const [index, event] of snapshot.events.entries()) {
      const { type, id, cell } = event;
      const [was, is] = [before, snapshot].map(({ snakes }) => snakes.find((snake) => snake.id === id));
      if (!was || !is) continue;
      const effect = { since, cell, colour: colourOf(is), heading: is.direction };
      const every = Math.ceil(was.body.length / MAX_SEGMENTS);
      const caption = isOwn(id) ? captionOf(snapshot, event, is.score - was.score) : "";
      if (event.type === "pickup") effect.colour = PICKUP_ICONS[event.kind].colour;
      if (type === "spared") effect.colour = EFFECT_ICONS.shield.colour;
      if (type === "eat") {
        this.#effects.push({ ...effect, type, caption });
        this.#meals = [...this.#meals.slice(1 - MEAL.most), { id, since }];
      }
      if (type === "death") this.#meals = this.#meals.filter((meal) => meal.id !== id);
      // A cut-off comes straight after its victim's death.
      const isHit = type === "cut-off" && (isOwn(id) || isOwn(snapshot.events[index - 1]?.id ?? id));
      if (isHit && since - this.#hitAt >= HIT.everyMs) this.#hitAt = since;
      if (type === "pickup" || type === "spared" || type === "cut-off")
        this.#effects.push({ ...effect, type: "burst", caption });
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
      addCircle(context, ...effect.cell, still ? 0.7 : 0.5 + SPREAD[effect.type] * Math.sqrt(age));
      context.stroke();
      if (!effect.caption) continue;
      const [x, y] = toPixels(render, effect.cell);
      drawInPixels(render);
      const cssSize = effect.type === "eat" ? 14 : 17;
      const label = { text: effect.caption, font, cssSize, ink: "#10202a", paper: effect.colour };
      // A caption keeps out of the snake's lane.
      const gap = projection.cell + cssSize * projection.ratio;
      const rise = still ? 0 : projection.cell * age;
      const isUpright = effect.heading === "up" || effect.heading === "down";
      paintLabel(render, label, isUpright ? [x + 1.3 * gap, y - rise] : [x, y - 0.8 * gap - rise]);
    }
    context.globalAlpha = 1;
  }
}
