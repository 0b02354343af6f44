// Short effects for banking, stealing and a spill.
import { nestAt } from "../../../shared/games/nests/state.ts";
import type { Point } from "../../../shared/rules/geometry.ts";
import { paintLabel } from "../../board/labels.ts";
import type { ModeScene } from "../../board/mode-art.tsx";
import { addCircle, type RenderContext, toPixels } from "../../board/render-context.ts";
import { centreOf } from "./places.ts";
import { fontOf, sizeOf } from "./scene.ts";
import { ALARM, drawEgg, GOLD, GOLDEN_ANGLE, INK, stamp } from "./sprites.ts";

interface Moment {
  type: "bank" | "steal" | "spill";
  since: number;
  amount: number;
  /** The snake's head, and the middle of the nest that it is in. A spill has only the first. */
  head: Point;
  nest: Point;
  /** Whether its amount is worth a caption. */
  told: boolean;
}

const LASTS_MS = 700;
const MAX_MOMENTS = 24;
const MAX_EGGS = 10;
/** Other snakes' moments have a caption from this amount. */
const NOTABLE = 8;
/** A caption starts this many cells up, so that it does not hide the snake that earned it. */
const CAPTION_RISE = 3;

/** Eggs fly into a nest from all round, hop out of it to a thief, and burst from a crash. */
function paintEggs(
  render: RenderContext,
  { type, amount }: Moment,
  head: Point,
  nest: Point,
  age: number,
): void {
  const { cell } = render.projection;
  const far = 1 - (1 - age) ** 2;
  const [from, to] = type === "steal" ? [nest, head] : [head, nest];
  const spread =
    cell * (type === "spill" ? 3 * far : (type === "bank" ? 2.2 : 0.6) * Math.sin(Math.PI * far));
  const hop = 1.5 * cell * Math.sin(Math.PI * far);
  for (let egg = 0; egg < Math.min(amount, MAX_EGGS); egg++) {
    const x = from[0] + (to[0] - from[0]) * far + spread * Math.cos(egg * GOLDEN_ANGLE);
    const y = from[1] + (to[1] - from[1]) * far + spread * Math.sin(egg * GOLDEN_ANGLE) - hop;
    stamp(render, "egg", [x, y], sizeOf(render, 0.42, 5), drawEgg);
  }
}

function paintMoment(render: RenderContext, { place }: ModeScene, moment: Moment): void {
  const { context, projection, now, still, retro } = render;
  const { type, amount } = moment;
  const age = (now - moment.since) / LASTS_MS;
  const [head, nest] = [toPixels(render, place(moment.head)), toPixels(render, place(moment.nest))];
  const [ink, paper] = type === "bank" ? [INK, GOLD] : ["#ffffff", ALARM];
  context.globalAlpha = 1 - age ** 4;
  if (!still && !retro) paintEggs(render, moment, head, nest, age);
  Object.assign(context, { strokeStyle: paper, lineWidth: 0.25 * projection.cell * (1 - age) });
  context.beginPath();
  addCircle(context, ...nest, projection.cell * (still ? 2.5 : 1.5 + 2 * Math.sqrt(age)));
  context.stroke();
  if (moment.told) {
    const text = `${type === "bank" ? "+" : "−"}${amount}`;
    const cssSize = amount < NOTABLE ? 16 : 22;
    const y = nest[1] - projection.cell * (CAPTION_RISE + (still ? 0 : age));
    paintLabel(render, { text, font: fontOf(render), cssSize, ink, paper }, [nest[0], y]);
  }
  context.globalAlpha = 1;
}

export class Moments {
  #moments: Moment[] = [];
  #tick = Infinity;

  /** The canvas must be set to pixels. */
  paint(render: RenderContext, scene: ModeScene): void {
    this.#observe(scene, render.now);
    this.#moments = this.#moments.filter(({ since }) => render.now - since < LASTS_MS).slice(-MAX_MOMENTS);
    for (const moment of this.#moments) paintMoment(render, scene, moment);
  }

  #observe({ view: { snapshot }, own }: ModeScene, since: number): void {
    const isNew = snapshot.tick > this.#tick;
    this.#tick = snapshot.tick;
    if (!isNew) return;
    for (const event of snapshot.events) {
      if (event.type !== "bank" && event.type !== "steal" && event.type !== "spill") continue;
      const { type, id, cell: head, amount } = event;
      const nest = type !== "spill" && nestAt(snapshot.nests ?? [], head);
      // A thief's egg counts up what it takes.
      const told = type !== "steal" && (own.has(id) || amount >= NOTABLE);
      this.#moments.push({ type, since, amount, head, nest: nest ? centreOf(nest) : head, told });
    }
  }
}
