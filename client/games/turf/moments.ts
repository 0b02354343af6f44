// What has just changed hands, shown for a moment: land that was taken or lost, and a trail that was cut.
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Point } from "../../../shared/rules/geometry.ts";
import { paintLabel } from "../../board/labels.ts";
import type { ModeScene } from "../../board/mode-art.tsx";
import { BOARD_FONT, RETRO_FONT, skinOf } from "../../board/palette.ts";
import { drawInCells, drawInPixels, type RenderContext, toPixels } from "../../board/render-context.ts";
import { roundedPath } from "./land.ts";
import { outlinesOf } from "./outline.ts";
import { holdersIn, sideOf, sidesOf, trailOf } from "./sides.ts";

type Moment =
  | { type: "taken" | "lost"; path: Path2D; colour: string; isOwn: boolean }
  | { type: "cut"; cells: Point[]; colour: string }
  | { type: "count"; cell: Point; change: number };

const LASTS_MS = { taken: 700, lost: 1600, cut: 800, count: 1400 };
const MAX_MOMENTS = 32;
const MAX_SHREDS = 80;
/** A larger jump in ticks is a seek or a cut connection. A smaller one is a slow screen. */
const MAX_SKIPPED_TICKS = 5;
const LOSS_COLOUR = "#ffb4a8";

/** A player sees what their side lost, even to a rival. For other sides, only what went to nobody shows as lost. */
function landMoments(before: Snapshot, { view: { snapshot }, own, place }: ModeScene): Moment[] {
  const [was, is] = [holdersIn(before), holdersIn(snapshot)];
  const ownSides = sidesOf(snapshot, (id) => own.has(id));
  const rowChanged = snapshot.land?.map((row, y) => row !== before.land?.[y]) ?? [];
  if (!rowChanged.includes(true)) return [];
  return (["taken", "lost"] as const).flatMap((type) => {
    const outlines = outlinesOf(
      snapshot,
      (x, y) => {
        if (!rowChanged[y] || was(x, y) === is(x, y)) return undefined;
        if (type === "taken") return is(x, y);
        return is(x, y) === undefined || ownSides.has(was(x, y) ?? "") ? was(x, y) : undefined;
      },
      0.1,
    );
    return [...outlines].flatMap(([side, loops]) => {
      const snake = before.snakes.find((each) => sideOf(each) === side);
      if (!snake) return [];
      return { type, path: roundedPath(loops, place), colour: skinOf(snake), isOwn: ownSides.has(side) };
    });
  });
}

function snakeMoments(before: Snapshot, { view: { snapshot }, own, place }: ModeScene): Moment[] {
  return before.snakes.flatMap((was) => {
    const is = snapshot.snakes.find(({ id }) => id === was.id);
    if (!is) return [];
    const moments: Moment[] = [];
    const trail = was.alive && !is.alive ? trailOf(before, was.id) : [];
    const cells = trail.filter((_, index) => index % Math.ceil(trail.length / MAX_SHREDS) === 0).map(place);
    if (cells.length > 0) moments.push({ type: "cut", cells, colour: skinOf(was) });
    const [head, change] = [is.body[0] ?? was.body[0], is.score - was.score];
    // The caption of a cut-off already tells what it gained.
    const isTold = change > 0 && snapshot.events.some(({ type, id }) => type === "cut-off" && id === is.id);
    if (own.has(is.id) && head && change !== 0 && !isTold)
      moments.push({ type: "count", cell: place(head), change });
    return moments;
  });
}

/** `age` runs from 0 to 1. With reduced motion nothing moves or flashes: it only fades. */
function paintMoment(render: RenderContext, moment: Moment, age: number): void {
  const { context, colours, projection, retro, still } = render;
  const spread = still ? 0 : 1 - (1 - age) ** 3;
  drawInCells(render);
  context.globalAlpha = 1 - age ** 2;
  if (moment.type === "count") {
    const { cell, change } = moment;
    const [x, y] = toPixels(render, cell);
    const [text, paper] = change > 0 ? [`+${change}`, colours.own] : [`−${-change}`, LOSS_COLOUR];
    const cssSize = Math.round(Math.min(26, 15 + Math.sqrt(Math.abs(change))));
    const label = { text, paper, cssSize, ink: "#10202a", font: retro ? RETRO_FONT : BOARD_FONT };
    const gap = (1 + spread) * projection.cell + cssSize * projection.ratio;
    drawInPixels(render);
    // It goes to a corner, so that it hides no lane that the snake can turn into.
    paintLabel(render, label, [x + 1.4 * gap, y - gap]);
  } else if (moment.type === "cut") {
    context.beginPath();
    moment.cells.forEach(([x, y], index) => {
      const [dx, dy] = [Math.cos(index * 2.4), Math.sin(index * 2.4)];
      context.moveTo(x + dx * spread - dy / 4, y + dy * spread - dx / 4);
      context.lineTo(x + dx * spread + dy / 4, y + dy * spread + dx / 4);
    });
    Object.assign(context, { strokeStyle: moment.colour, lineWidth: 0.26 }).stroke();
  } else {
    const { type, path, colour, isOwn } = moment;
    const flash = still ? 0 : (isOwn ? 0.85 : 0.45) * (1 - age) ** 2;
    context.setLineDash(type === "lost" ? [0.4, 0.5] : []);
    if (isOwn || type === "lost") {
      const strokeStyle = isOwn ? (type === "lost" ? colours.food : colours.own) : colour;
      Object.assign(context, { strokeStyle, lineWidth: isOwn ? 0.24 : 0.14 }).stroke(path);
    }
    context.setLineDash([]);
    context.globalAlpha = type === "lost" ? 0.4 * (1 - age) : flash;
    context.fillStyle = type === "lost" ? colour : colours.own;
    context.fill(path);
  }
}

export class Moments {
  #moments: (Moment & { since: number })[] = [];
  #seen: Snapshot | null = null;

  /** Comes first in every frame. */
  observe(scene: ModeScene, now: number): void {
    const [before, { snapshot }] = [this.#seen, scene.view];
    this.#seen = snapshot;
    this.#moments = this.#moments.filter(({ type, since }) => now - since < LASTS_MS[type]);
    if (!before || before.tick === snapshot.tick) return;
    const skipped = snapshot.tick - before.tick - 1;
    const isSameBoard = snapshot.elapsedMs >= before.elapsedMs && snapshot.width === before.width;
    if (skipped < 0 || skipped > MAX_SKIPPED_TICKS || !isSameBoard) this.#moments = [];
    else if (snapshot.elapsedMs > 0) {
      const fresh = [...landMoments(before, scene), ...snakeMoments(before, scene)];
      this.#moments.push(...fresh.map((moment) => ({ ...moment, since: now })));
      this.#moments = this.#moments.slice(-MAX_MOMENTS);
    }
  }

  /** Those of the land go under the snakes, and the others over them. */
  paint(render: RenderContext, layer: "under" | "over"): void {
    render.context.save();
    for (const moment of this.#moments)
      if ("path" in moment === (layer === "under"))
        paintMoment(render, moment, (render.now - moment.since) / LASTS_MS[moment.type]);
    render.context.restore();
  }
}
